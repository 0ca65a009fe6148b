#pragma once

#include "editor/headless/import/Mapping.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QSpinBox;
class QTreeView;

namespace cairn {

class ValueTable;

/// Lists what a source holds, and lets the designer give the chosen values a terrain layer and a height.
class MappingEditor : public QWidget {
    Q_OBJECT

public:
    /// The mapping must outlive it.
    explicit MappingEditor(Mapping& mapping);

    /// `counts` has the number of cells for each value.
    void setSource(std::shared_ptr<const Source> source, const std::vector<std::size_t>& counts);
    /// Chooses the first that is a wall, or else the first.
    void chooseAmong(const std::vector<std::size_t>& values, bool alsoKeepChosen);
    std::vector<std::size_t> chosen() const;

signals:
    void mappingChanged();
    void choiceChanged();

private:
    void changeRules(const std::function<void(ValueRule&)>& change);
    void changeLayer(const std::function<void(Layer&)>& change);
    void nameLayer(const QString& name);
    void showChosen();

    Mapping& mapping_;
    std::shared_ptr<const Source> source_;
    ValueTable* table_;
    QTreeView* list_;
    QWidget* form_;
    QComboBox* layer_;
    QDoubleSpinBox* penalty_;
    QCheckBox* blocked_;
    QWidget* heightLabel_;
    QSpinBox* height_;
    QCheckBox* empty_;
    bool showing_ = false;
};

} // namespace cairn
