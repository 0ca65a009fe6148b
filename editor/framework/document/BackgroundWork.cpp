#include "editor/framework/document/BackgroundWork.h"

namespace cairn {

BackgroundWork::BackgroundWork(QObject* parent) : QObject(parent) {
    pool_.setMaxThreadCount(1);
}

BackgroundWork::~BackgroundWork() {
    cancel();
    pool_.waitForDone();
}

void BackgroundWork::start(Job job) {
    cancel();
    running_ = std::make_shared<Running>();
    clock_.start();
    pool_.start([this, running = running_, job = std::move(job)] {
        Delivery delivery;
        try {
            const Progress progress = [&](double done) {
                if (running->cancelled) throw Cancelled();
                running->progress = done;
            };
            progress(0);
            delivery = job(progress);
        } catch (const std::bad_alloc&) {
            delivery = [this] { emit failed(tr("There is not enough memory.")); };
        } catch (const std::exception& error) {
            delivery = [this, message = QString::fromUtf8(error.what())] { emit failed(message); };
        }
        const auto deliver = [this, running, delivery] {
            if (running != running_) return;
            running_.reset();
            if (delivery) delivery();
        };
        QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
    });
}

void BackgroundWork::cancel() {
    if (running_) running_->cancelled = true;
    running_.reset();
}

} // namespace cairn
