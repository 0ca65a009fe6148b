#pragma once

#include <QtGlobal>

#include <rapidcheck.h>

namespace cairn::test {

/// Checks a RapidCheck property, on the same cases every time unless RC_PARAMS says otherwise.
template <class Property>
bool holds(Property property) {
    if (!qEnvironmentVariableIsSet("RC_PARAMS")) qputenv("RC_PARAMS", "seed=1 max_success=400");
    return rc::check(property);
}

/// Both ends are included.
inline int anyOf(int lowest, int highest) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(lowest, highest + 1));
}

} // namespace cairn::test
