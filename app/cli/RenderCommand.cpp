#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "editor/headless/render/Overlay.h"
#include "editor/headless/report/Offscreen.h"
#include "editor/headless/report/Picture.h"
#include "editor/headless/report/ReportText.h"
#include "engine/authoring/files/AtomicFile.h"
#include "engine/runtime/support/Text.h"

#include <QtMath>

#include <CLI/CLI.hpp>

#include <iostream>

namespace cairn::cli {
namespace {

struct RenderFlags {
    std::string level;
    std::string output;
    std::string agent;
    std::string overlay;
    std::string view;
    std::string size = "1280x800";
    std::optional<int> slice;
    std::optional<int> yaw;
    std::optional<int> pitch;
    bool edges = false;
    bool noRoutes = false;
    bool noGrid = false;
    bool noLegends = false;
    bool json = false;
};

QSize sizeFromFlag(const std::string& text) {
    constexpr int smallest = 64, largest = 8192;
    const std::size_t cross = text.find('x');
    const int width = parseInt(text.substr(0, cross)).value_or(0);
    const int height = cross == std::string::npos ? 0 : parseInt(text.substr(cross + 1)).value_or(0);
    if (std::min(width, height) < smallest || std::max(width, height) > largest)
        throw UsageError("--size: expected WIDTHxHEIGHT, each from " + std::to_string(smallest) + " to " +
                         std::to_string(largest) + ", but found " + excerpt(text));
    return {width, height};
}

Framing framingFromFlags(const RenderFlags& flags) {
    Framing framing{sizeFromFlag(flags.size), {}, !flags.noLegends};
    const bool turned = flags.yaw || flags.pitch;
    if (turned && flags.view == "top") throw UsageError("--yaw and --pitch need --view 3d");
    if (!turned && flags.view != "3d") return framing;
    SolidCamera camera;
    if (flags.yaw) camera.yaw = qDegreesToRadians(static_cast<double>(*flags.yaw));
    if (flags.pitch) camera.pitch = qDegreesToRadians(static_cast<double>(*flags.pitch));
    framing.angles = camera;
    return framing;
}

ExitStatus runRender(const RenderFlags& flags) {
    refuseToOverwrite(flags.level, flags.output);
    if (!lowerCase(flags.output).ends_with(".png")) throw UsageError(flags.output + ": the name must end in .png");
    const Framing framing = framingFromFlags(flags);
    const LevelPtr level = readLevel(flags.level);
    const std::size_t agent = level->agentIndex(agentNamed(*level, flags.agent, flags.level).name);
    ViewOptions options;
    options.slice = flags.slice;
    options.overlay = overlayWithId(flags.overlay);
    options.edges = flags.edges;
    options.grid = !flags.noGrid;
    options.routes = !flags.noRoutes;

    const BakedLevel baked = bakeAll(level);
    const bool needsVerdicts = options.overlay || (options.routes && !level->routes.empty());
    const LevelReport report = needsVerdicts ? checkLevel(baked) : LevelReport{};
    const Offscreen offscreen;
    const QByteArray png = pngOf(levelPicture(sceneOf(baked, report, agent, options), report, framing));
    writeFile(pathFromUtf8(flags.output), {png.constData(), static_cast<std::size_t>(png.size())});

    if (flags.json) {
        JsonWriter out = jsonOutput();
        out.beginObject().member("output", flags.output);
        out.member("width", framing.size.width()).member("height", framing.size.height()).end();
    } else {
        std::cout << "wrote " << plainText(flags.output) << '\n';
    }
    return Yes;
}

} // namespace

Action renderCommand(CLI::App& command) {
    const auto flags = std::make_shared<RenderFlags>();
    std::vector<std::string> overlayIds;
    for (const Overlay& overlay : overlays())
        overlayIds.emplace_back(overlay.id);
    command.add_option("LEVEL", flags->level, "The level")->required();
    command.add_option("-o,--output", flags->output, "The .png file to write")->required()->type_name("FILE");
    command.add_option("--size", flags->size, "In pixels; 1280x800 by default")->type_name("WxH");
    command.add_option("--view", flags->view, "From above (the default) or in 3D")->check(CLI::IsMember({"top", "3d"}));
    command.add_option("--yaw", flags->yaw, "Degrees clockwise from looking north")->check(CLI::Range(-360, 360));
    command.add_option("--pitch", flags->pitch, "Degrees below the horizon")->check(CLI::Range(10, 88));
    command.add_option("--overlay", flags->overlay, "What tints the ground")->check(CLI::IsMember(overlayIds));
    command.add_option("--agent", flags->agent, "Whose overlay and edges; the first agent's by default");
    command.add_option("--slice", flags->slice, "Cut away all above this height")
        ->check(CLI::Range(-maxHeight, maxHeight));
    command.add_flag("--edges", flags->edges, "Draw the baked moves");
    command.add_flag("--no-routes", flags->noRoutes, "Leave out the routes");
    command.add_flag("--no-grid", flags->noGrid, "Leave out the grid lines");
    command.add_flag("--no-legends", flags->noLegends, "Leave out the legends");
    command.add_flag("--json", flags->json, "Print JSON");
    return [flags] { return runRender(*flags); };
}

} // namespace cairn::cli
