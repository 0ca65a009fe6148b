#include "editor/features/play/Play.h"
#include "editor/features/play/PlayController.h"
#include "editor/framework/host/Actions.h"

#include <QMenu>

namespace cairn {

void addPlayActions(QMenu& menu, Actions& actions, Workspace& workspace) {
    PlayController& play = PlayController::of(workspace);
    const auto addSwitch = [&](const ActionInfo& info, bool PlaySettings::*flag) {
        QAction* action = actions.addToggle(
            menu, info, [&play, flag](bool on) { play.adjust([=](PlaySettings& settings) { settings.*flag = on; }); });
        action->setChecked(play.settings().*flag);
        QObject::connect(&play, &PlayController::changed, action,
                         [&play, action, flag] { action->setChecked(play.settings().*flag); });
        return action;
    };
    const auto scaleSpeed = [&play](double factor) {
        play.adjust([factor](PlaySettings& settings) {
            settings.speed = std::clamp(settings.speed * factor, playSpeeds.front(), playSpeeds.back());
        });
    };

    QAction* run = actions.addToggle(menu, {"play.run", QObject::tr("&Play"), {"F5"}, "play"},
                                     [&play](bool on) { on ? play.start() : play.stop(); });
    QAction* pause = addSwitch({"play.pause", QObject::tr("P&ause"), {"F6"}, "pause"}, &PlaySettings::paused);
    actions.add(menu, {"play.step", QObject::tr("&Step"), {"F7"}, "step"}, [&play] { play.step(); });
    actions.add(menu, {"play.slower", QObject::tr("S&lower"), {"Shift+F8"}}, [=] { scaleSpeed(0.5); });
    actions.add(menu, {"play.faster", QObject::tr("&Faster"), {"F8"}}, [=] { scaleSpeed(2); });
    menu.addSeparator();
    addSwitch({"play.paths", QObject::tr("Show Pa&ths")}, &PlaySettings::paths);
    addSwitch({"play.heat", QObject::tr("Show &Heat Map"), {"F9"}}, &PlaySettings::heat);
    actions.add(menu, {"play.clearHeat", QObject::tr("&Clear Heat Map")}, [&play] { play.clearTraffic(); });

    pause->setEnabled(false);
    QObject::connect(&play, &PlayController::changed, run, [&play, run, pause] {
        run->setChecked(play.playing());
        pause->setEnabled(play.playing());
    });
}

} // namespace cairn
