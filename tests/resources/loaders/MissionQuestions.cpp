#include "tests/resources/loaders/MissionQuestions.h"

#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/runtime/api/Access.h"
#include "tests/resources/loaders/LevelQuestions.h"
#include "tests/support/Levels.h"

namespace cairn::test {
namespace {

constexpr double missionTolerance = 1e-4;

Words areaNames(const std::vector<const PlacedArea*>& areas) {
    Words words(areas.size());
    for (const PlacedArea* area : areas)
        words.add(area->name);
    return words;
}

Words withFacing(Words words, const std::optional<PlacedFacing>& facing) {
    words.append(facing ? Words(std::lround(facing->degrees * 1000), facing->direction) : Words("none"));
    return words;
}

void askAboutMissionObjects(Exam& exam, const Navigation& game) {
    for (const PlacedArea& area : game.areas()) {
        Words words(area.kind), points;
        for (const Waypoint& surface : game.areaSurfaces(area.name)) {
            words.add(surface.spot);
            points.add(surface.position);
        }
        words.append(points);
        exam.ask(Words("area", area.name), words, missionTolerance);
        exam.ask(Words("id", "area", area.name), Words(area.id));
        exam.ask(Words("properties", "area", area.name), Words(area.properties.size()));
    }
    for (const PlacedMarker& marker : game.markers())
        exam.ask(Words("key", marker.name), withFacing(Words(marker.opens), marker.facing), missionTolerance);
    for (const PlacedCheck& check : game.checks())
        exam.ask(Words("closed", check.name), Words(check.closed.size(), check.closed));
    for (const PlacedRoute& route : game.routes()) {
        Words words(route.stops.size());
        for (const PlacedStop& stop : route.stops)
            words.append(
                withFacing(Words(stop.point, stop.curvePoint, std::lround(stop.wait * 1000), stop.properties.size()),
                           stop.facing));
        exam.ask(Words("stops", route.name), words, missionTolerance);
    }
}

} // namespace

void askAboutMissions(Exam& exam) {
    Level level = loadLevel(sourceFile("tests/data/mission.cairn"));
    level.source = SourceRecord{.file = "map.tmx", .pixels = PixelMap{{-70, 9}, {32, 16}, {-32, 16}}};
    for (std::size_t axes = 0; axes < axesNames.size(); ++axes) {
        level.grid.shape = static_cast<Shape>(axes % shapeNames.size());
        level.exportOptions.world.axes = static_cast<Axes>(axes);
        const NavSet set = navSetOf(level);
        const Navigation game = detail::Access::navigationOf(set);
        exam.ask(exam.load(navJsonOf(set)),
                 [](const QStringList& answer) { return answer.first() == "ok" ? QString() : "expected ok"; });
        askAboutMissionObjects(exam, game);
        level.grid.bounds().grown(1).forEach([&](Cell cell) {
            exam.ask(Words("areas-at", Place{cell.x, cell.y}), areaNames(game.areasAt(Place{cell.x, cell.y})));
            for (const Span& span : level.columns.at(cell)) {
                const Place place{cell.x, cell.y, span.top};
                exam.ask(Words("areas-at", place), areaNames(game.areasAt(place)));
            }
            for (const double z : {-0.5, 2.5, 3.5, 9.0}) {
                const WorldPoint feet = set.mapping().toWorld(level.grid.centre(cell) + Point{0.2, -0.15}, z);
                exam.ask(Words("areas-at-world", feet.x, feet.y, feet.z), areaNames(game.areasAt(feet)));
            }
        });
    }
    exam.ask(Words("area", "moon"), Words("missing", R"(there is no area "moon"; the file has alarm, roof, landing)"));
}

void askAboutDamagedMissions(Exam& exam) {
    const std::string whole = navJsonOf(navSetOf(loadLevel(sourceFile("tests/data/mission.cairn"))));
    const auto refuses = [&](const std::string& old, const std::string& damaged, const QString& message) {
        exam.ask(exam.load(std::string(whole).replace(whole.rfind(old), old.size(), damaged)),
                 [message](const QStringList& answer) {
                     return answer.first() == "error" && answer.last().contains(message) ? QString()
                                                                                         : "expected " + message;
                 });
    };
    refuses(R"("x": [0)", R"("x": [99)", "areas[2].x[0]: the surface is off the map");
    refuses(R"("stackedSurface": [])", R"("stackedSurface": [77])",
            "areas[2].stackedSurface[0]: expected a whole number");
    refuses(R"("point": )", R"("point": 9)", "routes[0].stops[1].point: expected a whole number");
    refuses(R"("directionY")", R"("other")", "directionY: expected a number");
}

} // namespace cairn::test
