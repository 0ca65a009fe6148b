#pragma once

#include "engine/runtime/graph/Obstacle.h"
#include "engine/runtime/route/ChunkFlood.h"
#include "engine/runtime/route/DrawnLine.h"
#include "engine/runtime/route/Footprint.h"
#include "engine/runtime/route/RouteShape.h"
#include "engine/runtime/search/PathChoice.h"

#include <unordered_map>

namespace cairn {

class Regions;

struct Leg {
    std::vector<Place> line; ///< its drawn points, the skipped ones too
    RouteStatus status = RouteStatus::Broken;
    Path path = {};                        ///< empty if broken
    std::optional<Obstacle> obstacle = {}; ///< set unless the status is `Ok`
    Footprint footprint = {};

    std::string reason() const { return obstacle ? obstacle->text : std::string(); }
};

struct RouteResult {
    DrawnLine line;
    LayerMask closed = 0;
    RouteStatus status = RouteStatus::Ok; ///< its worst leg's
    std::vector<Leg> legs;
    Path path;                     ///< the legs merged; if one is broken, only the sum of the others' costs
    SmoothPath smooth;             ///< empty if broken, unless the query is `partial`
    std::vector<CurvePoint> curve; ///< `smooth` with its corners rounded, if the line asks for that
    std::size_t legsSolved = 0;    ///< the others were taken over from `RouteQuery::earlier`
    /// For each of the line's stops, its index in `smooth.points` and in `curve`. Each is empty where those are.
    std::vector<std::size_t> stopPoints = {};
    std::vector<std::size_t> stopCurvePoints = {};
    GraphSetting setting = {}; ///< of the graph that it was solved on
    std::size_t expanded = 0;  ///< nodes and patches

    /// The first leg with the route's own status, or null if all is well.
    const Leg* worstLeg() const;
};

struct RouteQuery {
    DrawnLine line;
    LayerMask closed = 0;
    std::shared_ptr<const RouteResult> earlier = {}; ///< its legs are reused where nothing that they read has changed
    std::shared_ptr<const Regions> regions = {};     ///< the graph's, if known; they tell a broken leg at once
    ConditionsPtr conditions = {}; ///< footprints do not record them, so such a query neither takes nor gives `earlier`
    /// Exactly where each point was drawn, if that is known. The result's line then has only those that shape it.
    std::vector<InkPoint> positions = {};
    bool partial = false; ///< a broken line is smoothed as far as it can be walked
};

/// Solves and judges each leg, in as many slices as the caller likes. The graph and the scratch must outlive it.
class RouteSolver {
public:
    RouteSolver(const NavGraph& graph, RouteQuery query, AStar& scratch);

    /// Expands about `budget` more nodes, and says whether the result is ready.
    bool advance(std::size_t budget);
    RouteResult takeResult() { return std::move(result_); }

private:
    enum class Stage : std::uint8_t { BetweenLegs, InCorridor, Anywhere, Shaping, Done };

    const Leg* reusable(const Leg& leg) const;
    void beginLeg(Leg& leg);
    void beginSearch(const Leg& leg, Stage stage);
    std::size_t search(Leg& leg, std::size_t budget);
    std::size_t flood(Leg& leg, ChunkFlood& patches);
    std::size_t choose(Leg& leg, PathChoice& choice, std::size_t budget);
    void noteSettled(Leg& leg);
    void endSearch(Leg& leg);
    void endLeg(Leg& leg, RouteStatus status);
    bool addWalkablePart();
    void merge();
    Point positionOf(std::size_t point) const;
    std::size_t shapeLeg();
    void finish();

    ConditionsPtr conditions_;
    OpenGraph view_;
    std::shared_ptr<const RouteResult> earlier_;
    std::unordered_map<std::size_t, const Leg*> earlierLegs_; ///< by a hash of the line
    std::shared_ptr<const Regions> regions_;
    AStar& search_;
    std::optional<ChunkFlood> flood_;  ///< while it is set, the search waits
    std::optional<PathChoice> choice_; ///< once the search has found the leg's cost
    bool joined_ = false;              ///< the current leg is known to have a way, unless a door shuts it
    RouteResult result_;
    std::vector<InkPoint> positions_;
    std::vector<bool> stops_; ///< for each point
    bool partial_;
    std::optional<Leg> walkablePart_; ///< of the first broken leg; it is solved after the others
    std::optional<RouteShape> shape_;
    std::size_t shapedPoint_ = 0; ///< the point of the line that `shape_` has come to
    std::size_t current_ = 0;
    Stage stage_ = Stage::BetweenLegs;
};

/// Solves a route on the calling thread.
RouteResult solveRoute(const NavGraph& graph, RouteQuery query, AStar& scratch);
RouteResult solveRoute(const NavGraph& graph, RouteQuery query);

} // namespace cairn
