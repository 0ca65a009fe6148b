#include "engine/runtime/search/WhyNoWay.h"

#include "engine/runtime/support/Text.h"

namespace cairn {

std::string whyNoWay(const OpenGraph& view, const PathQuery& query) {
    std::string text = "no moves of " + view.graph().agent() + " lead from " + cellText(query.from.cell()) + " to ";
    if (query.within)
        text += "within " + numberText(*query.within) + (query.throughWalls ? " of " : " and in sight of ");
    text +=
        query.otherGoals.empty() ? cellText(query.to.cell()) : "any of " + counted(query.otherGoals.size() + 1, "goal");
    if (query.maxCost < noCost) text += " at a cost of at most " + numberText(costValue(query.maxCost));
    std::string doors;
    for (const NavLayer& layer : view.graph().parts().layers)
        if ((view.closed() & layerMask(layer.key)) != 0) doors += (doors.empty() ? "" : ", ") + layer.name;
    if (!doors.empty()) text += " with " + doors + " closed";
    return view.conditions() ? text + " under these conditions" : text;
}

} // namespace cairn
