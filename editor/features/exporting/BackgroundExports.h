#pragma once

#include "editor/framework/document/GuiQueue.h"
#include "engine/authoring/bake/Bake.h"

#include <deque>
#include <future>

namespace cairn {

struct LevelReport;

/// The first few errors of a report, one to a line.
QString errorList(const LevelReport& report);

/// Exports levels that have been saved, one after another. Each job has its own snapshot, so it outlives its tab.
class BackgroundExports : public QObject {
    Q_OBJECT

public:
    /// Finishes what is left.
    ~BackgroundExports() override;

    /// Exports to the file that the level names, in place of any older job for it. `earlier` is only a head start.
    void add(const LevelPtr& level, const QString& levelFile, const BakedLevel& earlier);
    void cancelAll();

    bool busy() const { return !jobs_.empty(); }
    /// The current file, and how far it has come, from 0 to 1. Only while busy.
    std::pair<QString, double> activity() const;
    /// Work for another thread, which lasts until the jobs that there are now have ended.
    std::function<void(const Progress&)> waiter();

signals:
    void started();
    void exported(const QString& file);
    /// `cause` is a few words.
    void failed(const QString& file, const QString& cause, const QString& detail);

private:
    struct Job;

    std::deque<std::shared_ptr<Job>> jobs_;
    GuiQueue gui_;
    std::shared_future<void> last_; ///< ready when every job has ended
};

} // namespace cairn
