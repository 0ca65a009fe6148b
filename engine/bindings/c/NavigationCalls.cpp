// Loading a navigation, and reading its objects.

#include "engine/bindings/c/Inputs.h"
#include "engine/runtime/api/Translator.h"
#include "engine/runtime/navfile/binary/NavBinary.h"
#include "engine/runtime/support/Text.h"

using namespace cairn;
using namespace cairn::c;

namespace {

const ObjectLists::List& objectsOf(const cairn_navigation* navigation, cairn_holder holder) {
    const cairn_navigation& handle = checked(navigation);
    return handle.objects.of(handle.value, holderOf(holder));
}

/// In UTF-8 or UTF-16, with or without a byte order mark.
bool startsAsJsonObject(std::string_view bytes) {
    using namespace std::string_view_literals;
    const std::size_t first = bytes.find_first_not_of(" \t\r\n\0\xEF\xBB\xBF\xFE\xFF"sv);
    return first != std::string_view::npos && bytes[first] == '{';
}

} // namespace

cairn_error cairn_navigation_open(const char* file, cairn_navigation** out) {
    return makeHandle(out, [&] {
        const std::filesystem::path path = fileOf(file);
        return isNavBinary(path) ? Navigation::open(path) : LevelBuilder::open(path).bake();
    });
}

cairn_error cairn_navigation_load(const void* bytes, size_t size, const char* name, cairn_navigation** out) {
    return makeHandle(out, [&] {
        const std::string_view all = bytesOf(bytes, size);
        const std::string named = name ? name : "navigation data";
        if (!startsAsNavBinary(all) && startsAsJsonObject(all)) return LevelBuilder::fromText(all, named).bake();
        return Navigation::fromBytes(std::as_bytes(std::span(all)), {}, named);
    });
}

cairn_error cairn_navigation_with_tables(const cairn_navigation* navigation, size_t budget, cairn_navigation** out) {
    return makeHandle(out, [&] { return behind(navigation).withSearchTables(budget); });
}

cairn_error cairn_navigation_grid(const cairn_navigation* navigation, cairn_shape* shape, int32_t* width,
                                  int32_t* height) {
    return guarded([&] {
        const Navigation& level = behind(navigation);
        offer(shape, static_cast<cairn_shape>(level.shape()));
        offer(width, level.width());
        offer(height, level.height());
    });
}

cairn_error cairn_navigation_hash(const cairn_navigation* navigation, const char** out) {
    return giveValue(out, [&] { return behind(navigation).levelHash().c_str(); });
}

cairn_error cairn_locate(const cairn_navigation* navigation, cairn_location at, cairn_point* out) {
    return giveValue(out, [&] {
        const detail::NavigationData& data = *detail::Access::sharedDataOf(behind(navigation));
        const Translator translator(data);
        const Place place = translator.place(locationOf(at));
        const NodeId node = translator.graph().surfaceAt(place);
        return pointOf(data.waypoint(node != noNode ? translator.graph().spot(node)
                                                    : Spot{place.x, place.y, place.z.value_or(0)}));
    });
}

cairn_error cairn_navigator_new(const cairn_navigation* navigation, const char* agent, cairn_navigator** out) {
    return makeHandle(out, [&] { return behind(navigation).navigator(textOrEmpty(agent)); });
}

cairn_error cairn_navigator_mobility(const cairn_navigator* navigator, cairn_mobility* out) {
    return guarded([&] {
        cairn_mobility& into = required(out);
        const Mobility& body = behind(navigator).mobility();
        const cairn_mobility whole{mobilityOf(out).struct_size,
                                   body.height,
                                   body.step,
                                   body.jump,
                                   body.drop,
                                   body.radius,
                                   body.size,
                                   body.leap,
                                   body.stepCost,
                                   body.jumpCost,
                                   body.dropCost,
                                   body.leapCost,
                                   body.turnCost,
                                   body.bodyRadius,
                                   body.speed};
        std::memcpy(&into, &whole, whole.struct_size); // an older caller's struct is shorter
    });
}

cairn_error cairn_object_count(const cairn_navigation* navigation, cairn_holder holder, int32_t* out) {
    return giveValue(out, [&] { return countOf(objectsOf(navigation, holder).objects); });
}

cairn_error cairn_object_at(const cairn_navigation* navigation, cairn_holder holder, int32_t index,
                            const cairn_object** out) {
    return giveValue(out, [&] {
        const std::vector<cairn_object>& objects = objectsOf(navigation, holder).objects;
        checkRange("the index", index, 0, countOf(objects) - 1);
        return &objects[index];
    });
}

cairn_error cairn_object_named(const cairn_navigation* navigation, cairn_holder holder, const char* name,
                               const cairn_object** out) {
    return giveValue(out, [&] {
        const ObjectLists::List& list = objectsOf(navigation, holder);
        const auto found = list.byName.find(holder == CAIRN_LEVEL ? "" : textOf(name));
        if (found == list.byName.end()) throw std::invalid_argument(noSuchName(list.noun, name, {}));
        return &list.objects[found->second];
    });
}

cairn_error cairn_areas_at(const cairn_navigation* navigation, cairn_location at, cairn_result* result) {
    return guarded([&] {
        Result& into = behind(result);
        const Navigation& level = behind(navigation);
        const std::vector<const PlacedArea*> areas = level.areasAt(locationOf(at));
        into.reset();
        into.indices = into.lent.array(
            areas, [&](const PlacedArea* area) { return static_cast<std::int32_t>(area - level.areas().data()); });
        into.count = countOf(areas);
    });
}

cairn_error cairn_area_surfaces(const cairn_navigation* navigation, const char* area, cairn_result* result) {
    return answerInto(result, [&] { return behind(navigation).areaSurfaces(textOf(area)); });
}
