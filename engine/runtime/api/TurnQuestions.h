#pragma once

#include "engine/runtime/api/Questions.h"

namespace cairn {

// The work that answers questions by turns. These throw `std::invalid_argument` if there can be none.
SlicedQuery pathByTurns(const Navigator& navigator, const PathQuery& query, const PathOptions& options);
SlicedQuery rangeByTurns(const Navigator& navigator, const RangeQuery& query, const RangeQuestion& question);

/// The way to an open surface, from a range by turns. It has no path if that is out of range.
FoundPath pathInRangeByTurns(const detail::RangeData& range, const Location& location, bool smooth);

} // namespace cairn
