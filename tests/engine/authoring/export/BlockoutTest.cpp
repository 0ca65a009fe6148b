#include "engine/authoring/export/ExportFormat.h"
#include "engine/runtime/support/Text.h"
#include "tests/support/Levels.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

#include <set>
#include <sstream>

namespace cairn::test {
namespace {

struct Vector {
    double x = 0, y = 0, z = 0;
    Vector operator+(Vector o) const { return {x + o.x, y + o.y, z + o.z}; }
    Vector operator-(Vector o) const { return {x - o.x, y - o.y, z - o.z}; }
    Vector operator*(double by) const { return {x * by, y * by, z * by}; }
    double dot(Vector o) const { return x * o.x + y * o.y + z * o.z; }
    Vector cross(Vector o) const { return {y * o.z - z * o.y, z * o.x - x * o.z, x * o.y - y * o.x}; }
    double length() const { return std::sqrt(dot(*this)); }
};

struct Polygon {
    std::vector<Vector> corners;
    Vector normal;
    std::string group;
    std::vector<Vector> texture = {};

    /// As long as its area, and towards the side from which its corners run anticlockwise.
    Vector area() const {
        Vector sum;
        for (std::size_t i = 2; i < corners.size(); ++i)
            sum = sum + (corners[i - 1] - corners[0]).cross(corners[i] - corners[0]) * 0.5;
        return sum;
    }
    bool holds(Vector point) const {
        if (std::abs((point - corners[0]).dot(normal)) > 1e-2) return false;
        for (std::size_t i = 0; i < corners.size(); ++i)
            if ((corners[(i + 1) % corners.size()] - corners[i]).cross(point - corners[i]).dot(normal) <= 0)
                return false;
        return true;
    }
};

std::vector<Polygon> blockoutOf(const Level& level) {
    std::stringstream text;
    exportFormatOf("a.obj", engineExportFormats())
        .write({shared(level), {}}, {}, [&](std::string_view piece) { text << piece; }, {});
    std::vector<Vector> vertices, normals, texture;
    std::vector<Polygon> polygons;
    std::string group;
    for (std::string line; std::getline(text, line);) {
        const std::vector<std::string_view> words = splitWords(line);
        const auto number = [&](int index) {
            return QByteArray::fromStdString(std::string(words.at(index))).toDouble();
        };
        if (words[0] == "v" || words[0] == "vn")
            (words[0] == "v" ? vertices : normals).push_back({number(1), number(2), number(3)});
        if (words[0] == "vt") texture.push_back({number(1), number(2)});
        if (words[0] == "g") group = line.substr(2);
        if (words[0] != "f") continue;
        Polygon& polygon = polygons.emplace_back(Polygon{{}, {}, group});
        for (const std::string_view corner : std::span(words).subspan(1)) {
            polygon.corners.push_back(vertices.at(parseInt(splitWords(corner, "/").at(0)).value() - 1));
            polygon.texture.push_back(texture.at(parseInt(splitWords(corner, "/").at(1)).value() - 1));
            polygon.normal = normals.at(parseInt(splitWords(corner, "/").at(2)).value() - 1);
        }
    }
    return polygons;
}

/// Where the file must put a position, by the manual's tables.
Vector placeInFile(const Level& level, Point at, double z) {
    const WorldFrame& frame = level.exportOptions.world;
    const double unit = frame.scale * (frame.axes == Axes::Unreal ? 100 : 1);
    const double right = at.x * level.grid.cellSize * unit, down = at.y * level.grid.cellSize * unit,
                 up = z * level.grid.heightUnit * unit;
    const auto [x, y, depth] = frame.origin;
    switch (frame.axes) {
    case Axes::Godot: return {x + right, y + up, depth + down};
    case Axes::Unity: return {-(x + right), y + up, depth - down};
    case Axes::Unreal: return {x + right, -(y + down), depth + up};
    default: return {x + right, y + down, depth + up};
    }
}

/// The level as a heap of unit blocks.
struct Voxels {
    explicit Voxels(const Level& level) {
        int lowest = maxHeight;
        level.grid.bounds().forEach([&](Cell cell) {
            for (const Span& span : level.columns.at(cell))
                lowest = std::min<int>(lowest, span.bottom == bedrock ? span.top : span.bottom);
        });
        level.grid.bounds().forEach([&](Cell cell) {
            for (const Span& span : level.columns.at(cell))
                for (int z = span.bottom == bedrock ? lowest - 1 : span.bottom; z < span.top; ++z)
                    blocks.insert({cell.x, cell.y, z});
        });
        for (const Spot block : blocks) {
            for (const int z : {block.z - 1, block.z + 1})
                bareEnds += blocks.contains({block.x, block.y, z}) ? 0 : 1;
            for (int side = 0; side < level.grid.sideCount(); ++side) {
                const Cell next = level.grid.neighbour(block.cell(), side);
                bareSides += blocks.contains({next.x, next.y, block.z}) ? 0 : 1;
            }
        }
    }

    std::set<Spot> blocks;
    int bareEnds = 0;
    int bareSides = 0;
};

Level placedLevel(int seed) {
    Level level = randomLevel(seed, 35, 9);
    level.columns.set({1, 1}, {{-7, -5}, {9, 12}});
    level.grid.cellSize = 2;
    level.exportOptions.world = {static_cast<Axes>(seed / 6 % 4), 1.5, {30, -7, 11.5}};
    return level;
}

} // namespace

class BlockoutTest : public QObject {
    Q_OBJECT

private slots:
    void texturesAreNeitherStretchedNorMirrored_data() { addSeeds(24); }
    void texturesAreNeitherStretchedNorMirrored() {
        QFETCH(int, seed);
        Level level = placedLevel(seed);
        level.columns.set({2, 2}, {{bedrock, 0, 0, Barriers().with({1, level.layers.at(0).key})}});
        const double cell = (placeInFile(level, {1, 0}, 0) - placeInFile(level, {0, 0}, 0)).length();
        const std::vector<Polygon> polygons = blockoutOf(level);
        QVERIFY(!polygons.empty());
        for (const Polygon& polygon : polygons) {
            for (std::size_t i = 1; i < polygon.corners.size(); ++i)
                QVERIFY(std::abs((polygon.corners[i] - polygon.corners[0]).length() / cell -
                                 (polygon.texture[i] - polygon.texture[0]).length()) < 1e-2);
            // Cairn's own axes are left-handed, so that whole file is a mirror image.
            QCOMPARE((Polygon{polygon.texture, {}, {}}.area().z > 0), level.exportOptions.world.axes != Axes::Cairn);
        }
    }

    void barriersAreClosedThinBoxes_data() { addSeeds(24); }
    void barriersAreClosedThinBoxes() {
        QFETCH(int, seed);
        Level level = levelFromRows({"3*0", "0 0|5..6 0", "3*0"}, static_cast<Shape>(seed % 6));
        level.exportOptions.world.axes = static_cast<Axes>(seed / 6);
        const Grid& grid = level.grid;
        const int side = seed % 5 % grid.sideCount();
        const Barriers wall = Barriers().with({side, 'w'});
        level.columns.set({1, 1}, {{bedrock, 0, 0, wall}, {5, 6, 0, wall}});
        double volume = 0;
        int faces = 0, tops = 0;
        Vector opening;
        for (const Polygon& polygon : blockoutOf(level)) {
            if (polygon.group != "water_barriers") continue;
            const Vector facing = polygon.area();
            QVERIFY(facing.dot(polygon.normal) > 0.999 * facing.length());
            volume += polygon.corners[0].dot(facing) / 3;
            opening = opening + facing;
            ++faces;
            for (const int z : {5, 9})
                tops += polygon.holds(placeInFile(level, grid.centre({1, 1}) + grid.towards(side) * 0.5, z)) ? 1 : 0;
        }
        const double unit = placeInFile(level, {1, 0}, 0).length();
        const double expected = (distance(grid.corner(0), grid.corner(1)) + 0.1) * 0.1 * (5 + 3) * grid.heightUnit;
        QCOMPARE(faces, 12);
        QCOMPARE(tops, 2);
        QVERIFY(opening.length() < 0.01 * unit * unit);
        QVERIFY(std::abs(volume / std::pow(unit, 3) - expected) < 0.01);
    }

    void enclosesExactlyTheSpans_data() { addSeeds(24); }
    void enclosesExactlyTheSpans() {
        QFETCH(int, seed);
        const Level level = placedLevel(seed);
        const Vector origin = placeInFile(level, {}, 0);
        double volume = 0, area = 0;
        Vector opening;
        for (const Polygon& polygon : blockoutOf(level)) {
            const Vector facing = polygon.area();
            QVERIFY((facing * (1 / facing.length()) - polygon.normal).length() < 1e-3);
            volume += (polygon.corners[0] - origin).dot(facing) / 3;
            area += facing.length();
            opening = opening + facing;
        }
        const double across = (placeInFile(level, {1, 0}, 0) - origin).length(),
                     step = (placeInFile(level, {}, 1) - origin).length();
        const double floor = across * across * (level.grid.isHex() ? std::sqrt(3) / 2 : 1);
        const double wall = across * step * (level.grid.isHex() ? 1 / std::sqrt(3) : 1);
        const Voxels voxels(level);
        QVERIFY(opening.length() < floor / 100);
        QCOMPARE(std::lround(volume / (floor * step)), std::ssize(voxels.blocks));
        // A hidden face would add to the area, and a missing one take from it.
        QVERIFY(std::abs(area - voxels.bareEnds * floor - voxels.bareSides * wall) < wall / 2);
    }

    void everySurfaceLiesOnATopOfItsTerrain_data() { addSeeds(24); }
    void everySurfaceLiesOnATopOfItsTerrain() {
        QFETCH(int, seed);
        const Level level = placedLevel(seed);
        const Vector sky = placeInFile(level, {}, 1) - placeInFile(level, {}, 0);
        std::vector<Polygon> tops = blockoutOf(level);
        std::erase_if(tops, [&](const Polygon& polygon) { return polygon.normal.dot(sky) <= 0; });
        level.grid.bounds().forEach([&](Cell cell) {
            for (const Span& span : level.columns.at(cell)) {
                const Vector centre = placeInFile(level, level.grid.centre(cell), span.top);
                std::vector<std::string> groups;
                for (const Polygon& top : tops)
                    if (top.holds(centre)) groups.push_back(top.group);
                const Layer* terrain = level.terrainOf(span.layers);
                QCOMPARE(groups, std::vector<std::string>{terrain ? terrain->name : "ground"});
            }
        });
    }

    void evenGroundTakesFewFaces() { QCOMPARE(blockoutOf(flatLevel(32, 32)).size(), 6U); }

    void namesBecomeDistinctWords() {
        Level level = levelFromRows({"0 0g 0m 0w 0r 0b"});
        level.layers = {{'g', "Ground"},       {'m', "deep mud\nf 1 2 3\\"},
                        {'w', "\xE6\xB0\xB4"}, {'r', "\xE9\x81\x93"},
                        {'b', "../#b"},        {'d', "unused"}};
        std::set<std::string> groups;
        for (const Polygon& polygon : blockoutOf(level))
            groups.insert(polygon.group);
        QVERIFY((groups == std::set<std::string>{"ground", "Ground_2", "deep_mud_f_1_2_3", "layer", "layer_2", "b"}));
    }

    void theSmallestScaleKeepsItsShape() {
        Level level = levelFromRows({"0 1"}, Shape::HexOddQ);
        level.grid.cellSize = level.grid.heightUnit = level.exportOptions.world.scale = 1e-4;
        for (const Polygon& polygon : blockoutOf(level))
            QVERIFY(polygon.area().dot(polygon.normal) > 0.5e-16);
    }
};

CAIRN_TEST(BlockoutTest);

} // namespace cairn::test

#include "BlockoutTest.moc"
