#pragma once

#include "editor/features/recovery/Autosave.h"
#include "editor/framework/document/Workspace.h"

namespace cairn {

/// Autosaves every open level into a folder, and brings back what an editor that died has left there.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(QWidget& window, Workspace& workspace, QString folder);

    /// Asks what to do with the work that no running editor owns, if there is any.
    void offer();
    /// The editor is about to be stopped. Writes every backup before it returns, and asks nothing.
    void backUpNow();
    /// The designer has been asked about every open level, so no backup need outlive the window.
    void releaseAll();

private:
    std::vector<std::unique_ptr<Backup>> claimOrphans() const;
    void recover(std::unique_ptr<Backup> backup);
    void protect(const Document& document, std::unique_ptr<Backup> backup);

    QWidget& window_;
    Workspace& workspace_;
    QString folder_;
    std::map<const Document*, std::unique_ptr<Autosave>> autosaves_;
};

} // namespace cairn
