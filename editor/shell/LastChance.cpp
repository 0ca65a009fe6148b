#include "editor/shell/LastChance.h"

#include <QGuiApplication>
#include <QSocketNotifier>
#include <QThread>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace cairn {
namespace {

std::atomic<LastChance*> currentLastChance = nullptr;

#ifdef Q_OS_UNIX
constexpr std::array stopSignals{SIGTERM, SIGHUP, SIGINT};
std::array<int, 2> stopPipe{-1, -1};

/// Next to nothing is safe in a signal handler, so it only wakes the event loop.
void noteStopSignal(int number) {
    constexpr unsigned patienceSeconds = 20;
    const int before = errno;
    alarm(patienceSeconds); // ends an editor that hangs
    const auto byte = static_cast<char>(number);
    [[maybe_unused]] const auto written = write(stopPipe[1], &byte, 1);
    errno = before;
}
#endif

} // namespace

LastChance::LastChance(std::function<void()> rescue) : rescue_(std::move(rescue)) {
    currentLastChance = this;
#ifndef QT_NO_SESSIONMANAGER
    connect(
        qGuiApp, &QGuiApplication::commitDataRequest, this, [this] { rescue_(); }, Qt::DirectConnection);
#endif
    // Qt calls `exit` when the display goes away.
    std::atexit([] {
        const LastChance* chance = currentLastChance;
        if (chance && chance->thread() == QThread::currentThread()) chance->rescue_();
    });
    watchSignals();
}

LastChance::~LastChance() {
    currentLastChance = nullptr;
#ifdef Q_OS_UNIX
    for (const int number : stopSignals)
        if (std::signal(number, SIG_DFL) == SIG_IGN) std::signal(number, SIG_IGN);
#endif
}

void LastChance::watchSignals() {
#ifdef Q_OS_UNIX
    if (stopPipe[0] < 0 && pipe(stopPipe.data()) != 0) return;
    for (const int end : stopPipe) {
        fcntl(end, F_SETFD, FD_CLOEXEC);
        fcntl(end, F_SETFL, O_NONBLOCK);
    }
    connect(new QSocketNotifier(stopPipe[0], QSocketNotifier::Read, this), &QSocketNotifier::activated, this, [this] {
        char number = 0;
        if (read(stopPipe[0], &number, 1) != 1) return;
        std::signal(SIGALRM, SIG_IGN); // large levels take as long as they take
        rescue_();
        // Leaving the event loop would instead answer the open dialogs.
        std::signal(number, SIG_DFL);
        std::raise(number);
    });
    // A signal that was ignored, as under `nohup`, stays so.
    for (const int number : stopSignals)
        if (std::signal(number, noteStopSignal) == SIG_IGN) std::signal(number, SIG_IGN);
#endif
}

} // namespace cairn
