#pragma once

#include "engine/authoring/level/Identity.h"

#include <set>

namespace cairn {

/// What the base of a merge had in conflict, where both sides have since made their choice. The base then says nothing
/// about who changed it, so any difference is a conflict again. Git makes such a base when two branches have merged
/// each other.
class Disputes {
public:
    Disputes(const Level& base, const Level& ours, const Level& theirs);

    /// Whether this field or item, or what it is part of, is in dispute.
    bool covers(FieldPath path) const;
    bool coversOrderOf(const std::string& list) const { return whole_ || orders_.contains(list); }
    bool coversMap() const { return covers({"rows"}); }
    const CellSet& cells() const { return cells_; }

private:
    std::set<FieldPath> paths_;
    std::set<std::string> orders_;
    bool whole_ = false;
    CellSet cells_;
};

// For a caller whose base cannot say who changed something.
void dispute(Level& base, const CellSet& cells);
void dispute(Level& base, const ObjectKeys& objects);

} // namespace cairn
