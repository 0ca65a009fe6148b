#pragma once

#include "engine/authoring/checks/LevelReport.h"

namespace cairn::cli {

/// One line. It has a `file` key unless `file` is empty.
std::string reportJson(const std::string& file, const Level& level, const LevelReport& report);
std::string unreadableJson(const std::string& file, const std::string& error);
/// For people. Unless `all`, a long run of like warnings or notes is cut short.
std::string reportLines(const Level& level, const LevelReport& report, bool all);

} // namespace cairn::cli
