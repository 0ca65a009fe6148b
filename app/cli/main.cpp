#include "app/cli/Command.h"
#include "app/cli/Console.h"

#include <CLI/CLI.hpp>

#include <csignal>
#include <iostream>

namespace cairn::cli {
namespace {

struct CommandEntry {
    const char* name;
    const char* summary;
    Action (*declare)(CLI::App&);
};

constexpr std::array commands{
    CommandEntry{"import", "Make a level from another file, or save a level anew", importCommand},
    CommandEntry{"reimport", "Bring in what has changed in a level's source", reimportCommand},
    CommandEntry{"generate", "Make a level of seeded land: an island, highlands or caves", generateCommand},
    CommandEntry{"resize", "Add empty cells round a level, or crop it", resizeCommand},
    CommandEntry{"info", "Describe a level", infoCommand},
    CommandEntry{"path", "Find the cheapest path between two places", pathCommand},
    CommandEntry{"range", "List every surface within a cost of a place", rangeCommand},
    CommandEntry{"field", "Give every surface its cost and its next move to the nearest goal", fieldCommand},
    CommandEntry{"sight", "Say whether one place is seen from another, or list all that is", sightCommand},
    CommandEntry{"simulate", "Walk a crowd of units to their goals, and say when each arrives", simulateCommand},
    CommandEntry{"travel", "Time the trip from each spawn to each goal", travelCommand},
    CommandEntry{"check", "Find what is wrong with levels, and write reports", checkCommand},
    CommandEntry{"render", "Draw a level to a PNG file", renderCommand},
    CommandEntry{"export", "Write a navigation file, a cost map or a mesh for a game", exportCommand},
    CommandEntry{"sync", "Write what a project shares into its levels", syncCommand},
    CommandEntry{"update", "Bring outdated copies of prefabs up to date", updateCommand},
    CommandEntry{"bench", "Time many path queries through the request manager", benchCommand},
    CommandEntry{"merge", "Combine two people's changes to a level", mergeCommand},
    CommandEntry{"diff", "Say what changed between two levels", diffCommand},
    CommandEntry{"git-setup", "Make a git repository merge and compare levels with Cairn", gitSetupCommand},
};

int run(int argc, char** argv) {
    CLI::App app("Cairn: levels for game navigation.", "cairn");
    app.footer(
        "Exit status: 0 yes; 1 no (no path, a failed check, a conflict); 2 bad input, bad usage or a failed write.");
    app.set_version_flag("--version", "cairn " CAIRN_VERSION);
    app.require_subcommand(0, 1);
    std::vector<std::pair<CLI::App*, Action>> actions;
    for (const CommandEntry& entry : commands) {
        CLI::App* command = app.add_subcommand(entry.name, entry.summary);
        actions.emplace_back(command, entry.declare(*command));
    }
    try {
        std::vector<std::string> arguments = utf8Arguments(argc, argv);
        std::ranges::reverse(arguments); // as CLI11 takes them
        app.parse(arguments);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Yes : BadInput;
    }
    for (const auto& [command, action] : actions)
        if (command->parsed()) return action();
    std::cerr << app.help();
    return BadInput;
}

} // namespace
} // namespace cairn::cli

int main(int argc, char** argv) {
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN); // so that a write past `ulimit -f` fails as on a full disk
#endif
    [[maybe_unused]] const cairn::cli::Utf8Console console;
    std::ios::sync_with_stdio(false);
    if (argc > 0) cairn::cli::startedAs() = argv[0];
    try {
        const int status = cairn::cli::run(argc, argv);
        if (std::cout.flush()) return status;
        std::cerr << "cairn: standard output: cannot be written\n";
    } catch (const std::bad_alloc&) {
        std::cerr << "cairn: there is not enough memory\n";
    } catch (const std::exception& error) {
        std::cerr << "cairn: " << error.what() << '\n';
    }
    return cairn::cli::BadInput;
}
