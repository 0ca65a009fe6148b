#include "editor/framework/document/ModalWork.h"
#include "editor/framework/forms/Icons.h"
#include "editor/framework/forms/ListPanel.h"
#include "editor/headless/render/Colors.h"
#include "engine/authoring/edit/definitions/ListEdits.h"
#include "engine/authoring/edit/definitions/NewLayers.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace cairn {
namespace {

/// The layer that wins stands at the top, and plain ground at the bottom.
class LayersPanel final : public ListPanel {
public:
    explicit LayersPanel(Workspace& workspace) : ListPanel(workspace, "layers") {
        const auto chosen = [this] { return hasItem(); };
        addButton(
            "add", tr("Add Layer"), [this] { add(); }, [this] { return level().layers.size() < maxLayers; });
        addButton(
            "remove", tr("Remove Layer"), [this] { remove(); }, chosen);
        addButton(
            "up", tr("Move Layer Up"), [this] { moveBy(1); }, [this] { return hasItem() && chosenRow() > 0; });
        addButton(
            "down", tr("Move Layer Down"), [this] { moveBy(-1); }, [this] { return hasItem() && index() > 0; });

        addFieldsOf<Layer>([this](auto& level) -> auto& { return level.layers[index()]; });
        addToggles();
        refresh();
        showToggles();
    }

private:
    static constexpr int eyeColumn = 2;
    static constexpr int lockColumn = 3;
    static constexpr int doorColumn = 4;

    void addToggles() {
        list().setColumnCount(doorColumn + 1);
        list().header()->setMinimumSectionSize(16);
        for (const int column : {eyeColumn, lockColumn, doorColumn}) {
            list().header()->setSectionResizeMode(column, QHeaderView::Fixed);
            list().setColumnWidth(column, 24);
        }
        const auto clicked = [this](const QModelIndex& at) {
            if (at.column() < eyeColumn) workspace().choose([](Choices& choices) { choices.layerIsChosen = true; });
            if (at.column() >= eyeColumn && at.row() < std::ssize(level().layers))
                toggle(indexOfRow(at.row()), at.column());
        };
        connect(&list(), &QTreeWidget::clicked, this, clicked);
        for (const auto changed : {&Workspace::levelChanged, &Workspace::choicesChanged})
            connect(&workspace(), changed, this, [this] { showToggles(); });
    }

    void toggle(std::size_t which, int column) {
        const Layer& layer = level().layers[which];
        if (column == doorColumn) {
            workspace().choose([&](Choices& choices) { choices.view.closed ^= layerMask(layer.key); });
            return;
        }
        const QString hiding = layer.hidden ? tr("Show Layer") : tr("Hide Layer");
        const QString locking = layer.locked ? tr("Unlock Layer") : tr("Lock Layer");
        workspace().document().edit(column == eyeColumn ? hiding : locking, [&](Level& level) {
            bool& flag = column == eyeColumn ? level.layers[which].hidden : level.layers[which].locked;
            flag = !flag;
        });
    }

    void showToggles() {
        for (int row = 0; row < list().topLevelItemCount(); ++row) {
            QTreeWidgetItem* item = list().topLevelItem(row);
            const auto show = [item](int column, const QString& icon, const QString& tip) {
                if (item->toolTip(column) == tip) return;
                item->setToolTip(column, tip);
                item->setIcon(column, icon.isEmpty() ? QIcon() : themedIcon(icon));
            };
            if (row >= std::ssize(level().layers)) {
                show(eyeColumn, {}, {});
                show(lockColumn, {}, {});
                show(doorColumn, {}, {});
                continue;
            }
            const Layer& layer = level().layers[indexOfRow(row)];
            show(eyeColumn, layer.hidden ? "hidden" : "shown",
                 layer.hidden ? tr("Hidden, but it still counts") : tr("Shown"));
            show(lockColumn, layer.locked ? "locked" : "unlocked",
                 layer.locked ? tr("Locked: tools leave it alone") : tr("Unlocked"));
            const bool closed = (workspace().choices().view.closed & layerMask(layer.key)) != 0;
            show(doorColumn, closed ? "door-closed" : "door-open",
                 closed ? tr("Closed for the probe, ranges and crowds") : tr("Open; click to close it like a door"));
        }
    }

    std::size_t index() const { return static_cast<std::size_t>(workspace().layer() - level().layers.data()); }
    std::size_t indexOfRow(int row) const { return level().layers.size() - 1 - row; }

    std::vector<Row> rows() const override {
        std::vector<Row> result;
        for (int row = 0; row < std::ssize(level().layers); ++row) {
            const Layer* layer = &level().layers[indexOfRow(row)];
            const QColor color = layerColor(*layer);
            const QString blocked = layer->low ? tr("low, blocked") : tr("blocked");
            result.push_back({QString::fromStdString(layer->name),
                              layer->blocked ? blocked : QString::number(layer->penalty), color.name(),
                              [color] { return swatchIcon(color); }});
        }
        result.push_back({tr("plain ground"),
                          "0",
                          {},
                          [] { return swatchIcon(plainGroundColor); },
                          tr("What a surface is when it carries no layer"),
                          false});
        return result;
    }

    bool hasItem() const override { return workspace().layer() != nullptr; }
    int chosenRow() const override { return static_cast<int>(level().layers.size() - (hasItem() ? 1 + index() : 0)); }

    void chooseRow(int row) override {
        workspace().choose([&](Choices& choices) {
            choices.layer =
                row < std::ssize(level().layers) ? std::optional(level().layers[indexOfRow(row)].key) : std::nullopt;
        });
    }

    bool rename(int row, const std::string& name) override {
        bool renamed = false;
        workspace().document().edit(tr("Rename Layer"),
                                    [&](Level& level) { renamed = renamePaintLayer(level, indexOfRow(row), name); });
        return renamed;
    }

    void add() {
        std::optional<char> key;
        workspace().document().edit(tr("Add Layer"), [&key](Level& level) {
            if (const Layer* layer = addPaintLayer(level, tr("layer").toStdString())) key = layer->key;
        });
        if (!key) return;
        workspace().choose([added = *key](Choices& choices) {
            choices.view.closed &= ~layerMask(added); // its key may have been that of a closed layer
            choices.layer = added;
        });
        startRenaming();
    }

    void remove() {
        const int row = chosenRow();
        Level changed = level();
        const auto work = [&changed, removed = index()](const Progress& /*progress*/) {
            removeLayer(changed, removed);
        };
        if (!runModal(this, tr("Removing the layer…"), tr("The layer could not be removed."), work)) return;
        workspace().document().edit(tr("Remove Layer"), [&](Level& level) { level = std::move(changed); });
        chooseRow(row);
    }

    void moveBy(int places) {
        workspace().document().edit(tr("Reorder Layers"), [&](Level& level) {
            std::swap(level.layers[index()], level.layers[index() + places]);
        });
    }
};

} // namespace

QWidget* makeLayersPanel(Workspace& workspace) {
    return new LayersPanel(workspace);
}

} // namespace cairn
