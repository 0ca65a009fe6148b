#include "app/cli/ConditionsFile.h"

#include "engine/runtime/graph/Conditions.h"
#include "engine/runtime/support/JsonField.h"
#include "engine/runtime/support/ReadFile.h"
#include "engine/runtime/support/Text.h"

namespace cairn::cli {
namespace {

Place placeNamedBy(const JsonField& field, const Navigation& navigation) {
    const std::vector<JsonField> parts = field.items();
    if (parts.size() != 2 && parts.size() != 3) field.fail("expected a place: [x, y] or [x, y, z]");
    const auto part = [&](std::size_t index) { return parts[index].whole(-farthestPlace, farthestPlace); };
    const Place place{part(0), part(1), parts.size() == 3 ? std::optional(part(2)) : std::nullopt};
    if (const std::string why = whyOffTheMap(navigation, place.cell()); !why.empty()) field.fail(why);
    return place;
}

/// A mistyped key would otherwise open a way in silence.
void refuseOtherKeys(const JsonField& object, const std::string& known) {
    if (const auto others = object.unread(); !others.empty())
        object.fail("unknown key " + excerpt(others.begin()->first) + "; expected " + known);
}

} // namespace

std::string whyOffTheMap(const Navigation& navigation, Cell cell) {
    if (CellRect{0, 0, navigation.width(), navigation.height()}.contains(cell)) return {};
    return cellText(cell) + " is off the map, which is " + std::to_string(navigation.width()) + " x " +
           std::to_string(navigation.height());
}

QueryConditions readConditions(const std::string& file, const Navigation& navigation) {
    const nlohmann::json document = parseJson(readText(pathFromUtf8(file)), file);
    const JsonField root(document, file);
    QueryConditions conditions(navigation);
    for (const JsonField& place : root.list("closed"))
        conditions.setClosed(placeNamedBy(place, navigation));
    for (const JsonField& place : root.list("halt"))
        conditions.setHalt(placeNamedBy(place, navigation));
    for (const JsonField& entry : root.list("extra")) {
        const Place place = placeNamedBy(entry.require("place"), navigation);
        conditions.setExtra(place, entry.require("cost").number(0, costValue(Conditions::highestExtra)));
    }
    refuseOtherKeys(root, R"("closed", "halt" or "extra")");
    return conditions;
}

} // namespace cairn::cli
