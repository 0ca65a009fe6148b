#pragma once

#include "editor/framework/document/GuiQueue.h"
#include "engine/runtime/support/Progress.h"

#include <QElapsedTimer>

#include <atomic>
#include <condition_variable>
#include <memory>
#include <thread>

namespace cairn {

/// What to tell the designer about the exception that is being handled, whatever its type.
QString currentFailure();

/// Runs one job at a time off the GUI thread. A job works on snapshots, and returns what to do with its result, which
/// is then done on the GUI thread, unless the job was cancelled or replaced meanwhile.
class BackgroundWork : public QObject {
    Q_OBJECT

public:
    using Delivery = std::function<void()>;
    /// Calling the progress throws `Cancelled` once the job is no longer wanted.
    using Job = std::function<Delivery(const Progress&)>;
    /// Called on the GUI thread if a job or its delivery throws. The owner must stop waiting, and tell the designer.
    using OnFailure = std::function<void(const QString& cause)>;

    explicit BackgroundWork(OnFailure onFailure);
    ~BackgroundWork() override;

    /// Cancels the current job, if any.
    void start(Job job);
    void cancel();
    /// Also blocks until the job has stopped.
    void cancelAndWait();

    bool busy() const { return running_ != nullptr; }
    /// From 0 to 1.
    double progress() const { return running_ ? running_->progress.load() : 1; }
    qint64 elapsedMs() const { return running_ ? clock_.elapsed() : 0; }

private:
    struct Running {
        std::atomic<double> progress{0};
        std::atomic<bool> cancelled{false};
    };

    struct Task {
        std::shared_ptr<Running> running;
        Job job;
    };

    void serve();
    void run(Task task);
    void deliver(std::shared_ptr<Running> running, Delivery delivery);

    OnFailure onFailure_;
    std::shared_ptr<Running> running_;
    QElapsedTimer clock_;
    GuiQueue gui_;
    std::thread thread_; ///< started with the first job
    std::mutex mutex_;   ///< guards all that follows
    std::condition_variable changed_;
    Task next_;
    bool working_ = false;
    bool closing_ = false;
};

} // namespace cairn
