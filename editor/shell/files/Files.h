#pragma once

#include "editor/framework/host/FeatureHost.h"
#include "editor/shell/settings/Profile.h"

namespace cairn {

struct ImportChoice;

/// Opening, saving and closing, with their dialogs. Each returns whether it was done.
class Files : public QObject {
    Q_OBJECT

public:
    Files(QWidget& window, Workspace& workspace, Profile& profile);

    /// What features get.
    FileCommands commands();
    /// By their ending: who opens the files that are no levels.
    void setOtherTypes(const std::map<QString, FileOpener>& types) { otherTypes_ = types; }

    bool create();
    bool askAndOpen();
    bool open(const QString& file);
    bool openSample(const QString& name);
    /// Opens the file that was closed last.
    bool reopen();
    bool save();
    bool saveAll();
    bool saveAs();
    bool close(int tab);
    bool closeAll();
    /// Offers to save the unsaved work of every tab. False if the designer would rather go on with it.
    bool mayDiscardAll();
    /// Whether a file is being read or written. Events are handled meanwhile, and must leave the tabs alone.
    bool busy() const { return busy_; }
    /// Where the designer last opened or saved.
    const QString& folder() const { return folder_; }

signals:
    /// The current level has been written.
    void saved();

private:
    bool openWorld(const QString& file, const ImportChoice& choice);
    bool mayDiscard(int tab);
    bool mayOverwrite();
    bool waitFor(const QString& label, const QString& failure, const std::function<void(const Progress&)>& work);
    bool saveTo(const QString& file);

    QWidget& window_;
    Workspace& workspace_;
    Profile& profile_;
    std::map<QString, FileOpener> otherTypes_;
    QString folder_;
    QStringList closed_;
    int created_ = 0;
    bool busy_ = false;
};

} // namespace cairn
