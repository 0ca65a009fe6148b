#include "app/cli/CheckOutput.h"
#include "app/cli/Command.h"
#include "app/cli/LevelBatch.h"
#include "editor/headless/report/HtmlReport.h"
#include "editor/headless/report/JUnitReport.h"
#include "editor/headless/report/Offscreen.h"
#include "editor/headless/report/ReportText.h"
#include "engine/authoring/project/Drift.h"
#include "engine/authoring/project/ProjectFile.h"
#include "engine/runtime/support/Text.h"

#include <CLI/CLI.hpp>
#include <cairn/Types.h>

#include <chrono>
#include <deque>
#include <future>
#include <iostream>

namespace cairn::cli {
namespace {

/// Cells times agents: as much as one agent on the largest map.
constexpr std::size_t cellsBakedAtOnce = std::size_t{4096} * 4096;

struct CheckFlags {
    std::vector<std::string> levels;
    std::string junit;
    std::string html;
    unsigned jobs = std::max(1U, std::thread::hardware_concurrency());
    bool strict = false;
    bool all = false;
    bool json = false;
};

/// All that is kept of a level once its graphs are gone.
struct CheckedFile {
    FileVerdict verdict;
    std::string printed = {};
    JUnitSuite suite = {};
    std::string html = {};
};

/// Checks files for any number of threads, but only so many, and so much ground, at once.
class FileChecker {
public:
    FileChecker(const CheckFlags& flags, bool several) : flags_(flags), several_(several), jobs_(flags.jobs) {}

    CheckedFile check(const LevelSource& source) {
        if (!source.error.empty()) return unreadable(source.file, source.error);
        try {
            return judged(source);
        } catch (const FileError& error) {
            return unreadable(source.file, error.what());
        } catch (const std::bad_alloc&) {
            return unreadable(source.file, source.file + ": there is not enough memory");
        } catch (const std::exception& error) {
            return unreadable(source.file, source.file + ": " + error.what());
        }
    }

private:
    CheckedFile judged(const LevelSource& source) {
        const std::string& file = source.file;
        const Budget::Share job(jobs_, 1);
        const auto began = std::chrono::steady_clock::now();
        const LevelPtr level = readLevel(file);
        const Budget::Share memory(cells_, level->grid.bounds().area() * level->agents.size());
        const BakedLevel baked = bakeAll(level);
        LevelReport report = checkLevel(baked);
        for (const ProjectPtr& project : source.projects)
            warnOfDrift(report, *level, *project);
        const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;
        CheckedFile checked{
            {file, "", report.passes(flags_.strict), report.count(Severity::Error), report.count(Severity::Warning)}};
        if (flags_.json)
            checked.printed = reportJson(several_ ? file : "", *level, report);
        else if (several_)
            checked.printed = "== " + plainText(file) + "\n" + reportLines(*level, report, flags_.all) + "\n";
        else
            checked.printed = reportLines(*level, report, flags_.all);
        if (!flags_.junit.empty()) checked.suite = junitSuite(file, *level, report, flags_.strict, took.count());
        if (!flags_.html.empty()) checked.html = levelHtml(baked, report);
        return checked;
    }

    CheckedFile unreadable(const std::string& file, const std::string& error) const {
        return {
            {file, error}, several_ && flags_.json ? unreadableJson(file, error) : "", unreadableSuite(file, error)};
    }

    const CheckFlags& flags_;
    bool several_;
    Budget jobs_;
    Budget cells_{cellsBakedAtOnce};
};

void refuseClashingReports(const CheckFlags& flags, const std::vector<LevelSource>& sources) {
    for (const std::string& output : {flags.junit, flags.html}) {
        for (const LevelSource& source : sources)
            refuseToOverwrite(source.file, output);
        // A forgotten name, as in `--html *.cairn`, must not cost a level.
        if (lowerCase(output).ends_with(".cairn"))
            throw UsageError(output + ": this is a level's name; choose another name for the report");
        if (isProjectFile(pathFromUtf8(output)))
            throw UsageError(output + ": this is a project's name; choose another name for the report");
    }
    if (flags.junit.empty() || flags.html.empty()) return;
    const auto resolved = [](const std::string& name) { return weakly_canonical(absolute(pathFromUtf8(name))); };
    if (resolved(flags.junit) == resolved(flags.html))
        throw UsageError(flags.html + ": --junit and --html need a file each");
}

ExitStatus runCheck(const CheckFlags& flags) {
    const std::vector<LevelSource> sources = findLevels(flags.levels);
    refuseClashingReports(flags, sources);
    std::error_code ignored;
    const std::filesystem::path first = pathFromUtf8(flags.levels.front());
    const bool several = flags.levels.size() > 1 || is_directory(first, ignored) || isProjectFile(first);
    std::optional<AtomicFile> junit;
    std::optional<HtmlReport> html;
    std::optional<Offscreen> offscreen;
    if (!flags.junit.empty()) junit.emplace(pathFromUtf8(flags.junit));
    if (!flags.html.empty()) {
        offscreen.emplace();
        html.emplace(pathFromUtf8(flags.html));
    }

    FileChecker checker(flags, several);
    std::vector<FileVerdict> verdicts;
    std::vector<JUnitSuite> suites;
    ExitStatus status = Yes;
    // More are started than may run, so that one slow level does not idle the other cores.
    const std::size_t lookAhead = std::size_t{4} * flags.jobs;
    std::deque<std::future<CheckedFile>> started;
    for (auto next = sources.begin(); next != sources.end() || !started.empty(); started.pop_front()) {
        while (next != sources.end() && started.size() < lookAhead)
            started.push_back(std::async(std::launch::async, &FileChecker::check, &checker, *next++));
        CheckedFile checked = started.front().get();
        std::cout << checked.printed << std::flush;
        if (!checked.verdict.passed) status = std::max(status, checked.verdict.error.empty() ? No : BadInput);
        if (!checked.verdict.error.empty()) std::cerr << "cairn: " << plainText(checked.verdict.error) << '\n';
        if (html) html->add(checked.verdict, checked.html);
        suites.push_back(std::move(checked.suite));
        verdicts.push_back(std::move(checked.verdict));
    }
    if (several && !flags.json) std::cout << verdictsText(verdicts) << '\n';
    if (junit) {
        junit->write(junitDocument(suites));
        junit->commit();
    }
    if (html) html->commit(verdicts);
    return status;
}

} // namespace

Action checkCommand(CLI::App& command) {
    const auto flags = std::make_shared<CheckFlags>();
    command.add_option("LEVEL", flags->levels, "Levels, projects, or folders to search for .cairn files")->required();
    command.add_flag("--strict", flags->strict, "Also fail for a detour or any other warning");
    command.add_option("--junit", flags->junit, "Write a JUnit XML report")->type_name("FILE");
    command.add_option("--html", flags->html, "Write one page with pictures of the problems")->type_name("FILE");
    command.add_option("-j,--jobs", flags->jobs, "Levels to check at once; one a core by default")
        ->check(CLI::Range(1U, 256U));
    command.add_flag("--all", flags->all, "List every problem, however many are alike");
    command.add_flag("--json", flags->json, "Print JSON");
    return [flags] { return runCheck(*flags); };
}

} // namespace cairn::cli
