#include "editor/framework/document/GuiQueue.h"

namespace cairn {

GuiQueue::GuiQueue() {
    connect(this, &GuiQueue::posted, this, &GuiQueue::callNext, Qt::QueuedConnection);
}

void GuiQueue::post(std::function<void()> call) {
    {
        const std::scoped_lock lock(mutex_);
        calls_.push_back(std::move(call));
    }
    emit posted();
}

void GuiQueue::callNext() {
    std::unique_lock lock(mutex_);
    const std::function<void()> call = std::move(calls_.front());
    calls_.pop_front();
    lock.unlock();
    call();
}

} // namespace cairn
