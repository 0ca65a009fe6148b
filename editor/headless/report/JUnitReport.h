#pragma once

#include "engine/authoring/checks/LevelReport.h"

namespace cairn {

/// One `testsuite` element.
struct JUnitSuite {
    std::string xml;
    std::size_t tests = 0;
    std::size_t failures = 0;
    std::size_t errors = 0;
    double seconds = 0;
};

/// A case for each route, each check and each batch of other problems. One fails just if the level does.
/// They are all judged together, so the first case, `opens`, has all the `seconds`.
JUnitSuite junitSuite(const std::string& file, const Level& level, const LevelReport& report, bool strict,
                      double seconds);
JUnitSuite unreadableSuite(const std::string& file, const std::string& error);
std::string junitDocument(const std::vector<JUnitSuite>& suites);

} // namespace cairn
