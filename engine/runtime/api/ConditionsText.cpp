// `QueryConditions` as JSON.

#include "engine/runtime/graph/Conditions.h"
#include "engine/runtime/support/JsonField.h"
#include "engine/runtime/support/JsonWriter.h"
#include "engine/runtime/support/Text.h"

#include <cairn/Navigation.h>

namespace cairn {
namespace {

Place conditionPlaceIn(const JsonField& field, const Navigation& navigation) {
    const std::vector<JsonField> parts = field.items();
    if (parts.size() != 2 && parts.size() != 3) field.fail("expected a place: [x, y] or [x, y, z]");
    const auto part = [&](std::size_t index) { return parts[index].whole(-farthestPlace, farthestPlace); };
    const Place place{part(0), part(1), parts.size() == 3 ? std::optional(part(2)) : std::nullopt};
    if (const std::string why = whyOffTheMap(navigation.width(), navigation.height(), place.cell()); !why.empty())
        field.fail(why);
    return place;
}

/// A mistyped key would otherwise open a way in silence.
void refuseOtherKeys(const JsonField& object, const std::string& known) {
    if (const auto others = object.unread(); !others.empty())
        object.fail("unknown key " + excerpt(others.begin()->first) + "; expected " + known);
}

} // namespace

QueryConditions QueryConditions::fromText(const Navigation& navigation, std::string_view text,
                                          const std::string& nameInErrors) {
    const nlohmann::json document = parseJson(text, nameInErrors);
    const JsonField root(document, nameInErrors);
    QueryConditions conditions(navigation);
    for (const JsonField& place : root.list("closed"))
        conditions.setClosed(conditionPlaceIn(place, navigation));
    for (const JsonField& place : root.list("halt"))
        conditions.setHalt(conditionPlaceIn(place, navigation));
    for (const JsonField& entry : root.list("extra")) {
        const Place place = conditionPlaceIn(entry.require("place"), navigation);
        conditions.setExtra(place, entry.require("cost").number(0, costValue(Conditions::highestExtra)));
    }
    refuseOtherKeys(root, R"("closed", "halt" or "extra")");
    return conditions;
}

std::string QueryConditions::text() const {
    std::string written;
    JsonWriter out([&](std::string_view piece) { written += piece; });
    const std::vector<SurfaceCondition> surfaces = list();
    const auto writePlace = [&](Spot spot) { out.beginArray().value(spot.x).value(spot.y).value(spot.z).end(); };
    out.beginObject();
    out.list("closed", surfaces, [&](const SurfaceCondition& at) {
        if (at.closed) writePlace(at.spot);
    });
    out.list("halt", surfaces, [&](const SurfaceCondition& at) {
        if (at.halt) writePlace(at.spot);
    });
    out.list("extra", surfaces, [&](const SurfaceCondition& at) {
        if (at.extra <= 0) return;
        out.beginObject().key("place");
        writePlace(at.spot);
        out.member("cost", at.extra).end();
    });
    out.end();
    return written;
}

} // namespace cairn
