#include "editor/headless/report/Offscreen.h"

#include <QGuiApplication>

#include <array>

namespace cairn {

Offscreen::Offscreen() {
    static std::string name = "cairn";
    static std::array<char*, 2> arguments{name.data(), nullptr};
    static int count = 1;
#ifndef Q_OS_WIN // its own platform needs no display, and the offscreen one finds no fonts there
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    qunsetenv("QT_QPA_PLATFORMTHEME"); // a desktop's theme would look for its display
    // Build machines have no runtime folder. Qt complains of that, though drawing needs none.
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (usual && !message.contains("XDG_RUNTIME_DIR")) usual(type, context, message);
        });
    application_ = std::make_unique<QGuiApplication>(count, arguments.data());
}

Offscreen::~Offscreen() = default;

} // namespace cairn
