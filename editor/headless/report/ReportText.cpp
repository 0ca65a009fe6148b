#include "editor/headless/report/ReportText.h"

#include "engine/runtime/support/Text.h"

#include <QString>

namespace cairn {
namespace {

QString harmless(std::string_view text) {
    QString result = QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
    for (QChar& character : result) {
        const char16_t code = character.unicode();
        const bool reorders = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
        if (character.category() == QChar::Other_Control || reorders || code >= 0xFFFE) character = u'?';
    }
    return result;
}

} // namespace

std::string plainText(std::string_view text) {
    return harmless(text).toStdString();
}

std::string markupText(std::string_view text) {
    return harmless(text).toHtmlEscaped().toStdString();
}

std::vector<ProblemBatch> batchesOf(const LevelReport& report) {
    std::vector<ProblemBatch> batches;
    std::map<std::tuple<Severity, bool, std::string_view, std::string_view>, std::size_t> positions;
    for (const Problem& problem : report.problems) {
        const auto [entry, isNew] =
            positions.try_emplace({problem.severity, problem.intended, problem.kind, problem.agent}, batches.size());
        if (isNew) batches.emplace_back();
        batches[entry->second].push_back(&problem);
    }
    return batches;
}

std::string batchTitle(const ProblemBatch& batch) {
    const Problem& first = *batch.front();
    return (first.intended ? "intended " : "") + first.kind + (first.agent.empty() ? "" : " (" + first.agent + ")");
}

std::string problemLine(const Problem& problem) {
    if (problem.intended) return problem.message + " (intended)";
    return problem.fix ? problem.message + " (fix: " + problem.fix->label + ")" : problem.message;
}

std::string tallyText(std::size_t errors, std::size_t warnings) {
    return counted(errors, "error") + ", " + counted(warnings, "warning");
}

} // namespace cairn
