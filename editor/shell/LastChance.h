#pragma once

#include <QObject>

#include <functional>

namespace cairn {

/// Calls `rescue` on the GUI thread, even under a dialog, when the editor is being stopped from outside: by SIGTERM,
/// SIGHUP or SIGINT, the end of the desktop session, or the loss of the X display. A signal then ends the process as it
/// would have. It takes over the process's signal handlers, so only `main` makes one.
class LastChance : public QObject {
public:
    explicit LastChance(std::function<void()> rescue);
    ~LastChance() override;

private:
    void watchSignals();

    std::function<void()> rescue_;
};

} // namespace cairn
