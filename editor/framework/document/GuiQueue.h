#pragma once

#include <QObject>

#include <deque>
#include <functional>
#include <mutex>

namespace cairn {

/// Takes calls from any thread and makes them on the GUI thread, in order. Those that wait when it is destroyed are
/// dropped. Unlike Qt's own queue, it hands them over under a lock that ThreadSanitizer can see.
class GuiQueue : public QObject {
    Q_OBJECT

public:
    GuiQueue();
    void post(std::function<void()> call);

signals:
    void posted();

private:
    void callNext();

    std::mutex mutex_;
    std::deque<std::function<void()>> calls_;
};

} // namespace cairn
