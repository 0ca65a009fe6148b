#pragma once

#include "engine/authoring/bake/Bake.h"
#include "engine/authoring/level/Identity.h"
#include "engine/runtime/graph/NodeTable.h"

namespace cairn {

struct SightQuestion {
    LevelPtr level;
    std::size_t agent = 0; ///< whose eyes a marker has; a patrol has its own
    LayerMask closed = 0;
    ObjectKeys watchers = {}; ///< markers and routes; with none that exist, all routes
    bool operator==(const SightQuestion&) const = default;
};

/// The markers and routes.
ObjectKeys watchersAmong(const ObjectKeys& objects);

/// The surfaces that some markers see, or that some patrols see from anywhere on their routes.
class SightMap {
public:
    /// Slow: call it off the GUI thread.
    SightMap(const BakedLevel& baked, SightQuestion question, const Progress& progress = {});

    const SightQuestion& question() const { return question_; }
    const NavGraph& graph() const { return *graph_; }
    bool sees(NodeId node) const { return seen_.get(node); }
    /// Whether it is about every patrol, as no watcher was chosen.
    bool ofAllPatrols() const { return ofAllPatrols_; }
    const std::vector<std::string>& watcherNames() const { return names_; }
    /// The shortest and the longest of the watchers'.
    std::pair<double, double> ranges() const { return ranges_; }
    /// Of the surfaces that the agent can stand on.
    std::size_t seenCount() const { return seenCount_; }

private:
    void enrol(const std::string& name, double range);

    SightQuestion question_;
    NavGraphPtr graph_;
    NodeTable<bool> seen_;
    bool ofAllPatrols_ = false;
    std::vector<std::string> names_;
    std::pair<double, double> ranges_;
    std::size_t seenCount_ = 0;
};

} // namespace cairn
