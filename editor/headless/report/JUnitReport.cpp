#include "editor/headless/report/JUnitReport.h"

#include "editor/headless/report/ReportText.h"
#include "engine/runtime/support/Text.h"

namespace cairn {
namespace {

constexpr std::size_t linesInCase = 50;

std::string attribute(const std::string& name, const std::string& value) {
    return " " + name + "=\"" + markupText(value) + "\"";
}

std::string timeAttribute(double seconds) {
    return attribute("time", numberText(seconds, 3));
}

std::string countAttributes(const JUnitSuite& suite) {
    return attribute("tests", std::to_string(suite.tests)) + attribute("failures", std::to_string(suite.failures)) +
           attribute("errors", std::to_string(suite.errors)) + timeAttribute(suite.seconds);
}

void addCase(JUnitSuite& suite, const std::string& file, const std::string& name, const std::string& content) {
    const double seconds = ++suite.tests == 1 ? suite.seconds : 0;
    suite.xml += "    <testcase" + attribute("classname", file) + attribute("name", name) + attribute("file", file) +
                 timeAttribute(seconds) + (content.empty() ? "/>\n" : ">" + content + "</testcase>\n");
}

JUnitSuite enclosed(JUnitSuite suite, const std::string& file) {
    suite.xml =
        "  <testsuite" + attribute("name", file) + countAttributes(suite) + ">\n" + suite.xml + "  </testsuite>\n";
    return suite;
}

std::string problemLines(const ProblemBatch& problems) {
    std::string lines;
    for (std::size_t i = 0; i < std::min(problems.size(), linesInCase); ++i)
        lines += markupText(problemLine(*problems[i])) + "\n";
    if (problems.size() > linesInCase) lines += "and " + std::to_string(problems.size() - linesInCase) + " more\n";
    return lines;
}

/// The name of the route's or check's case that a problem belongs to, or nothing.
std::string ownerOf(const Problem& problem) {
    if (problem.kind == "broken-route" || problem.kind == "detour") return "route " + problem.subject;
    return problem.kind == "failed-check" ? "check " + problem.subject : "";
}

} // namespace

JUnitSuite junitSuite(const std::string& file, const Level& level, const LevelReport& report, bool strict,
                      double seconds) {
    JUnitSuite suite;
    suite.seconds = seconds;
    const auto judge = [&](const std::string& name, const ProblemBatch& problems) {
        std::string content;
        if (!problems.empty()) {
            const Problem& worst = *problems.front();
            const bool fails = worst.severity <= (strict ? Severity::Warning : Severity::Error);
            suite.failures += fails ? 1 : 0;
            content = fails ? "<failure" + attribute("type", worst.kind) + attribute("message", worst.message) + ">" +
                                  problemLines(problems) + "</failure>"
                            : "<system-out>" + problemLines(problems) + "</system-out>";
        }
        addCase(suite, file, name, content);
    };
    std::map<std::string, ProblemBatch> owned;
    for (const Problem& problem : report.problems)
        owned[ownerOf(problem)].push_back(&problem);

    judge("opens", {});
    for (const Route& route : level.routes)
        judge("route " + route.name, owned["route " + route.name]);
    for (const Check& check : level.checks)
        judge("check " + check.name, owned["check " + check.name]);
    for (const ProblemBatch& batch : batchesOf(report))
        if (ownerOf(*batch.front()).empty()) judge(batchTitle(batch), batch);
    return enclosed(std::move(suite), file);
}

JUnitSuite unreadableSuite(const std::string& file, const std::string& error) {
    JUnitSuite suite;
    suite.errors = 1;
    addCase(suite, file, "opens", "<error" + attribute("type", "unreadable") + attribute("message", error) + "/>");
    return enclosed(std::move(suite), file);
}

std::string junitDocument(const std::vector<JUnitSuite>& suites) {
    JUnitSuite all;
    for (const JUnitSuite& suite : suites) {
        all.xml += suite.xml;
        all.tests += suite.tests;
        all.failures += suite.failures;
        all.errors += suite.errors;
        all.seconds += suite.seconds;
    }
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"cairn check\"" + countAttributes(all) +
           ">\n" + all.xml + "</testsuites>\n";
}

} // namespace cairn
