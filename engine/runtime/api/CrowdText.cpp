// A `Crowd` as JSON.

#include "engine/runtime/api/CrowdData.h"
#include "engine/runtime/crowd/Saving.h"
#include "engine/runtime/support/JsonField.h"
#include "engine/runtime/support/JsonWriter.h"

namespace cairn {
namespace {

constexpr std::string_view crowdFormat = "cairn-crowd";
constexpr int crowdVersion = 1;

} // namespace

std::string Crowd::save() const {
    std::string written;
    JsonWriter out([&](std::string_view piece) { written += piece; });
    out.beginObject().member("format", crowdFormat).member("version", crowdVersion);
    out.member("levelHash", data_->navigation.levelHash());
    out.member("onePerCell", data_->state.onePerCell).member("searchesPerStep", data_->searchesPerStep);
    out.list("closed", data_->situation.closed, [&](const std::string& layer) { out.value(layer); });
    if (std::optional<QueryConditions> conditions = data_->situation.conditions) {
        conditions->follow(data_->navigation);
        out.key("conditions").raw(conditions->text());
    }
    crowds::writeUnits(out, data_->state);
    out.end();
    return written;
}

Crowd Crowd::restore(const Navigation& navigation, std::string_view saved, unsigned threads,
                     const std::string& nameInErrors) {
    const nlohmann::json document = parseJson(saved, nameInErrors);
    const JsonField root(document, nameInErrors);
    if (const JsonField format = root.require("format"); format.text() != crowdFormat)
        format.fail("this is not a saved crowd");
    if (const JsonField version = root.require("version"); version.whole(1, 1 << 30) > crowdVersion)
        version.fail("a newer Cairn saved it");
    Crowd crowd(navigation, {root.require("onePerCell").flag(), threads,
                             static_cast<std::size_t>(root.require("searchesPerStep").whole(1, mostUnits))});
    Situation situation;
    for (const JsonField& layer : root.list("closed"))
        if (std::ranges::count(navigation.layers(), layer.text()) > 0) situation.closed.push_back(layer.text());
    if (const std::optional<JsonField> conditions = root.find("conditions"))
        situation.conditions = QueryConditions::fromText(navigation, conditions->json().dump(), nameInErrors);
    crowd.setSituation(situation);
    crowds::readUnits(root, crowd.data_->state, root.require("levelHash").text() == navigation.levelHash());
    return crowd;
}

} // namespace cairn
