#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "engine/io/Text.h"
#include "engine/levelfile/Export.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace cairn::cli {
namespace {

struct ExportFlags {
    std::string level;
    std::string output;
    bool force = false;
    bool json = false;
};

ExitStatus runExport(const ExportFlags& flags) {
    refuseToOverwrite(flags.level, flags.output);
    checkExportEnding(pathFromUtf8(flags.output));
    const BakedLevel baked = bakeAll(readLevel(flags.level));
    const LevelReport report = checkLevel(baked);
    printProblems(std::cerr, report, Severity::Error);
    const bool written = report.passes() || flags.force;
    if (written)
        exportLevel(baked, report, pathFromUtf8(flags.output));
    else
        std::cerr << "cairn: " << flags.level << ": nothing was exported; mend the errors, or use --force\n";

    if (flags.json)
        jsonOutput().beginObject().member("output", flags.output).member("written", written).end();
    else if (written)
        std::cout << "wrote " << flags.output << ": " << counted(baked.graphs.size(), "agent") << ", "
                  << counted(report.routes.size(), "route") << '\n';
    return written ? Yes : No;
}

} // namespace

Action exportCommand(CLI::App& command) {
    const auto flags = std::make_shared<ExportFlags>();
    command.add_option("LEVEL", flags->level, "The level")->required();
    command.add_option("-o,--output", flags->output, "The .json file to write")->required()->type_name("FILE");
    command.add_flag("--force", flags->force, "Export even with a broken route or a failed check");
    command.add_flag("--json", flags->json, "Print JSON");
    return [flags] { return runExport(*flags); };
}

} // namespace cairn::cli
