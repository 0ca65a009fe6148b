#include "app/cli/ReviewOutput.h"

#include "app/cli/Output.h"

#include <iostream>

namespace cairn::cli {

void writeReview(JsonWriter& out, const Review& review) {
    out.list("changes", review.changes, [&](const LevelChange& change) { out.value(change.message); });
    out.list("conflicts", review.conflicts, [&](const Conflict& conflict) {
        out.beginObject().member("message", conflict.message);
        if (const auto& place = conflict.place) writeSpot(out.key("place"), {place->x, place->y, place->z.value_or(0)});
        out.member("theirs", conflict.theirs).end();
    });
}

void printReview(const Review& review, const std::string& prefix) {
    for (const LevelChange& change : review.changes)
        std::cout << prefix << printable(change.message) << '\n';
    for (const Conflict& conflict : review.conflicts)
        std::cout << prefix << (conflict.from == Incoming::Branch ? "" : "conflict: ") << printable(conflict.text())
                  << '\n';
    for (const std::string& note : review.notes)
        std::cout << prefix << printable(note) << '\n';
}

std::string conflictsSuffix(std::size_t conflicts) {
    return conflicts == 0
               ? ""
               : ", with " + counted(conflicts, "conflict") + "; ours is kept, and each is listed as a problem";
}

} // namespace cairn::cli
