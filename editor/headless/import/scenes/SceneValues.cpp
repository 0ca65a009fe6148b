#include "editor/headless/import/scenes/SceneValues.h"

#include "engine/authoring/edit/definitions/NewLayers.h"

#include <QRegularExpression>

namespace cairn {
namespace {

struct MaterialFloor {
    SceneFile::Material material;
    std::uint32_t value = 0;
    double area = 0;
};

/// Copies, as Blender and Unity number them, go together.
std::string idOfSceneNode(const std::string& name) {
    static const QRegularExpression copyNumber(R"((?<=.)(\.\d{3,}| \(\d+\))$)");
    return "node/" + QString::fromStdString(name).remove(copyNumber).toStdString();
}

void addMaterialLayers(std::vector<MaterialFloor> floors, Source& source, std::vector<std::string>& notes) {
    constexpr std::size_t mostMaterialLayers = 40;
    std::ranges::stable_sort(floors, std::greater(), &MaterialFloor::area);
    std::erase_if(floors, [](const MaterialFloor& floor) { return floor.area == 0; });
    if (floors.size() > mostMaterialLayers)
        notes.push_back("Only the 40 materials with the most floor became layers, of " + std::to_string(floors.size()) +
                        ". The others are plain ground.");
    Level palette;
    for (const auto& [material, value, area] : std::span(floors).first(std::min(floors.size(), mostMaterialLayers))) {
        source.values[value].rule.layer = material.name;
        const std::string& usual = addPaintLayer(palette, material.name)->color;
        source.layers.push_back({.name = material.name, .color = material.color.empty() ? usual : material.color});
    }
}

} // namespace

std::vector<std::vector<std::uint32_t>> addSceneValues(SceneFile& scene, Source& source) {
    std::map<std::string, std::uint32_t> known;
    const auto valueOf = [&](const std::string& id, bool isNode) {
        const auto [entry, added] = known.try_emplace(id, source.values.size());
        if (added) source.values.push_back({.id = id, .isNode = isNode});
        return entry->second;
    };
    std::vector<std::vector<std::uint32_t>> parts(scene.parts.size());
    std::vector<MaterialFloor> floors; // by value, since the materials come first
    for (const SceneTriangle& triangle : scene.triangles) {
        std::vector<std::uint32_t>& values = parts[triangle.material];
        if (const SceneFile::Material& material = scene.materials[scene.parts[triangle.material].material];
            values.empty()) {
            values = {valueOf(material.name, false)};
            if (values[0] == floors.size()) floors.push_back({material, values[0]});
        }
        floors[values[0]].area += std::max(0.0, upwardArea(triangle));
    }
    addMaterialLayers(std::move(floors), source, scene.notes);

    for (std::size_t part = 0; part < parts.size(); ++part) {
        std::vector<std::uint32_t>& values = parts[part];
        for (auto node = scene.parts[part].node; node && !values.empty(); node = scene.nodes[*node].parent)
            if (const std::uint32_t value = valueOf(idOfSceneNode(scene.nodes[*node].name), true);
                std::ranges::count(values, value) == 0)
                values.insert(values.end() - 1, value);
    }
    return parts;
}

} // namespace cairn
