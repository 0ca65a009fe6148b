#include "editor/framework/document/BackgroundWork.h"

namespace cairn {

QString currentFailure() {
    try {
        throw;
    } catch (const std::bad_alloc&) {
        return BackgroundWork::tr("There is not enough memory.");
    } catch (const std::exception& error) {
        return QString::fromUtf8(error.what());
    } catch (...) {
        return BackgroundWork::tr("The cause is unknown.");
    }
}

BackgroundWork::BackgroundWork(OnFailure onFailure) : onFailure_(std::move(onFailure)) {}

BackgroundWork::~BackgroundWork() {
    cancel();
    {
        const std::scoped_lock lock(mutex_);
        closing_ = true;
    }
    changed_.notify_all();
    if (thread_.joinable()) thread_.join();
}

void BackgroundWork::start(Job job) {
    cancel();
    running_ = std::make_shared<Running>();
    clock_.start();
    try {
        if (!thread_.joinable()) thread_ = std::thread(&BackgroundWork::serve, this);
    } catch (const std::system_error&) {
        deliver(running_, [this] { onFailure_(tr("No thread could be started.")); });
        return;
    }
    Task task{running_, std::move(job)};
    {
        const std::scoped_lock lock(mutex_);
        std::swap(next_, task);
    }
    changed_.notify_all();
}

void BackgroundWork::cancel() {
    if (running_) running_->cancelled = true;
    running_.reset();
}

void BackgroundWork::cancelAndWait() {
    cancel();
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return !working_ && !next_.running; });
}

void BackgroundWork::serve() {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return closing_ || next_.running; });
        if (closing_) return;
        Task task = std::exchange(next_, {});
        working_ = true;
        lock.unlock();
        run(std::move(task));
        lock.lock();
        working_ = false;
        changed_.notify_all();
    }
}

void BackgroundWork::run(Task task) {
    Delivery delivery;
    try {
        const Progress progress = [&running = *task.running](double done) {
            if (running.cancelled) throw Cancelled();
            running.progress = done;
        };
        progress(0);
        delivery = task.job(progress);
    } catch (...) {
        delivery = [this, cause = currentFailure()] { onFailure_(cause); };
    }
    task.job = {};
    deliver(std::move(task.running), std::move(delivery));
}

void BackgroundWork::deliver(std::shared_ptr<Running> running, Delivery delivery) {
    gui_.post([this, running = std::move(running), delivery = std::move(delivery)] {
        if (running != running_) return;
        running_.reset();
        try {
            if (delivery) delivery();
        } catch (...) {
            onFailure_(currentFailure());
        }
    });
}

} // namespace cairn
