#pragma once

#include "editor/features/project/OpenProject.h"
#include "editor/framework/host/FeatureHost.h"

#include <functional>

namespace cairn {

/// What the designer can do with a project, with its dialogs. A change to the project is saved at once.
class ProjectCommands : public QObject {
    Q_OBJECT

public:
    ProjectCommands(FeatureHost& host, OpenProject& open) : host_(host), open_(open) {}

    void create();
    void askAndOpen();
    bool open(const QString& file);
    void close();

    void askAndAddLevels();
    void addCurrentLevel();
    void newLevel();
    /// Their files stay.
    void removeLevels(const QStringList& levels);
    void chooseExportFolder();
    void exportAll();

    // ProjectSyncing.cpp
    void syncCurrent();
    /// A sync in which the level's own changes give way.
    void takeShared();
    void shareCurrent();
    void syncAll();

    bool busy() const { return busy_; }

private:
    /// Reads the file afresh first, lest somebody else's change be lost.
    bool change(const std::function<void(Project&)>& edit);
    bool waitFor(const QString& label, const QString& failure, const std::function<void(const Progress&)>& work);
    bool saveTab(int tab);
    /// Beside the project, or else where the designer last was.
    QString folder() const;

    FeatureHost& host_;
    OpenProject& open_;
    bool busy_ = false;
};

} // namespace cairn
