#pragma once

#include <cairn/Types.h>

#include <memory>
#include <vector>

namespace cairn {

class Conditions;
class Navigation;

namespace detail {
struct Access;
struct NavigationData;
} // namespace detail

/// All that is set on one surface.
struct SurfaceCondition {
    Spot spot;
    WorldPoint position;
    bool closed = false;
    bool halt = false;
    double extra = 0;
    bool operator==(const SurfaceCondition&) const = default;
};

/// What changes every frame, and so is never baked: other units, zones of control, and danger. Keep one, change it in
/// place, and pass it with each query, for any agent. Changing a surface and making a copy both take constant time. A
/// copy is a snapshot, which later changes do not disturb.
///
/// What is set stays on its surface in every later bake of the level, and goes when that is removed. It acts on every
/// cell that a large agent covers.
///
/// A location off the map throws `std::invalid_argument`. One over an empty column has no effect.
class QueryConditions {
public:
    explicit QueryConditions(const Navigation& navigation);
    /// Reads what `text` wrote, which is also the JSON of `cairn path --conditions`. Throws `FileError`.
    static QueryConditions fromText(const Navigation& navigation, std::string_view text,
                                    const std::string& nameInErrors = "conditions");

    /// A closed surface is as if blocked, unless the agent starts on it.
    void setClosed(const Location& location, bool closed = true);
    /// A path may start or end on a halt, but not pass through it.
    void setHalt(const Location& location, bool halt = true);
    /// Is added to each move that ends there. Throws `std::invalid_argument` unless it is 0 to 4,000,000.
    void setExtra(const Location& location, double cost);
    void clear();

    bool isClosed(const Location& location) const;
    bool halts(const Location& location) const;
    double extra(const Location& location) const;
    /// Every surface on which anything is set, by y, then x, then z.
    std::vector<SurfaceCondition> list() const;
    /// The same as JSON, for a saved game.
    std::string text() const;

    /// Looks locations up in a later bake of the same level from now on. Only edits that add, remove or move surfaces
    /// call for this; queries need no such call.
    void follow(const Navigation& navigation);

private:
    friend struct detail::Access;
    std::uint32_t surfaceAt(const Location& location) const;

    std::shared_ptr<const detail::NavigationData> data_;
    std::shared_ptr<Conditions> held_;
};

} // namespace cairn
