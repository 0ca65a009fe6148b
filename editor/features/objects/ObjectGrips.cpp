#include "editor/features/objects/ObjectGrips.h"

#include "editor/framework/tools/RoutePicker.h"
#include "editor/headless/render/painters/ObjectPainter.h"
#include "engine/authoring/edit/objects/ObjectMoves.h"

#include <tuple>

namespace cairn {
namespace {

template <class Item>
concept CoversCells = std::same_as<Item, Area> || std::same_as<Item, PrefabCopy>;

template <class Visit>
void forEachDrawn(const ObjectChoice& choice, Visit visit) {
    const ViewOptions& options = choice.workspace().choices().view;
    forEachObjectList(
        [&]<class Item>(const std::vector<Item>& items) {
            if (Item::noun == Route::noun && !options.routes) return;
            for (const Item& item : items)
                if (!isHiddenIn(options, item)) visit(item);
        },
        choice.workspace().level());
}

class GripFinder {
public:
    GripFinder(const ObjectChoice& choice, const Pointer& pointer)
        : choice_(choice), level_(choice.workspace().level()), places_(level_), pointer_(pointer) {}

    template <CoversCells Item>
    void look(const Item& item) {
        const Cell cell = pointer_.cell;
        const auto holds = [&](const PlaceRun& run) {
            return run.first.y == cell.y && cell.x >= run.first.x && cell.x < std::int64_t{run.first.x} + run.count &&
                   isShown(level_.spotOf({cell.x, cell.y, run.first.z}));
        };
        // Of two that overlap, the smaller would else be out of reach.
        if (std::ranges::any_of(item.cells.runs(), holds))
            add({keyOf(item)}, std::same_as<Item, Area> ? Part::Area : Part::Copy, item.cells.size());
    }

    template <class Item>
    void look(const Item& item) {
        const std::vector<Place> ends = places_.endsOf(item);
        const double reach = std::max(6.0, std::same_as<Item, Marker> ? markerRadius(pointer_.scale) : 0);
        std::optional<std::pair<double, std::size_t>> nearest;
        for (std::size_t end = 0; end < ends.size(); ++end) {
            const double away = distance(level_.grid.centre(ends[end].cell()), pointer_.ground);
            if (ends[end].cell() != pointer_.cell && away * pointer_.scale > reach) continue;
            const Spot spot = level_.spotOf(ends[end]);
            // What is drawn faintly, under a deck, comes after what stands on it.
            const std::pair rank(away + (pointer_.surface && pointer_.surface->z != spot.z ? 0.5 : 0), end);
            if (isShown(spot) && (!nearest || rank < *nearest)) nearest = rank;
        }
        if (nearest) {
            add({keyOf(item), nearest->second, level_.spotOf(ends[nearest->second])}, Part::End, nearest->first);
            return;
        }
        const RoutePicker picker{choice_.workspace(), pointer_, 6 / pointer_.scale};
        std::optional<LineHit> hit;
        if constexpr (std::same_as<Item, Route>) {
            hit = picker.onSmoothedPath(item);
            if (!hit) hit = picker.onLine(ends, item.line.loop);
        } else {
            hit = picker.onLine(ends, false);
        }
        const auto isOnStub = [&](const Place& end) {
            return distance(level_.grid.centre(end.cell()), pointer_.ground) * pointer_.scale < checkStubPixels + 6;
        };
        if (std::same_as<Item, Check> && !choice_.keys().contains(keyOf(item)) && std::ranges::none_of(ends, isOnStub))
            return;
        if (hit) add({keyOf(item)}, Part::Line, hit->away);
    }

    std::vector<ObjectGrip> ranked() {
        std::ranges::stable_sort(found_, {}, &Found::first);
        std::vector<ObjectGrip> grips;
        grips.reserve(found_.size());
        for (Found& found : found_)
            grips.push_back(std::move(found.second));
        return grips;
    }

private:
    enum class Part : std::uint8_t { End, Line, Area, Copy };
    using Rank = std::tuple<Part, bool, bool, double>;
    using Found = std::pair<Rank, ObjectGrip>;

    bool isShown(Spot spot) const { return isOnShownStorey(level_, choice_.workspace().choices().view, spot); }

    void add(const ObjectGrip& grip, Part part, double away) {
        found_.emplace_back(Rank(part, !choice_.keys().contains(grip.object), grip.object.noun != Marker::noun, away),
                            grip);
    }

    const ObjectChoice& choice_;
    const Level& level_;
    ObjectPlaces places_;
    const Pointer& pointer_;
    std::vector<Found> found_;
};

} // namespace

std::vector<ObjectGrip> gripsAt(const ObjectChoice& choice, const Pointer& pointer) {
    GripFinder finder(choice, pointer);
    forEachDrawn(choice, [&](const auto& item) {
        if (item.noun != Check::noun || choice.showsChecks() || choice.keys().contains(keyOf(item))) finder.look(item);
    });
    return finder.ranked();
}

ObjectKeys objectsInBox(const ObjectChoice& choice, Point corner, Point opposite) {
    const Level& level = choice.workspace().level();
    const QRectF box = QRectF(QPointF(corner.x, corner.y), QPointF(opposite.x, opposite.y)).normalized();
    const auto isInside = [&](const Place& place) {
        const Point centre = level.grid.centre(place.cell());
        return box.adjusted(-0.25, -0.25, 0.25, 0.25).contains(centre.x, centre.y);
    };
    const auto isShown = [&](const Place& place) {
        return isOnShownStorey(level, choice.workspace().choices().view, level.spotOf(place));
    };
    const auto holdsRun = [&](const PlaceRun& run) {
        return isInside(run.first) && isInside({run.first.x + run.count - 1, run.first.y});
    };
    const ObjectPlaces places(level);
    ObjectKeys keys;
    forEachDrawn(choice, [&]<class Item>(const Item& item) {
        bool taken = false;
        if constexpr (CoversCells<Item>)
            taken = std::ranges::all_of(item.cells.runs(), holdsRun) &&
                    std::ranges::any_of(item.cells.runs(), isShown, &PlaceRun::first);
        else
            taken = std::ranges::any_of(places.endsOf(item),
                                        [&](const Place& end) { return isInside(end) && isShown(end); });
        if (taken) keys.insert(keyOf(item));
    });
    return keys;
}

} // namespace cairn
