#pragma once

#include "editor/framework/forms/LevelForm.h"

#include <QTableWidget>

namespace cairn {

/// The properties of a level, layer, agent or object, a row each. It is hidden while there are none.
class PropertyTable final : public QTableWidget {
    Q_OBJECT

public:
    /// `id` is its object name. The field is read only while `applies`.
    PropertyTable(Workspace& workspace, const QString& id, Field<Properties> field, std::function<bool()> applies);

    /// Adds a text, and starts editing its name.
    void addProperty();
    void refresh();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

private:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void showRow(int row, const std::string& name, const PropertyValue& value);
    std::string nameAt(int row) const;
    void change(const QString& label, const std::function<void(Properties&)>& edit);
    void takeEdit(const QTableWidgetItem* edited);
    void rename(const std::string& old, const std::string& name);
    void remove(int row);
    int heightFor(int rows) const;

    Workspace& workspace_;
    Field<Properties> field_;
    std::function<bool()> applies_;
    std::optional<Properties> shown_;
    bool refreshing_ = false;
};

} // namespace cairn
