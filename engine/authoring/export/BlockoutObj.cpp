#include "engine/authoring/export/Blockout.h"
#include "engine/authoring/export/ExportFormat.h"
#include "engine/runtime/grid/WorldMapping.h"
#include "engine/runtime/support/Text.h"

#include <map>
#include <set>
#include <unordered_map>

namespace cairn {
namespace {

/// One word of ASCII that no earlier group has, even in another case, since engines make file names of them.
std::string groupName(const Layer* terrain, std::set<std::string>& taken, const char* suffix = "") {
    constexpr std::size_t longest = 48;
    std::string word;
    for (const char c : terrain ? terrain->name.substr(0, longest) : "ground") {
        if (layerBit(c) >= 0 || (c >= '0' && c <= '9'))
            word += c;
        else if (!word.empty() && word.back() != '_')
            word += '_';
    }
    if (word.ends_with('_')) word.pop_back();
    if (word.empty()) word = "layer";
    word += suffix;
    std::string name = word;
    for (int number = 2; !taken.insert(lowerCase(name)).second; ++number)
        name = word + "_" + std::to_string(number);
    return name;
}

/// Unity negates X as it imports a mesh, Unreal negates Y, and Blender turns Y up into Z up. The file does the
/// opposite first, and the two cancel.
WorldPoint beforeImport(WorldPoint point, Axes axes) {
    if (axes == Axes::Blender) return {point.x, point.z, -point.y};
    return {axes == Axes::Unity || axes == Axes::Unity2d ? -point.x : point.x,
            axes == Axes::Unreal ? -point.y : point.y, point.z};
}

class ObjWriter {
public:
    ObjWriter(const Level& level, const JsonWriter::Sink& sink)
        : grid_(level.grid), axes_(level.exportOptions.world.axes), world_(level.world()), sink_(sink) {
        constexpr double third = hexRowSpacing / 3;
        lattice_ = {grid_.shiftsColumns() ? third : 0.5, grid_.shiftsRows() ? third : 0.5};
        const auto stride = [&](std::size_t axis) { return beforeImport(world_.strides()[axis % 3], axes_); };
        for (std::size_t axis = 0; axis < normals_.size(); ++axis) {
            const WorldPoint a = stride(axis + 1), b = stride(axis + 2);
            normals_[axis] = {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
        }
        reversed_ = normals_[2].x * stride(2).x + normals_[2].y * stride(2).y + normals_[2].z * stride(2).z < 0;

        text_ = "# Cairn blockout, for the axes of " + std::string(nameIn(axesNames, axes_)) + "\n";
        addVector("vn", direction({}, 1), normalDecimals);
        addVector("vn", direction({}, -1), normalDecimals);
        for (int side = 0; side < grid_.sideCount(); ++side)
            addVector("vn", direction(grid_.towards(side), 0), normalDecimals);
        flush();
        normalCount_ = 2 + grid_.sideCount();
    }

    /// Godot passes over groups, but makes a surface of each material.
    void beginGroup(const std::string& name) { text_ += "g " + name + "\nusemtl " + name + "\n"; }

    void write(const std::vector<BlockFace>& faces) {
        vertices_.clear();
        texturePoints_.clear();
        for (const BlockFace& face : faces)
            addFace(face);
        flush();
    }

    void write(const std::vector<BarrierBox>& boxes) {
        texturePoints_.clear();
        for (const BarrierBox& box : boxes)
            addBox(box);
        flush();
    }

private:
    static constexpr int normalDecimals = 6;

    struct Corner {
        std::uint64_t vertex = 0;
        Point at;
        int z = 0;
    };

    void flush() {
        sink_(text_);
        text_.clear();
    }

    /// What a normal on the grid becomes in the file, where the map may be stretched and skewed. Of length 1.
    WorldPoint direction(Point point, double z) const {
        const auto sum = [&](double WorldPoint::*axis) {
            return normals_[0].*axis * point.x + normals_[1].*axis * point.y + normals_[2].*axis * z;
        };
        const WorldPoint way{sum(&WorldPoint::x), sum(&WorldPoint::y), sum(&WorldPoint::z)};
        const double length = std::hypot(way.x, way.y, way.z) * (reversed_ ? -1 : 1);
        return {way.x / length, way.y / length, way.z / length};
    }

    void addVector(std::string_view keyword, WorldPoint vector, int decimals) {
        addNumbers(keyword, {vector.x, vector.y, vector.z}, decimals);
    }

    /// With no exponents, which some importers cannot read.
    void addNumbers(std::string_view keyword, std::initializer_list<double> parts, int decimals) {
        text_ += keyword;
        for (const double part : parts) {
            std::array<char, 64> digits{};
            char* const first = digits.data();
            std::string_view number(
                first, std::to_chars(first, first + digits.size(), part, std::chars_format::fixed, decimals).ptr);
            number = number.substr(0, number.find_last_not_of('0') + 1);
            if (number.ends_with('.')) number.remove_suffix(1);
            text_.append(" ").append(number == "-0" ? "0" : number);
        }
        text_ += '\n';
    }

    /// The vertex at a corner of some cells, which is written if it is new.
    Corner vertex(CellRect cells, int corner, int z) {
        const Point offset = grid_.corner(corner);
        const Point point = offset + grid_.centre({offset.x > 0 ? cells.right - 1 : cells.left,
                                                   offset.y > 0 ? cells.bottom - 1 : cells.top});
        // Counted in whole steps, a corner is the very same number from each of the cells that meet there.
        const auto x = static_cast<std::int16_t>(std::lround(point.x / lattice_.x));
        const auto y = static_cast<std::int16_t>(std::lround(point.y / lattice_.y));
        const auto [entry, isNew] =
            vertices_.try_emplace((std::int64_t{z} * 0x10000 + y) * 0x10000 + x, vertexCount_ + 1);
        if (isNew) {
            ++vertexCount_;
            addVector("v", beforeImport(world_.toWorld({x * lattice_.x, y * lattice_.y}, z), axes_), world_.decimals());
        }
        return {entry->second, {x * lattice_.x, y * lattice_.y}, z};
    }

    /// The number of a pair of texture coordinates, which is written if it is new.
    std::uint64_t texturePoint(Point uv) {
        constexpr double steps = 10000;
        const auto [entry, isNew] =
            texturePoints_.try_emplace({std::llround(uv.x * steps), std::llround(uv.y * steps)}, textureCount_ + 1);
        if (isNew) {
            ++textureCount_;
            addNumbers("vt", {uv.x, uv.y}, 4);
        }
        return entry->second;
    }

    void addFace(const BlockFace& face) {
        const bool isWall = face.facing < BlockFace::up;
        if (isWall) {
            corners_ = {vertex(face.cells, face.facing, face.bottom), vertex(face.cells, face.facing + 1, face.bottom),
                        vertex(face.cells, face.facing + 1, face.top), vertex(face.cells, face.facing, face.top)};
        } else {
            corners_.clear();
            for (int corner = 0; corner < grid_.sideCount(); ++corner)
                corners_.push_back(vertex(face.cells, corner, face.top));
        }
        if (face.facing == BlockFace::down) std::ranges::reverse(corners_);
        addCorners(isWall ? face.facing + 3 : face.facing - BlockFace::up + 1);
    }

    /// It has vertices of its own, and so is closed whatever it touches.
    void addBox(const BarrierBox& box) {
        constexpr double halfThickness = 0.05; // cells
        const Point out = grid_.towards(box.side), first = grid_.corner(box.side), last = grid_.corner(box.side + 1);
        const Point along = (last - first) * (1 / distance(first, last));
        const Point from = first - along * halfThickness, to = last + along * halfThickness, half = out * halfThickness;
        std::vector<Corner> all;
        for (const int z : {box.bottom, box.top})
            for (const Point corner : {from + half, to + half, to - half, from - half}) {
                all.push_back({++vertexCount_, grid_.centre(box.cell) + corner, z});
                addVector("v", beforeImport(world_.toWorld(all.back().at, z), axes_), world_.decimals());
            }
        const int back = grid_.oppositeSide(box.side);
        const std::array normals{box.side + 3, endNormal(box.side, along), back + 3, endNormal(back, along * -1)};
        const auto add = [&](std::initializer_list<unsigned> corners, int normal) {
            corners_.clear();
            for (const unsigned corner : corners)
                corners_.push_back(all[corner]);
            addCorners(normal);
        };
        add({4, 5, 6, 7}, 1);
        add({3, 2, 1, 0}, 2);
        for (unsigned wall = 0; wall < 4; ++wall)
            add({wall, (wall + 1) % 4, 4 + (wall + 1) % 4, 4 + wall}, normals[wall]);
    }

    /// The number of the normal that runs along a side, which is written if it is new.
    int endNormal(int side, Point along) {
        if (endNormals_[side] == 0) {
            endNormals_[side] = ++normalCount_;
            addVector("vn", direction(along, 0), normalDecimals);
        }
        return endNormals_[side];
    }

    /// A texture lies flat on the face and repeats once a cell. A wall's first two corners are its lower ones.
    void addCorners(int normalNumber) {
        const bool isWall = normalNumber > 2;
        const Point first = corners_[0].at, second = corners_[1].at;
        const Point right =
            isWall ? (first - second) * (1 / distance(first, second)) : Point{normalNumber == 1 ? 1.0 : -1.0, 0};
        if (reversed_) std::ranges::reverse(corners_);
        const std::string normal = "/" + std::to_string(normalNumber);
        std::string line = "f";
        for (const auto& [number, at, z] : corners_) {
            const Point uv{at.x * right.x + at.y * right.y, isWall ? z * grid_.heightUnit / grid_.cellSize : -at.y};
            line.append(" ")
                .append(std::to_string(number))
                .append("/")
                .append(std::to_string(texturePoint(uv)))
                .append(normal);
        }
        text_.append(line).append("\n");
    }

    Grid grid_;
    Axes axes_;
    WorldMapping world_;
    std::array<WorldPoint, 3> normals_; ///< for each axis of the grid, the cross product of the other two
    const JsonWriter::Sink& sink_;
    Point lattice_;         ///< every corner lies on a multiple of it
    bool reversed_ = false; ///< whether a cell's corners, seen from above, run clockwise in the file
    std::string text_;
    std::unordered_map<std::int64_t, std::uint64_t> vertices_; ///< of one chunk, so that memory stays small
    std::map<std::pair<std::int64_t, std::int64_t>, std::uint64_t> texturePoints_; ///< likewise
    std::uint64_t vertexCount_ = 0;
    std::uint64_t textureCount_ = 0;
    int normalCount_ = 0;
    std::array<int, maxSides> endNormals_{};
    std::vector<Corner> corners_;
};

} // namespace

void writeBlockoutObj(const BakedLevel& baked, const LevelReport& /*report*/, const JsonWriter::Sink& sink,
                      const Progress& progress) {
    const Level& level = *baked.level;
    const Blockout blockout(level);
    ObjWriter writer(level, sink);
    std::vector<const Layer*> terrains{nullptr};
    for (const Layer& layer : level.layers)
        terrains.push_back(&layer);
    const int chunks = level.columns.layout().count();
    std::set<std::string> names;
    const std::size_t steps = (terrains.size() + level.layers.size()) * chunks;
    std::size_t done = 0;
    for (const Layer* terrain : terrains) {
        bool begun = false;
        for (int chunk = 0; chunk < chunks; ++chunk) {
            report(progress, done++, steps);
            const std::vector<BlockFace> faces = blockout.facesOf(chunk, terrain);
            if (faces.empty()) continue;
            if (!std::exchange(begun, true)) writer.beginGroup(groupName(terrain, names));
            writer.write(faces);
        }
    }
    for (const Layer& layer : level.layers) {
        bool begun = false;
        for (int chunk = 0; chunk < chunks; ++chunk) {
            report(progress, done++, steps);
            const std::vector<BarrierBox> boxes = blockout.barriersOf(chunk, layer);
            if (boxes.empty()) continue;
            if (!std::exchange(begun, true)) writer.beginGroup(groupName(&layer, names, "_barriers"));
            writer.write(boxes);
        }
    }
}

} // namespace cairn
