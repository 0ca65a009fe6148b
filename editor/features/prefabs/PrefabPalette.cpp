#include "editor/features/prefabs/PrefabPalette.h"

#include "editor/framework/tools/PiecePreview.h"
#include "editor/headless/render/top/TopRenderer.h"
#include "engine/authoring/edit/masters/PrefabMaster.h"

#include <QPainter>

#include <stdexcept>

namespace cairn {
namespace {

/// Just under the roof, if most of the ground that can be walked on has one.
std::optional<int> sliceUnderRoof(const Level& master) {
    int balance = 0, lowestRoof = maxHeight;
    master.grid.bounds().forEach([&](Cell cell) {
        const ColumnView column = master.columns.at(cell);
        const Layer* terrain = column.empty() ? nullptr : master.terrainOf(column[0].layers);
        if (column.empty() || (terrain && terrain->blocked)) return;
        balance += column.size() > 1 ? 2 : -1;
        if (column.size() > 1) lowestRoof = std::min<int>(lowestRoof, column[1].bottom);
    });
    return balance > 0 ? std::optional(lowestRoof) : std::nullopt;
}

QImage thumbnailOf(const LevelPtr& master) {
    constexpr int side = PrefabPalette::pictureSide;
    Scene scene;
    scene.level = master;
    scene.options.grid = false;
    scene.options.slice = sliceUnderRoof(*master);
    const auto [first, last] = master->grid.boxOf(master->grid.bounds());
    const double scale = (side - 8) / std::max(last.x - first.x, last.y - first.y);
    const QPointF origin = (QPointF(side, side) - QPointF(first.x + last.x, first.y + last.y) * scale) / 2;
    QImage picture(side, side, QImage::Format_RGB32);
    renderTop(scene, picture, picture.rect(), scale, origin);
    QPainter painter(&picture);
    paintPieceObjects(painter, TopProjection(scene, scale, origin, picture.rect()), *master, {});
    painter.end();
    return picture;
}

bool isPending(const PrefabPalette::Entry& entry) {
    return !entry.master && entry.problem.isEmpty();
}

} // namespace

PrefabPalette& PrefabPalette::of(Workspace& workspace) {
    auto* palette = workspace.findChild<PrefabPalette*>({}, Qt::FindDirectChildrenOnly);
    return palette ? *palette : *new PrefabPalette(workspace);
}

PrefabPalette::PrefabPalette(Workspace& workspace)
    : QObject(&workspace), workspace_(workspace), work_([this](const QString& cause) {
          for (Entry& entry : entries_)
              if (isPending(entry)) entry.problem = cause;
          emit changed();
      }) {
    connect(&workspace, &Workspace::levelChanged, this, &PrefabPalette::follow);
    follow();
}

const PrefabPalette::Entry* PrefabPalette::chosen() const {
    for (const Entry& entry : entries_)
        if (entry.prefab.name == chosen_) return &entry;
    return entries_.empty() ? nullptr : &entries_.front();
}

void PrefabPalette::choose(const std::string& name) {
    if (std::exchange(chosen_, name) != name) emit changed();
}

void PrefabPalette::follow() {
    const Level& level = workspace_.level();
    if (std::exchange(hexes_, level.grid.isHex()) != level.grid.isHex())
        std::ranges::fill(entries_, Entry{});
    else if (std::ranges::equal(entries_, level.prefabs, {}, &Entry::prefab))
        return;
    const std::vector<Entry> old = std::exchange(entries_, {});
    for (const Prefab& prefab : level.prefabs) {
        const auto known = std::ranges::find(old, prefab, &Entry::prefab);
        entries_.push_back(known == old.end() ? Entry{prefab} : *known);
    }
    work_.cancel();
    if (std::ranges::any_of(entries_, isPending))
        work_.start([this, wanted = entries_, grid = level.grid](const Progress& progress) -> BackgroundWork::Delivery {
            std::vector<Entry> read = wanted;
            for (Entry& entry : read) {
                if (!isPending(entry)) continue;
                try {
                    entry.master = std::make_shared<const Level>(readMaster(entry.prefab, grid, progress));
                    entry.picture = thumbnailOf(entry.master);
                } catch (const std::invalid_argument& error) {
                    entry.problem = QString::fromUtf8(error.what());
                }
            }
            return [this, read = std::move(read)] {
                entries_ = read;
                emit changed();
            };
        });
    emit changed();
}

} // namespace cairn
