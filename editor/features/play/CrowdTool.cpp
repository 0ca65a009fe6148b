#include "editor/features/play/CrowdPainter.h"
#include "editor/features/play/Play.h"
#include "editor/features/play/PlayController.h"
#include "editor/framework/tools/ToolOptions.h"
#include "editor/headless/render/Colors.h"
#include "editor/headless/render/painters/Body.h"

namespace cairn {
namespace {

class CrowdTool final : public Tool {
public:
    explicit CrowdTool(Workspace& workspace)
        : Tool(workspace, {"crowd", tr("Crowd"), "crowd", "C"}), play_(PlayController::of(workspace)) {}

    QString hint() const override {
        return setsTarget_
                   ? tr("Click where seekers should go.")
                   : tr("Click to spawn agents of the Play panel's purpose. Right-click where seekers should go.");
    }

    void addOptions(QToolBar& bar) override {
        addChoiceOption(bar, "crowd", {tr("Spawn"), tr("Set target")}, [this](int index) {
            setsTarget_ = index == 1;
            emit changed();
        });
        addNumberOption(bar, "crowdPerClick", tr("Agents a click"), perClick_, 1, static_cast<int>(mostActors));
    }

    void press(const Pointer& pointer) override {
        if (setsTarget_)
            rightClick(pointer);
        else if (pointer.surface)
            play_.spawn(perClick_, placeHeldBy(pointer));
    }

    void rightClick(const Pointer& pointer) override {
        if (pointer.surface) play_.setTarget(placeHeldBy(pointer));
    }

    void paint(QPainter& painter, const Projection& view) const override {
        painter.save();
        const BodyProjection body(view);
        if (!play_.playing()) paintTarget(painter, body, level().spotOf(play_.target()));
        if (const std::optional<Spot> surface = hovered() ? hovered()->surface : std::nullopt) {
            painter.setBrush(Qt::NoBrush);
            for (const QPen& pen : {QPen(QColor(inkColor), 3), QPen(Qt::white, 1.5)}) {
                painter.setPen(pen);
                painter.drawPolygon(body.bodyAt(view.grid().centre(placeHeldBy(*hovered()).cell()), surface->z));
            }
        }
        painter.restore();
    }

private:
    PlayController& play_;
    bool setsTarget_ = false;
    int perClick_ = 1;
};

} // namespace

std::unique_ptr<Tool> makeCrowdTool(Workspace& workspace) {
    return std::make_unique<CrowdTool>(workspace);
}

} // namespace cairn
