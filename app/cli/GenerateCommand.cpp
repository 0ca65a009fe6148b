#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "engine/authoring/generate/Land.h"
#include "engine/authoring/levelfile/LevelFile.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace cairn::cli {
namespace {

struct GenerateFlags {
    std::string output;
    std::string shape = "hex-odd-r";
    std::string style = "island";
    std::array<int, 2> size{128, 128};
    LandSettings land;
    bool force = false;
    bool json = false;
};

ExitStatus runGenerate(GenerateFlags flags) {
    const std::filesystem::path file = pathFromUtf8(flags.output);
    if (std::error_code error; !flags.force && is_regular_file(file, error) && file_size(file, error) > 0)
        throw UsageError(flags.output + ": it is there already; choose another name, or replace it with --force");
    flags.land.style = static_cast<LandStyle>(indexNamed(
        landStyleNames, [](std::string_view name) { return std::string(name); }, "style", flags.style, "--style"));
    const auto shape = static_cast<Shape>(indexNamed(
        shapeNames, [](std::string_view name) { return std::string(name); }, "shape", flags.shape, "--shape"));
    const Level level = generateLand({shape, flags.size[0], flags.size[1]}, flags.land);
    saveLevel(level, file);
    const Spot spawn = level.spotOf(level.markers.front().place);
    if (flags.json) {
        JsonWriter out = jsonOutput();
        writeSpot(out.beginObject().member("output", flags.output).key("spawn"), spawn);
        out.end();
    } else {
        std::cout << "wrote " << flags.output << ": " << flags.style << ", " << flags.size[0] << " x " << flags.size[1]
                  << ", with a spawn at " << spotText(spawn) << '\n';
    }
    return Yes;
}

} // namespace

Action generateCommand(CLI::App& command) {
    const auto flags = std::make_shared<GenerateFlags>();
    command.add_option("-o,--output", flags->output, "The level to write")->required()->type_name("LEVEL");
    command.add_option("--shape", flags->shape, "square-4, square-8, hex-odd-r, hex-even-r, hex-odd-q or hex-even-q")
        ->type_name("SHAPE")
        ->capture_default_str();
    command.add_option("--size", flags->size, "In cells; 128,128 by default")
        ->delimiter(',')
        ->type_name("W,H")
        ->check(CLI::Range(1, maxGridSide));
    command.add_option("--style", flags->style, "island, highlands or caves")
        ->type_name("STYLE")
        ->capture_default_str();
    command.add_option("--seed", flags->land.seed, "The same seed gives the same land")
        ->type_name("N")
        ->check(CLI::Range(0LL, 0xFFFFFFFFLL))
        ->capture_default_str();
    const auto addAmount = [&](const std::string& flag, int& amount, const std::string& meaning) {
        command.add_option(flag, amount, meaning)->type_name("N")->check(CLI::Range(0, 100))->capture_default_str();
    };
    addAmount("--height", flags->land.height, "Of the hills; in caves, 2 to 4 floors");
    addAmount("--water", flags->land.water, "Sea, rivers and pools");
    addAmount("--plants", flags->land.plants, "Forest, or moss");
    addAmount("--roughness", flags->land.roughness, "Ragged coasts and ridges; in caves, narrow ways");
    command.add_flag("--force", flags->force, "Replace a file that is there");
    command.add_flag("--json", flags->json, "Print JSON");
    return [flags] { return runGenerate(*flags); };
}

} // namespace cairn::cli
