#include "editor/features/objects/ObjectRows.h"
#include "editor/features/objects/ObjectTool.h"
#include "editor/framework/host/Actions.h"
#include "editor/framework/tools/CellOutline.h"
#include "editor/headless/render/looks/KindLooks.h"
#include "editor/headless/render/painters/ObjectPainter.h"
#include "engine/authoring/edit/definitions/Doors.h"
#include "engine/authoring/edit/definitions/KindEdits.h"

#include <QListWidget>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>
#include <QWidgetAction>

namespace cairn {
namespace {

class MarkerTool final : public ObjectTool {
public:
    explicit MarkerTool(Workspace& workspace) : ObjectTool(workspace, {"marker", tr("Marker"), "marker", "M"}) {}

    QString hint() const override {
        return tr("Click to place a marker, and drag to give it a facing. Shift+click places one on top of another.");
    }

    void addOptions(QToolBar& bar) override {
        button_ = new QToolButton;
        button_->setObjectName("marker.newKind");
        button_->setToolTip(tr("The kind to place"));
        button_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button_->setPopupMode(QToolButton::InstantPopup);
        button_->setMenu(makePalette());
        bar.addWidget(button_);
        QAction* edit = bar.addAction(tr("Kinds…"), this, [this] { emit choice().kindsWanted(kind_, KindOf::Marker); });
        bar.widgetForAction(edit)->setObjectName("marker.kinds");
        connect(&workspace(), &Workspace::levelChanged, button_, [this] { followKinds(); });
        connect(&workspace(), &Workspace::documentSwitched, button_, [this] {
            kinds_ = level().kinds;
            keepToOffer();
        });
        showKind();
    }

    void press(const Pointer& pointer) override {
        document().endGesture();
        if (holdFacing(pointer) || holdEnd(Marker::noun, pointer) || !pointer.surface) return;
        Level draft = level();
        const std::string name = kind_.empty() ? tr("marker").toStdString() : kind_;
        Marker& marker = addObject(draft.markers, {name, kind_, placeOf(*pointer.surface)});
        if (kind_ == "key") marker.opens = doorForNewKey(draft);
        const ObjectKey key = keyOf(marker);
        document().preview(std::move(draft));
        choice().select({key});
        // Wide enough that a click which slips gives no facing.
        const double fromCentre = distance(pointer.ground, level().grid.centre(pointer.cell)) * pointer.scale;
        startTurning(tr("Add Marker"), std::max(markerRadius(pointer.scale), fromCentre) + 6);
    }

    void paint(QPainter& painter, const Projection& view) const override {
        if (hovered() && view.grid().contains(hovered()->cell) && !isBusy())
            paintOutline(painter, view, CellSet(CellRect::of(hovered()->cell)), hovered()->floors);
        ObjectTool::paint(painter, view);
    }

private:
    static QString titleOf(const std::string& kind) {
        return kind.empty() ? tr("plain") : QString::fromStdString(kind).simplified();
    }

    QMenu* makePalette() {
        auto* menu = new QMenu(button_);
        auto* palette = new QListWidget;
        palette->setObjectName("marker.palette");
        palette->setViewMode(QListView::IconMode);
        palette->setMovement(QListView::Static);
        palette->setResizeMode(QListView::Adjust);
        palette->setFrameShape(QFrame::NoFrame);
        palette->setIconSize({28, 28});
        const QSize tile(76, 36 + palette->fontMetrics().height());
        palette->setGridSize(tile);
        auto* holder = new QWidgetAction(menu);
        holder->setDefaultWidget(palette);
        connect(menu, &QMenu::aboutToShow, palette, [=, this] {
            palette->clear();
            for (const std::string& kind : kindsOnOffer(level(), KindOf::Marker)) {
                auto* item =
                    new QListWidgetItem(kindIcon(lookOfKind(level(), kind, KindOf::Marker)), titleOf(kind), palette);
                item->setData(Qt::UserRole, QString::fromStdString(kind));
                item->setSizeHint(tile - QSize(2, 2));
                if (kind == kind_) palette->setCurrentItem(item);
            }
            palette->setFixedSize(4 * tile.width() + 20, std::min((palette->count() + 3) / 4, 6) * tile.height() + 4);
            // Added anew, so that the menu measures it again.
            menu->removeAction(holder);
            menu->addAction(holder);
            palette->setFocus();
        });
        menu->addAction(holder);
        for (const auto chosen : {&QListWidget::itemClicked, &QListWidget::itemActivated})
            connect(palette, chosen, menu, [this, menu](const QListWidgetItem* item) {
                kind_ = item->data(Qt::UserRole).toString().toStdString();
                showKind();
                menu->close();
            });
        return menu;
    }

    /// A kind that has just been defined is what the designer wants to place, and one that is renamed stays chosen.
    void followKinds() {
        if (level().kinds == kinds_) return;
        const std::vector<Kind> before = std::exchange(kinds_, level().kinds);
        if (kinds_.size() == before.size() + 1 && kinds_.back().of == KindOf::Marker) kind_ = kinds_.back().name;
        const Kind* old = findNamed(before, kind_);
        if (old && kinds_.size() == before.size()) kind_ = kinds_[old - before.data()].name;
        keepToOffer();
    }

    void keepToOffer() {
        if (std::ranges::count(kindsOnOffer(level(), KindOf::Marker), kind_) == 0) kind_ = builtInKinds.front();
        showKind();
    }

    void showKind() {
        button_->setIcon(kindIcon(lookOfKind(level(), kind_, KindOf::Marker)));
        button_->setText(menuText(button_->fontMetrics().elidedText(titleOf(kind_), Qt::ElideRight, 110)) + ' ');
    }

    std::string kind_{builtInKinds.front()};
    std::vector<Kind> kinds_; ///< as last seen
    QToolButton* button_ = nullptr;
};

} // namespace

std::unique_ptr<Tool> makeMarkerTool(Workspace& workspace) {
    return std::make_unique<MarkerTool>(workspace);
}

} // namespace cairn
