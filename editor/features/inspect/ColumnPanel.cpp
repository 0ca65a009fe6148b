#include "editor/features/inspect/Inspection.h"
#include "editor/framework/forms/Icons.h"
#include "editor/framework/forms/ListPanel.h"
#include "editor/framework/forms/RaisePanel.h"
#include "editor/headless/render/Colors.h"
#include "editor/headless/render/Glyphs.h"
#include "engine/authoring/edit/terrain/Brushes.h"
#include "engine/runtime/graph/Obstacle.h"
#include "engine/runtime/grid/LineWalk.h"

#include <QBoxLayout>
#include <QDoubleSpinBox>
#include <QHeaderView>
#include <QTreeWidget>

namespace cairn {
namespace {

QString compassArrow(Point direction) {
    const auto eighth = std::lround(std::atan2(direction.y, direction.x) / (std::numbers::pi / 4));
    return QString("→↘↓↙←↖↑↗").mid((eighth + 8) % 8, 1);
}

/// The spans of the inspected column, the highest first, and the moves from the chosen one.
class ColumnPanel final : public ListPanel {
public:
    explicit ColumnPanel(Workspace& workspace) : ListPanel(workspace, "spans", tr("Press I and click a column.")) {
        addButton(
            "add", tr("Add a Span Above"), [this] { addSpan(); },
            [this] { return cell() && column().size() < maxFloors; });
        addButton(
            "remove", tr("Remove Span"), [this] { removeSpan(); }, [this] { return hasItem(); });
        form().setPaired(true);
        form().addNumber("span.top", tr("Top"), heightField(&Span::top), -maxHeight, maxHeight);
        QDoubleSpinBox* bottom =
            form().addNumber("span.bottom", tr("Bottom"), heightField(&Span::bottom), -maxHeight - 1, maxHeight);
        bottom->setSpecialValueText(tr("none"));
        form().addChoice("span.terrain", tr("Layer"), terrainField(), [this] { return terrainNames(); });
        form().addFlag("span.solid", tr("Solid below"), solidField());

        moves_->setObjectName("moves");
        moves_->setColumnCount(2);
        moves_->setHeaderHidden(true);
        moves_->setRootIsDecorated(false);
        moves_->setSelectionMode(QAbstractItemView::NoSelection);
        moves_->setMinimumHeight(56);
        moves_->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
        static_cast<QBoxLayout*>(layout())->addWidget(moves_, 2);

        connect(&workspace, &Workspace::analysisChanged, this, &ColumnPanel::listMoves);
        connect(&workspace, &Workspace::choicesChanged, this, &ColumnPanel::listMoves);
        connect(&Inspection::of(workspace), &Inspection::columnPicked, this, [this](const Place& place) {
            chooseFloor(floorAt(column(), place.z));
            raisePanel(*this);
        });
        workspace.addDecoration([this](QPainter& painter, const Projection& view) { markColumn(painter, view); });
        refresh();
    }

private:
    std::optional<Cell> cell() const {
        const auto& inspected = workspace().choices().inspected;
        return inspected && level().grid.contains(*inspected) ? inspected : std::nullopt;
    }
    Cell cellOrNowhere() const { return cell().value_or(Cell{-1, -1}); }
    ColumnView column() const { return level().columns.at(cellOrNowhere()); }
    int floor() const { return std::min(std::max(floor_, 0), static_cast<int>(column().size()) - 1); }

    void chooseFloor(int floor) {
        floor_ = floor;
        refresh();
        listMoves();
        emit workspace().repaintWanted();
    }

    std::vector<Row> rows() const override {
        std::vector<Row> result;
        for (std::size_t index = column().size(); index-- > 0;) {
            const Span* span = &column()[index];
            const Layer* terrain = level().terrainOf(span->layers);
            const QColor color = terrain ? layerColor(*terrain) : QColor(plainGroundColor);
            const QString extent = span->bottom == bedrock ? tr("up to %1").arg(span->top)
                                                           : tr("%1 to %2").arg(span->bottom).arg(span->top);
            result.push_back({.name = terrain ? QString::fromStdString(terrain->name) : tr("plain ground"),
                              .detail = extent,
                              .iconKey = color.name(),
                              .icon = [color] { return swatchIcon(color); },
                              .renamable = false});
        }
        return result;
    }

    int chosenRow() const override { return floor() < 0 ? -1 : static_cast<int>(column().size()) - 1 - floor(); }
    void chooseRow(int row) override { chooseFloor(static_cast<int>(column().size()) - 1 - row); }
    bool rename(int /*row*/, const std::string& /*name*/) override { return true; }

    void changeColumn(Level& target, const std::function<void(Column&)>& change) const {
        Column changed(column().begin(), column().end());
        change(changed);
        if (isWellFormed(changed))
            target.columns.set(cellOrNowhere(), changed);
        else
            emit workspace().messageWanted(tr("Spans need air between them, and a bottom below their top."));
    }

    Field<double> heightField(std::int16_t Span::*end) {
        return {[this, end](const Level& /*level*/) { return std::max<int>(column()[floor()].*end, -maxHeight - 1); },
                [this, end](Level& level, double height) {
                    changeColumn(level, [&](Column& spans) {
                        spans[floor()].*end = height < -maxHeight ? bedrock : static_cast<std::int16_t>(height);
                    });
                }};
    }

    Field<bool> solidField() {
        return {[this](const Level& /*level*/) { return column()[floor()].bottom == bedrock; },
                [this](Level& level, bool solid) {
                    changeColumn(level, [&](Column& spans) {
                        spans[floor()].bottom = solid ? bedrock : clampedHeight(spans[floor()].top - 1);
                    });
                }};
    }

    QStringList terrainNames() const {
        QStringList names{tr("plain ground")};
        for (const Layer& layer : level().layers)
            names << QString::fromStdString(layer.name);
        return names;
    }

    Field<int> terrainField() {
        return {[this](const Level& level) {
                    const Layer* terrain = level.terrainOf(column()[floor()].layers);
                    return terrain ? static_cast<int>(terrain - level.layers.data()) + 1 : 0;
                },
                [this](Level& level, int index) {
                    const auto key = index > 0 ? std::optional(level.layers[index - 1].key) : std::nullopt;
                    level.columns.edit(CellSet(CellRect::of(cellOrNowhere())),
                                       paintTerrain(level, key, {{}, column()[floor()].top}));
                }};
    }

    void addSpan() {
        const LayerMask layers = workspace().layer() ? layerMask(workspace().layer()->key) : 0;
        const int headroom = workspace().agent().mobility.height;
        workspace().document().edit(tr("Add Span"), [&](Level& level) {
            changeColumn(level, [&](Column& spans) {
                if (spans.empty())
                    spans.push_back(groundSpan(0, layers));
                else
                    layDeck(spans, spans.back().top + headroom, spans.back().top + headroom + 1, layers);
            });
        });
        chooseFloor(maxFloors);
    }

    void removeSpan() {
        workspace().document().edit(tr("Remove Span"), [&](Level& level) {
            changeColumn(level, [&](Column& spans) { spans.erase(spans.begin() + floor()); });
        });
    }

    void addMoveRow(const QString& direction, const QString& text, bool possible) {
        auto* item = new QTreeWidgetItem(moves_, {direction, text});
        item->setToolTip(1, plainToolTip(text));
        item->setIcon(
            0, coloredIcon(possible ? "ok" : "broken", statusColor(possible ? RouteStatus::Ok : RouteStatus::Broken)));
    }

    void listMoves() {
        moves_->clear();
        const NavGraphPtr graph = workspace().analysis().graph(workspace().agent().name);
        if (!graph || !hasItem() || !workspace().analysis().isBaked()) return;
        const Place place{cellOrNowhere().x, cellOrNowhere().y, column()[floor()].top};
        if (const auto obstacle = obstacleAt(*graph, place)) {
            addMoveRow({}, QString::fromStdString(obstacle->text), false);
            return;
        }
        const NodeId node = graph->nodeAt(place);
        const Grid& grid = graph->grid();
        const auto describe = [&](const Edge& edge) {
            const Spot to = graph->spot(edge.target());
            return tr("%1 to (%2, %3, %4), cost %5")
                .arg(moveName(edge.kind()))
                .arg(to.x)
                .arg(to.y)
                .arg(to.z)
                .arg(std::round(costValue(edge.cost()) * 10) / 10);
        };
        for (int direction = 0; direction < grid.directionCount(); ++direction) {
            const Cell beside = grid.neighbour(place.cell(), direction);
            const QString arrow = compassArrow(grid.towards(direction));
            const auto leadsThatWay = [&](const Edge& edge) {
                const Cell to = cellOf(edge.target());
                if (edge.kind() == MoveKind::Leap) return cellsAlong(grid, place.cell(), to)[1] == beside;
                return to == beside && edge.kind() != MoveKind::Link;
            };
            if (const auto obstacle = obstacleTowards(*graph, node, beside);
                obstacle && std::ranges::none_of(graph->edges(node), leadsThatWay))
                addMoveRow(arrow, QString::fromStdString(obstacle->text), false);
            for (const Edge& edge : graph->edges(node))
                if (leadsThatWay(edge)) addMoveRow(arrow, describe(edge), true);
        }
        for (const Edge& edge : graph->edges(node))
            if (edge.kind() == MoveKind::Link) addMoveRow({}, describe(edge), true);
    }

    void markColumn(QPainter& painter, const Projection& view) const {
        if (!cell() || visibleRegion().isEmpty()) return;
        const QPolygonF outline =
            view.outlineOf({cellOrNowhere().x, cellOrNowhere().y, hasItem() ? column()[floor()].top : 0});
        painter.setBrush(Qt::NoBrush);
        for (const QPen& pen : {roundPen(inkColor, 5), roundPen(QColor(0xFFE14D), 2.5)}) {
            painter.setPen(pen);
            painter.drawPolygon(outline);
        }
    }

    QTreeWidget* moves_ = new QTreeWidget;
    int floor_ = 0;
};

} // namespace

QWidget* makeColumnPanel(Workspace& workspace) {
    return new ColumnPanel(workspace);
}

} // namespace cairn
