#include "engine/authoring/merge/Disputes.h"

#include "engine/authoring/merge/CellMerge.h"
#include "engine/authoring/merge/ThreeWay.h"

namespace cairn {

Disputes::Disputes(const Level& base, const Level& ours, const Level& theirs) {
    std::set<std::string> lists;
    forEachField(
        [&]<class Value>(const FieldInfo& info, const Value& /*value*/) {
            if (NamedList<Value>) lists.insert(info.key);
        },
        base);
    const auto inOurs = holdsOf(ours.conflicts), inTheirs = holdsOf(theirs.conflicts);
    for (const Conflict& conflict : base.conflicts) {
        if (inOurs(conflict) || inTheirs(conflict)) continue;
        if (conflict.place && !conflict.theirs.empty()) cells_.insert(conflict.place->cell());
        for (const CellRun& run : conflict.cells)
            cells_.unite(CellSet({run.first.x, run.first.y, run.first.x + run.count, run.first.y + 1}));
        for (const FieldEdit& edit : conflict.edits) {
            whole_ = whole_ || edit.at.empty();
            if (edit.at.size() == 1 && lists.contains(edit.at.front()))
                orders_.insert(edit.at.front());
            else
                paths_.insert(edit.at);
        }
    }
    if (coversMap()) cells_ = CellSet(base.grid.bounds());
}

bool Disputes::covers(FieldPath path) const {
    for (; !paths_.empty() && !path.empty(); path.pop_back())
        if (paths_.contains(path)) return true;
    return whole_;
}

void dispute(Level& base, const CellSet& cells) {
    if (cells.empty()) return;
    Conflict& conflict = base.conflicts.emplace_back();
    cells.forEach([&](Cell cell) { appendCell(conflict.cells, cell, {}); });
}

void dispute(Level& base, const ObjectKeys& objects) {
    Conflict conflict;
    forEachField(
        [&]<class Value>([[maybe_unused]] const FieldInfo& info, const Value& /*list*/) {
            if constexpr (ObjectList<Value>)
                for (const ObjectKey& key : objects)
                    if (key.noun == ItemOf<Value>::noun) conflict.edits.push_back({{info.key, key.id}});
        },
        base);
    if (!objects.empty()) base.conflicts.push_back(std::move(conflict));
}

} // namespace cairn
