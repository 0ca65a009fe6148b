#pragma once

#include "engine/runtime/api/Translator.h"
#include "engine/runtime/requests/Request.h"

#include <cairn/Questions.h>

namespace cairn {

class TurnSearch;

/// What the copies of one `Range` share.
struct detail::RangeData {
    Navigator navigator;
    RangeQuery query;
    RangeQuestion question;
    std::vector<InRange> surfaces = {};
    std::shared_ptr<const TurnSearch> byTurns = {}; ///< if set, it has the paths
};

/// The work that answers a question. Throws `std::invalid_argument` if there can be none.
Request requestFor(const Navigator& navigator, const Question& question);
/// For a reply to such a request.
Answer answerIn(const Reply& reply);

} // namespace cairn
