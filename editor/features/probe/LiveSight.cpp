#include "editor/features/probe/LiveSight.h"

#include "editor/headless/render/Overlay.h"

namespace cairn {

LiveSight::LiveSight(Workspace& workspace)
    : workspace_(workspace), work_([this](const QString& cause) {
          workspace_.choose([](Choices& choices) { choices.view.overlay = nullptr; });
          emit workspace_.messageWanted(tr("What is in sight could not be worked out. %1").arg(cause));
      }) {
    for (const auto signal : {&Workspace::levelChanged, &Workspace::analysisChanged, &Workspace::choicesChanged})
        connect(&workspace, signal, this, &LiveSight::follow);
}

void LiveSight::follow() {
    const Choices& choices = workspace_.choices();
    const bool shown = choices.view.overlay == overlayWithId("sight");
    if (!shown || !workspace_.analysis().isBaked()) {
        work_.cancel();
        asked_.reset();
        if (!shown) workspace_.setSight(nullptr);
        return;
    }
    const BakedLevel& baked = workspace_.analysis().baked();
    const SightQuestion question{baked.level, baked.level->agentIndex(choices.agent), choices.view.closed,
                                 choices.objects ? watchersAmong(*choices.objects) : ObjectKeys()};
    if (question == asked_) return;
    asked_ = question;
    work_.start([this, baked, question](const Progress& progress) -> BackgroundWork::Delivery {
        return [this, map = std::make_shared<const SightMap>(baked, question, progress)] { workspace_.setSight(map); };
    });
}

} // namespace cairn
