#pragma once

#include "engine/runtime/graph/NodeTable.h"
#include "engine/runtime/graph/OpenList.h"
#include "engine/runtime/graph/Path.h"
#include "engine/runtime/search/PathEnds.h"

#include <deque>

namespace cairn {

struct TurnBudget {
    Cost perTurn = 0; ///< more than 0 in a search for ends
    Cost left = 0;    ///< of the first turn; at most `perTurn`
};

struct TurnPath {
    Path path;
    std::vector<Cost> costs; ///< up to each cell
    std::vector<int> turns;  ///< in which each cell is reached, from 1
    Cost left = 0;           ///< of the last turn

    /// The index of the last cell of each turn but the last.
    std::vector<std::size_t> turnEnds() const;
};

/// Finds the earliest ways from one start in a game of turns: the fewest turns, and then the most left of the last. A
/// move that costs more than is left waits for the next turn, one that costs more than a turn takes a whole one, and
/// entering a halt ends the turn. Setting out later never arrives earlier, so this is A* over time in place of cost.
class TurnSearch {
public:
    struct Setup {
        OpenGraph view;
        NodeId start = noNode; ///< with `noNode`, nothing is reached
        TurnBudget budget;
        Turning::Heading heading = 0;
        int lastTurn = std::numeric_limits<int>::max();
        Cost costLimit = noCost;                 ///< a way is given up once it costs more in all
        std::shared_ptr<const EndSet> ends = {}; ///< without them, all that can be reached is searched
        Cell towards = {};                       ///< of equal ways to an end, it prefers those near the line to here
    };

    struct Arrival {
        NodeId node = noNode;
        std::int64_t time = 0; ///< only for comparing: less is earlier
        Cost cost = 0;
        int turn = 1;
    };

    /// The graph and the conditions must outlive it.
    explicit TurnSearch(Setup setup);

    /// Expands up to `budget` more states, and says whether the search has ended.
    bool advance(std::size_t budget);

    /// Whether the last surface reached is one of the ends.
    bool found() const { return found_; }
    std::size_t expanded() const { return expanded_; }
    std::size_t reachedCount() const { return reached_.size(); }
    /// With no ends, the earliest come first.
    Arrival reached(std::size_t index) const;
    /// Empty if the node was not reached.
    TurnPath pathTo(NodeId node) const;

private:
    using Index = std::uint32_t; ///< into `states_`
    static constexpr Index none = 0xFFFFFFFF;

    /// A node, and for an agent that pays to turn, a heading.
    struct State {
        std::int64_t time = noCost; ///< the turns before this one × `turnLength_`, and what is spent of this one
        Cost cost = 0;
        Index parent = none;
        NodeId node = noNode;
        MoveKind arrival = MoveKind::Walk;
        bool settled = false;
    };

    struct Slot {
        Index first = none;    ///< of the node's states, one for each heading
        Index earliest = none; ///< the first of them to be settled
    };

    struct Offer {
        std::int64_t offLine;
        Index state;
    };

    Index stateAt(NodeId node, Turning::Heading heading);
    void expand(Index from);
    void push(Index index);
    std::int64_t offLine(NodeId node) const;
    int turnAt(std::int64_t time) const { return static_cast<int>(time / turnLength_) + 1; }

    Setup setup_;
    Turning turning_;
    Index headings_;
    std::int64_t turnLength_; ///< its last moment, one more than can be spent, means that the turn was ended
    std::int64_t endOfTime_;
    Cost estimateDivisor_ = 1;
    NodeTable<Slot> slots_;
    std::deque<State> states_; ///< it never moves them, so no slice is held up by growing
    std::deque<Index> reached_;
    OpenList open_;
    std::vector<Offer> offers_;
    std::size_t expanded_ = 0;
    bool found_ = false;
};

} // namespace cairn
