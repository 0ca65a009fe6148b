#include "editor/headless/report/HtmlReport.h"

#include "editor/headless/report/Picture.h"
#include "editor/headless/report/ReportText.h"
#include "engine/runtime/support/Text.h"

namespace cairn {
namespace {

constexpr QSize problemPictureSize(480, 300);
constexpr QSize overviewSize(720, 450);
constexpr std::size_t picturesInLevel = 60;
constexpr std::array<std::size_t, 3> picturesInBatch{24, 12, 3}; ///< by severity
constexpr std::size_t linesInBatch = 200;

constexpr std::string_view pageStart = R"html(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>Cairn level report</title>
<style>
:root { color-scheme: light dark; --page: #f3f2ee; --card: #fff; --ink: #1c1f26; --soft: #5c6270; --line: #dcdad2;
  --fix: #17663a }
@media (prefers-color-scheme: dark) {
  :root { --page: #17191e; --card: #23262d; --ink: #e8e8e4; --soft: #a3a9b5; --line: #3a3d46; --fix: #7fd6a0 }
}
body { display: flex; flex-direction: column; gap: 20px; max-width: 1180px; margin: 0 auto; padding: 24px;
  background: var(--page); color: var(--ink); font: 15px/1.45 system-ui, sans-serif; overflow-wrap: anywhere }
header { order: -1 }
header, section { background: var(--card); border: 1px solid var(--line); border-radius: 10px; padding: 20px 24px }
h1, h2 { margin: 0 0 6px } h3 { margin: 0 0 10px; font-size: 16px } a { color: inherit }
p { margin: 0 0 12px } small, summary, .soft { color: var(--soft) } small { display: block }
table { border-collapse: collapse; width: 100% }
td { border-top: 1px solid var(--line); padding: 6px 12px 6px 0 } td:first-child { width: 100px }
td:nth-child(2) { min-width: 14ch } header td:nth-child(2) { width: 35% } td { vertical-align: baseline }
img { display: block; width: 100%; height: auto }
.overview { display: flex; flex-wrap: wrap; gap: 24px; align-items: flex-start }
.overview img { flex: 1 1 420px; min-width: 0; max-width: 720px; border-radius: 8px }
.overview div { flex: 1 1 300px; max-height: 450px; overflow: auto }
.groups, .cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(300px, 100%), 1fr)); gap: 14px }
.groups { margin-top: 24px; row-gap: 24px } .wide { grid-column: 1 / -1 }
ul { margin: 0; padding-left: 22px } .fix { color: var(--fix) } .top { float: right; font-size: 13px; margin-left: 12px }
figure { margin: 0; border: 1px solid var(--line); border-radius: 8px; overflow: hidden }
figcaption { padding: 10px 12px } details { margin-top: 10px } summary { cursor: pointer }
.badge { padding: 2px 10px; border-radius: 12px; background: #5c6270; color: #fff; font-size: 12px; font-weight: 600;
  vertical-align: middle; white-space: nowrap }
.passed, .ok { background: #1e7a46 } .warning, .detour { background: #9a6200 }
.failed, .error, .broken, .unreadable { background: #c0302b }
@media (max-width: 640px) {
  body { padding: 10px; gap: 10px } header, section { padding: 14px } h2 { font-size: 18px }
  tr { display: flex; flex-wrap: wrap; border-top: 1px solid var(--line); padding: 6px 0 }
  td { border: 0; padding: 0 10px 0 0 } td:first-child { width: auto }
  td:nth-child(2), header td:nth-child(2) { flex: 1; width: auto } td:last-child { flex-basis: 100% }
}
</style></head><body>
)html";

std::string badge(std::string_view word) {
    return "<span class=\"badge " + std::string(word) + "\">" + std::string(word) + "</span> ";
}

std::string verdictBadge(const FileVerdict& verdict) {
    if (!verdict.error.empty()) return badge("unreadable");
    return badge(verdict.passed ? "passed" : "failed");
}

std::string verdictDetail(const FileVerdict& verdict) {
    return verdict.error.empty() ? tallyText(verdict.errors, verdict.warnings) : markupText(verdict.error);
}

std::string tableRow(const std::string& status, const std::string& name, const std::string& detail) {
    return "<tr><td>" + status + "</td><td>" + name + "</td><td class=\"soft\">" + detail + "</td></tr>\n";
}

std::string imageTag(const QImage& image, const std::string& description) {
    return "<img alt=\"" + markupText(description) + "\" src=\"data:image/png;base64," +
           pngOf(image).toBase64().toStdString() + "\">";
}

std::string whereText(Spot spot) {
    return cellText(spot.cell()) + ", height " + std::to_string(spot.z);
}

std::string overviewHtml(const BakedLevel& baked, const LevelReport& report) {
    const Level& level = *baked.level;
    std::string rows;
    for (std::size_t i = 0; i < level.routes.size(); ++i) {
        const RouteResult& result = *report.routes[i];
        rows +=
            tableRow(badge(nameIn(routeStatusNames, result.status)), "route " + markupText(level.routes[i].name),
                     result.status == RouteStatus::Broken ? "" : "cost " + numberText(costValue(result.path.cost), 1));
    }
    for (std::size_t i = 0; i < level.checks.size(); ++i)
        rows += tableRow(badge(report.checks[i].passed ? "passed" : "failed"),
                         "check " + markupText(level.checks[i].name), "");
    const QImage picture = levelPicture(sceneOf(baked, report, 0, {}), report, {overviewSize, {}, false});
    return "<div class=\"overview\">" + imageTag(picture, "The level from above") + "<div>" +
           (rows.empty() ? "<p class=\"soft\">No routes or checks.</p>" : "<table>" + rows + "</table>") +
           "</div></div>\n";
}

std::string problemCard(const BakedLevel& baked, const LevelReport& report, const Problem& problem) {
    std::string card = "<figure>";
    card += imageTag(problemPicture(baked, report, problem, problemPictureSize), "Around " + whereText(problem.spot));
    card += "<figcaption>" + markupText(problem.message) + "<small>" + whereText(problem.spot) + "</small>";
    if (problem.fix && !problem.intended)
        card += "<small class=\"fix\">Fix: " + markupText(problem.fix->label) + "</small>";
    return card + "</figcaption></figure>\n";
}

std::string unpicturedHtml(std::span<const Problem* const> problems, bool folded) {
    if (problems.empty()) return {};
    std::string html =
        folded ? "<details><summary>" + std::to_string(problems.size()) + " without a picture</summary>" : "";
    html += "<ul>\n";
    for (const Problem* problem : problems.first(std::min(problems.size(), linesInBatch)))
        html += "<li>" + markupText(problemLine(*problem)) + "</li>\n";
    if (problems.size() > linesInBatch)
        html += "<li>and " + std::to_string(problems.size() - linesInBatch) + " more, which --json lists</li>\n";
    return html + (folded ? "</ul></details>\n" : "</ul>\n");
}

/// Deals pictures out in rounds, so that one noisy kind cannot take them all.
std::vector<std::size_t> pictureShares(const std::vector<ProblemBatch>& batches) {
    std::vector<std::size_t> shares(batches.size());
    std::size_t dealt = 0;
    for (std::size_t round = 0; round < picturesInBatch.front(); ++round)
        for (std::size_t i = 0; i < batches.size() && dealt < picturesInLevel; ++i) {
            const std::size_t most = picturesInBatch[static_cast<std::size_t>(batches[i].front()->severity)];
            if (round >= std::min(most, batches[i].size()) || !batches[i][round]->placed || shares[i] < round) continue;
            ++shares[i];
            ++dealt;
        }
    return shares;
}

} // namespace

std::string verdictsText(const std::vector<FileVerdict>& verdicts) {
    const auto passed = std::ranges::count(verdicts, true, &FileVerdict::passed);
    const auto unreadable = std::ranges::count_if(verdicts, [](const FileVerdict& one) { return !one.error.empty(); });
    return counted(verdicts.size(), "level") + ": " + std::to_string(passed) + " passed, " +
           std::to_string(std::ssize(verdicts) - passed - unreadable) + " failed" +
           (unreadable > 0 ? ", " + std::to_string(unreadable) + " unreadable" : "");
}

std::string levelHtml(const BakedLevel& baked, const LevelReport& report) {
    std::string html = overviewHtml(baked, report);
    const std::vector<ProblemBatch> batches = batchesOf(report);
    if (batches.empty()) return html;
    const std::vector<std::size_t> shares = pictureShares(batches);
    html += "<div class=\"groups\">";
    for (std::size_t i = 0; i < batches.size(); ++i) {
        const std::span<const Problem* const> batch(batches[i]);
        // Groups of one picture stand side by side.
        html += batch.size() == 1 && shares[i] == 1 ? "<div>" : "<div class=\"wide\">";
        html += "<h3>" + badge(nameIn(severityNames, batch.front()->severity)) + markupText(batchTitle(batches[i]));
        if (batch.size() > 1) html += " <span class=\"soft\">&#215; " + std::to_string(batch.size()) + "</span>";
        html += "</h3>\n<div class=\"cards\">";
        for (const Problem* problem : batch.first(shares[i]))
            html += problemCard(baked, report, *problem);
        html += "</div>\n" + unpicturedHtml(batch.subspan(shares[i]), batch.front()->placed) + "</div>\n";
    }
    return html + "</div>\n";
}

HtmlReport::HtmlReport(const std::filesystem::path& target) : file_(target) {
    file_.write(pageStart);
}

void HtmlReport::add(const FileVerdict& verdict, const std::string& body) {
    file_.write("<section id=\"level-" + std::to_string(added_++) + "\">" +
                R"(<a class="top soft" href="#summary">All levels</a><h2>)" + verdictBadge(verdict) +
                markupText(verdict.file) + "</h2><p class=\"soft\">" + verdictDetail(verdict) + "</p>\n");
    file_.write(body);
    file_.write("</section>\n");
}

void HtmlReport::commit(const std::vector<FileVerdict>& verdicts) {
    // The summary is known last; the style sheet shows it first.
    file_.write("<header id=\"summary\"><h1>Cairn level report</h1><p>" + verdictsText(verdicts) + "</p><table>\n");
    for (const bool passed : {false, true})
        for (std::size_t i = 0; i < verdicts.size(); ++i)
            if (verdicts[i].passed == passed)
                file_.write(
                    tableRow(verdictBadge(verdicts[i]),
                             "<a href=\"#level-" + std::to_string(i) + "\">" + markupText(verdicts[i].file) + "</a>",
                             verdictDetail(verdicts[i])));
    file_.write("</table></header>\n</body></html>\n");
    file_.commit();
}

} // namespace cairn
