#pragma once

#include <QComboBox>

class QToolBar;

namespace cairn {

class Workspace;

/// Offers the kinds that the level defines for areas, or that its areas have. It shows only while there are any.
class AreaKindBox final : public QComboBox {
public:
    /// Adds itself to the bar.
    AreaKindBox(Workspace& workspace, QToolBar& bar);

    /// Empty for none.
    std::string kind() const { return currentData().toString().toStdString(); }

private:
    void refresh();

    Workspace& workspace_;
    QAction* action_;
    QList<std::pair<QString, QColor>> offered_;
};

} // namespace cairn
