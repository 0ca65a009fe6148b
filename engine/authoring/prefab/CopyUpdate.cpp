#include "engine/authoring/prefab/CopyUpdate.h"

#include "engine/authoring/edit/masters/PrefabMaster.h"
#include "engine/authoring/edit/terrain/Ground.h"
#include "engine/authoring/merge/Disputes.h"
#include "engine/authoring/prefab/Restamp.h"

namespace cairn {
namespace {

/// The base is the level with the copies as their old masters have them, and theirs as the new ones do.
class CopyUpdate {
public:
    explicit CopyUpdate(const Level& level) : level_(level), masters_(level), taken_(cellsOfAllCopies(level)) {}

    void add(std::size_t position) {
        const PrefabCopy& copy = level_.copies[position];
        if (const ReadyMaster* master = masters_.current(copy); master && master->digest != copy.stamped)
            sites_.push_back({position, masters_.stamped(copy), master});
    }

    std::pair<Level, Level> sides(const Progress& progress) {
        Restamp was(level_);
        ObjectKeys unknown;
        for (Site& site : sites_) {
            report(stage(progress, 0, 0.5), &site - sites_.data(), std::ssize(sites_));
            stampOld(was, site);
            if (!site.old) unknown.insert(keyOf(level_.copies[site.position]));
        }
        Level base = was.finish();
        const ObjectKeys disputedObjects = objectsOfCopies(level_, unknown);
        oldObjects_.insert(disputedObjects.begin(), disputedObjects.end());

        Restamp now(base);
        for (Site& site : sites_) {
            report(stage(progress, 0.5, 1), &site - sites_.data(), std::ssize(sites_));
            stampNew(now, site);
        }
        // Last, lest the other copy's update hide them.
        for (const Site& site : sites_)
            if (!site.overOthers.empty()) now.putCells(level_.copies[site.position], *site.master, site.overOthers);
        // What the master has gained from one of these copies is in that copy already.
        ObjectKeys spared = allObjectsOf(level_);
        std::erase_if(spared, [&](const ObjectKey& key) { return oldObjects_.contains(key); });
        const auto isLost = [&](const auto& item) {
            return oldObjects_.contains(keyOf(item)) && !newObjects_.contains(keyOf(item));
        };
        forEachObjectList([&](auto& items) { std::erase_if(items, isLost); }, now.level());

        dispute(base, disputed_);
        dispute(base, disputedObjects);
        return {std::move(base), now.finish(spared)};
    }

    const std::set<std::string>& problems() const { return masters_.problems(); }

private:
    struct Site {
        std::size_t position; ///< among the level's copies
        const ReadyMaster* old;
        const ReadyMaster* master;
        CellSet cells = {};      ///< that it has before the update
        CellSet overOthers = {}; ///< that it would grow into, and another copy has
    };

    void stampOld(Restamp& was, Site& site) {
        const PrefabCopy& copy = level_.copies[site.position];
        if (!site.old) {
            disputed_.unite(site.cells = cellsOfCopy(copy, level_.grid));
            return;
        }
        taken_.unite(site.cells = siteOf(copy, *site.old, level_.grid, taken_));
        was.putCells(copy, *site.old, site.old->cellsUnder(copy, level_.grid).within(site.cells));
        oldObjects_.merge(was.addObjects(copy, *site.old));
    }

    void stampNew(Restamp& now, Site& site) {
        const PrefabCopy& copy = level_.copies[site.position];
        const CellSet covered = site.master->cellsUnder(copy, level_.grid), freed = site.cells.without(covered);
        CellSet grown = covered.without(site.cells);
        if (site.old) grown = grown.without(site.old->cellsUnder(copy, level_.grid));
        disputed_.unite(site.overOthers = grown.within(taken_));
        taken_.unite(grown = grown.without(taken_));
        CellSet cells = covered.within(site.cells);
        cells.unite(grown);
        if (!freed.empty() || !grown.empty()) {
            CellSet whole = site.cells;
            whole.unite(grown);
            const Column ground = groundLeftBy(level_, whole);
            now.level().columns.edit(freed, [&](Cell /*cell*/, Column& column) { column = ground; });
            grown.forEach([&](Cell cell) {
                const ColumnView there = level_.columns.at(cell);
                if (!there.empty() && !std::ranges::equal(there, ground)) disputed_.insert(cell);
            });
        }
        now.putCells(copy, *site.master, cells);
        ObjectKeys objects = now.addObjects(copy, *site.master);
        PrefabCopy& record = now.level().copies[site.position];
        record.stamped = site.master->digest;
        record.cells = placeSetOf(cells);
        record.objects = idsIn(objects);
        newObjects_.merge(objects);
    }

    const Level& level_;
    Masters masters_;
    CellSet taken_;
    std::vector<Site> sites_;
    CellSet disputed_;
    ObjectKeys oldObjects_;
    ObjectKeys newObjects_;
};

} // namespace

MergeReport updateCopies(Level& level, const ObjectKeys& copies, const Progress& progress) {
    if (copies.empty()) return {};
    CopyUpdate update(level);
    for (std::size_t position = 0; position < level.copies.size(); ++position)
        if (copies.contains(keyOf(level.copies[position]))) update.add(position);
    auto [base, theirs] = update.sides(stage(progress, 0, 0.8));
    MergeReport report = bringIn(level, std::move(base), std::move(theirs), Incoming::Prefab);
    keepEarlierMasters(level, {});
    for (const std::string& problem : update.problems())
        report.notes.push_back(problem + "; its copies stay as they are");
    return report;
}

} // namespace cairn
