#pragma once

#include "engine/runtime/support/Progress.h"

#include <QElapsedTimer>
#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <memory>

namespace cairn {

/// Runs one job at a time off the GUI thread. A job works on snapshots, and returns what to do with its result, which
/// is then done on the GUI thread, unless the job was cancelled or replaced meanwhile.
class BackgroundWork : public QObject {
    Q_OBJECT

public:
    using Delivery = std::function<void()>;
    /// Calling the progress throws `Cancelled` once the job is no longer wanted.
    using Job = std::function<Delivery(const Progress&)>;

    explicit BackgroundWork(QObject* parent = nullptr);
    ~BackgroundWork() override;

    /// Cancels the job in hand, if any.
    void start(Job job);
    void cancel();

    bool busy() const { return running_ != nullptr; }
    /// From 0 to 1.
    double progress() const { return running_ ? running_->progress.load() : 1; }
    qint64 elapsedMs() const { return running_ ? clock_.elapsed() : 0; }

signals:
    /// The job threw.
    void failed(const QString& message);

private:
    struct Running {
        std::atomic<double> progress{0};
        std::atomic<bool> cancelled{false};
    };

    std::shared_ptr<Running> running_;
    QElapsedTimer clock_;
    QThreadPool pool_;
};

} // namespace cairn
