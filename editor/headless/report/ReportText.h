#pragma once

#include "engine/authoring/checks/LevelReport.h"

namespace cairn {

/// Valid UTF-8 on one line, with "?" for all that could steer a terminal, reorder a line or break an XML parser.
std::string plainText(std::string_view text);
/// `plainText`, escaped for the text or a quoted attribute of HTML or XML.
std::string markupText(std::string_view text);

/// Problems of one kind, severity and agent. It is never empty, and points into the report.
using ProblemBatch = std::vector<const Problem*>;
/// In the report's order, so the worst come first.
std::vector<ProblemBatch> batchesOf(const LevelReport& report);
/// "trap (guard)". It holds the user's text.
std::string batchTitle(const ProblemBatch& batch);
/// The message, with whether it is intended and how to fix it. It holds the user's text.
std::string problemLine(const Problem& problem);

/// "1 error, 2 warnings"
std::string tallyText(std::size_t errors, std::size_t warnings);

} // namespace cairn
