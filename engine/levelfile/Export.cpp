#include "engine/levelfile/Export.h"

#include "engine/io/AtomicFile.h"
#include "engine/io/FileError.h"
#include "engine/io/Text.h"
#include "engine/navfile/NavJson.h"

namespace cairn {
namespace {

struct Exporter {
    std::string_view ending;
    void (*write)(const NavSet&, const JsonWriter::Sink&, const Progress&);
};

constexpr std::array exporters{Exporter{".json", writeNavJson}};

const Exporter& exporterFor(const std::filesystem::path& file) {
    const std::string ending = lowerCase(pathText(file.extension()));
    std::string known;
    for (const Exporter& exporter : exporters) {
        if (exporter.ending == ending) return exporter;
        known += (known.empty() ? "" : ", ") + std::string(exporter.ending);
    }
    throw FileError(pathText(file), "", "cannot export to the ending " + excerpt(ending) + "; use " + known);
}

} // namespace

NavSet navSetOf(const BakedLevel& baked, const LevelReport& report) {
    const Level& level = *baked.level;
    NavSet set{baked.graphs, {}, {}};
    for (std::size_t i = 0; i < level.routes.size(); ++i) {
        const Route& route = level.routes[i];
        set.routes.push_back({route.name, baked.graphOf(route.agent)->agent(), report.routes[i]->status,
                              route.line.loop, report.routes[i]->smooth, report.routes[i]->curve});
    }
    for (const Marker& marker : level.markers)
        set.markers.push_back({marker.name, marker.kind, level.spotOf(marker.place)});
    for (const Link& link : level.links) {
        std::vector<std::string> agents;
        for (const NavGraphPtr& graph : baked.graphs)
            if (link.admits(graph->agent()) && graph->nodeAt(link.from) != noNode && graph->nodeAt(link.to) != noNode)
                agents.push_back(graph->agent());
        set.links.push_back({link.name, level.spotOf(link.from), level.spotOf(link.to), toCost(link.cost), link.oneWay,
                             std::move(agents)});
    }
    return set;
}

void checkExportEnding(const std::filesystem::path& file) {
    exporterFor(file);
}

void exportLevel(const BakedLevel& baked, const LevelReport& report, const std::filesystem::path& file,
                 const Progress& progress) {
    const Exporter& exporter = exporterFor(file);
    AtomicFile target(file);
    exporter.write(
        navSetOf(baked, report), [&](std::string_view piece) { target.write(piece); }, progress);
    target.commit();
}

} // namespace cairn
