#include "editor/features/objects/ObjectTool.h"
#include "editor/framework/tools/CellOutline.h"
#include "editor/framework/tools/ToolOptions.h"
#include "editor/headless/render/Colors.h"
#include "editor/headless/render/Glyphs.h"
#include "editor/headless/render/painters/ObjectPainter.h"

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

/// Places an object with a click for each end, or with a drag.
class TwoEndTool : public ObjectTool {
public:
    TwoEndTool(Workspace& workspace, Info info, std::string_view noun, const QColor& color)
        : ObjectTool(workspace, std::move(info)), noun_(noun), color_(color) {}

    QString hint() const override {
        if (first_) return tr("Click the other end. Escape drops it.");
        if (noun_ == Check::noun)
            return tr("Click the start, or drag an end. An end on a marker follows it. Shift+click starts on an end.");
        return tr("Click the start, or drag an end. Shift+click starts on an end. Delete removes the selected one.");
    }

    void press(const Pointer& pointer) override {
        ObjectTool::finish();
        if (first_ || holdEnd(noun_, pointer) || !pointer.surface) return;
        first_ = {*pointer.surface, endAt(pointer)};
        emit changed();
    }

    void release(const Pointer& pointer) override {
        ObjectTool::finish();
        if (!first_ || !pointer.surface || pointer.surface == first_->spot || endAt(pointer) == first_->end) return;
        const CheckEnd from = std::exchange(first_, std::nullopt).value().end, to = endAt(pointer);
        // An undo between the clicks may have taken the first marker away.
        if (!from.place && std::ranges::count(level().markers, from.marker, &Marker::id) == 0) return;
        ObjectKey key;
        document().edit(editLabel(tr("Add %1"), noun_), [&](Level& level) { key = add(level, from, to); });
        choice().select({key});
        emit changed();
    }

    void finish() override {
        first_.reset();
        ObjectTool::finish();
    }

    void cancel() override {
        ObjectTool::cancel();
        first_.reset();
        emit changed();
    }

    void paint(QPainter& painter, const Projection& view) const override {
        if (hovered() && view.grid().contains(hovered()->cell))
            paintOutline(painter, view, CellSet(CellRect::of(hovered()->cell)), hovered()->floors);
        if (!first_) return;
        const QPointF start = view.centreOf(first_->spot);
        if (hovered() && hovered()->surface && hovered()->surface != first_->spot)
            paintMove(painter, MoveKind::Link, {start, view.centreOf(*hovered()->surface)}, color_, 2.5);
        painter.setPen(QPen(QColor(inkColor), 1.5));
        painter.setBrush(color_);
        painter.drawEllipse(start, 6, 6);
    }

protected:
    /// Only a check's ends can be markers.
    virtual ObjectKey add(Level& level, const CheckEnd& from, const CheckEnd& to) const = 0;

private:
    struct First {
        Spot spot;
        CheckEnd end;
    };

    bool isBusy() const override { return first_ || ObjectTool::isBusy(); }

    /// The pointer must be on a surface.
    CheckEnd endAt(const Pointer& pointer) const {
        return noun_ == Check::noun ? checkEndAt(pointer).value() : CheckEnd(placeOf(pointer.surface.value()));
    }

    std::string_view noun_;
    QColor color_;
    std::optional<First> first_; ///< while it waits for the second end
};

class LinkTool final : public TwoEndTool {
public:
    explicit LinkTool(Workspace& workspace)
        : TwoEndTool(workspace, {"link", tr("Link"), "link", "N"}, Link::noun, objectColor(Link{})) {}

    void addOptions(QToolBar& bar) override {
        addNumberOption(bar, "link.newCost", tr("Cost"), cost_, 0, 9999);
        addChoiceOption(bar, "link.newWays", {tr("Both Ways"), tr("One Way")},
                        [this](int index) { oneWay_ = index == 1; });
    }

private:
    ObjectKey add(Level& level, const CheckEnd& from, const CheckEnd& to) const override {
        return keyOf(addObject(level.links, {tr("link").toStdString(), from.place.value(), to.place.value(),
                                             static_cast<double>(cost_), oneWay_}));
    }

    int cost_ = 20;
    bool oneWay_ = false;
};

class CheckTool final : public TwoEndTool {
public:
    explicit CheckTool(Workspace& workspace)
        : TwoEndTool(workspace, {"check", tr("Check"), "check", "T"}, Check::noun, objectColor(Check{})) {}

    void addOptions(QToolBar& bar) override {
        QComboBox* list =
            addListOption(bar, "check.newExpectation", tr("Expectation"),
                          {tr("Must reach"), tr("Must not reach"), tr("At most"), tr("In time")}, expectation_);
        QSpinBox* cost = addNumberOption(bar, "check.newMaxCost", tr("Cost"), maxCost_, 0, 99999);
        QSpinBox* units = addNumberOption(bar, "check.newUnits", tr("Units"), units_, 1, 2000);
        QSpinBox* seconds = addNumberOption(bar, "check.newSeconds", tr("Seconds"), seconds_, 1, 3600);
        const auto showLimits = [=](int index) {
            showNumberOption(cost, index == atMost);
            showNumberOption(units, index == inTime);
            showNumberOption(seconds, index == inTime);
        };
        showLimits(expectation_);
        connect(list, &QComboBox::activated, cost, showLimits);
    }

private:
    static constexpr int mustNotReach = 1;
    static constexpr int atMost = 2;
    static constexpr int inTime = 3;

    ObjectKey add(Level& level, const CheckEnd& from, const CheckEnd& to) const override {
        Check check{tr("check").toStdString(), workspace().agent().name, from, to, expectation_ != mustNotReach};
        if (expectation_ == atMost) check.maxCost = maxCost_;
        if (expectation_ == inTime) std::tie(check.maxSeconds, check.units) = std::pair(seconds_, units_);
        return keyOf(addObject(level.checks, std::move(check)));
    }

    int expectation_ = 0;
    int maxCost_ = 200;
    int units_ = 1;
    int seconds_ = 30;
};

} // namespace

std::unique_ptr<Tool> makeLinkTool(Workspace& workspace) {
    return std::make_unique<LinkTool>(workspace);
}

std::unique_ptr<Tool> makeCheckTool(Workspace& workspace) {
    return std::make_unique<CheckTool>(workspace);
}

} // namespace cairn
