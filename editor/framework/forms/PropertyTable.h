#pragma once

#include "editor/framework/forms/LevelForm.h"

#include <QTableWidget>

#include <set>

namespace cairn {

/// The properties of a level, layer, agent or object, a row each. It is hidden while there are none.
class PropertyTable final : public QTableWidget {
    Q_OBJECT

public:
    using Edit = std::function<void(Properties&)>;
    /// The properties of any number of things. One that is not the same in all shows as mixed.
    struct Source {
        std::function<std::vector<Properties>(const Level&)> read;
        std::function<void(Level&, const Edit&)> editEach;
    };

    /// `id` is its object name. The source or field is read only while `applies`.
    PropertyTable(Workspace& workspace, const QString& id, Source source, std::function<bool()> applies);
    PropertyTable(Workspace& workspace, const QString& id, const Field<Properties>& field,
                  std::function<bool()> applies);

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
    void change(const QString& label, const Edit& edit);
    void takeEdit(const QTableWidgetItem* edited);
    void rename(const std::string& old, const std::string& name);
    void remove(int row);
    int heightFor(int rows) const;

    Workspace& workspace_;
    Source source_;
    std::function<bool()> applies_;
    std::optional<Properties> shown_;
    std::set<std::string> mixed_;
    bool refreshing_ = false;
};

} // namespace cairn
