#include "editor/features/objects/ObjectTool.h"
#include "editor/framework/tools/ToolOptions.h"
#include "engine/authoring/level/Identity.h"

#include <QComboBox>
#include <QSpinBox>
#include <QToolBar>

namespace cairn {
namespace {

/// A list takes less of the bar than a row of buttons.
QComboBox* addListOption(QToolBar& bar, const char* id, const QString& label, const QStringList& choices, int& index) {
    auto* box = new QComboBox;
    box->setObjectName(id);
    box->setAccessibleName(label);
    box->setFocusPolicy(Qt::TabFocus);
    box->addItems(choices);
    QObject::connect(box, &QComboBox::activated, box, [&index](int now) { index = now; });
    bar.addWidget(box);
    return box;
}

class MarkerTool final : public ObjectTool {
public:
    explicit MarkerTool(Workspace& workspace)
        : ObjectTool(workspace, {"marker", tr("Marker"), "marker", "M"}, Marker{}) {}

    void addOptions(QToolBar& bar) override {
        addChoiceOption(bar, "marker.newKind", {tr("Spawn"), tr("Goal"), tr("Plain")}, [this](int index) {
            markerKind_ = std::array{"spawn", "goal", ""}[index];
        });
    }

private:
    std::string add(Level& level, const Place& from, const Place& /*to*/) const override {
        return addObject(level.markers,
                         {markerKind_.empty() ? tr("marker").toStdString() : markerKind_, markerKind_, from})
            .name;
    }

    std::string markerKind_ = "spawn";
};

class LinkTool final : public ObjectTool {
public:
    explicit LinkTool(Workspace& workspace) : ObjectTool(workspace, {"link", tr("Link"), "link", "N"}, Link{}) {}

    void addOptions(QToolBar& bar) override {
        addNumberOption(bar, "link.newCost", tr("Cost"), cost_, 0, 9999);
        addChoiceOption(bar, "link.newWays", {tr("Both Ways"), tr("One Way")},
                        [this](int index) { oneWay_ = index == 1; });
    }

private:
    std::string add(Level& level, const Place& from, const Place& to) const override {
        return addObject(level.links, {tr("link").toStdString(), from, to, static_cast<double>(cost_), oneWay_}).name;
    }

    int cost_ = 20;
    bool oneWay_ = false;
};

class CheckTool final : public ObjectTool {
public:
    explicit CheckTool(Workspace& workspace) : ObjectTool(workspace, {"check", tr("Check"), "check", "T"}, Check{}) {}

    void addOptions(QToolBar& bar) override {
        QComboBox* list = addListOption(bar, "check.newExpectation", tr("Expectation"),
                                        {tr("Must reach"), tr("Must not reach"), tr("At most")}, expectation_);
        QSpinBox* cost = addNumberOption(bar, "check.newMaxCost", tr("Cost"), maxCost_, 0, 99999);
        showNumberOption(cost, false);
        connect(list, &QComboBox::activated, cost, [cost](int index) { showNumberOption(cost, index == atMost); });
    }

private:
    static constexpr int mustNotReach = 1;
    static constexpr int atMost = 2;

    std::string add(Level& level, const Place& from, const Place& to) const override {
        Check check{tr("check").toStdString(), workspace().agent().name, from, to, expectation_ != mustNotReach};
        if (expectation_ == atMost) check.maxCost = maxCost_;
        return addObject(level.checks, std::move(check)).name;
    }

    int expectation_ = 0;
    int maxCost_ = 200;
};

} // namespace

std::unique_ptr<Tool> makeMarkerTool(Workspace& workspace) {
    return std::make_unique<MarkerTool>(workspace);
}

std::unique_ptr<Tool> makeLinkTool(Workspace& workspace) {
    return std::make_unique<LinkTool>(workspace);
}

std::unique_ptr<Tool> makeCheckTool(Workspace& workspace) {
    return std::make_unique<CheckTool>(workspace);
}

} // namespace cairn
