#pragma once

// For tests and the fuzzer, which must get past a .cairnnav's checksums to reach the checks behind them.

#include "engine/runtime/support/Hash.h"

#include <cairn/Navigation.h>

#include <cstring>

namespace cairn::test {

/// Makes each part's checksum match its bytes again.
inline void reseal(std::string& file) {
    for (std::size_t start = 0; start + 4 <= file.size();) {
        std::uint32_t prefix = 0;
        std::memcpy(&prefix, &file[start], sizeof prefix);
        const std::size_t size = std::size_t{4} + prefix, next = (start + size + 8 + 15) / 16 * 16;
        if (next > file.size()) return;
        const std::uint64_t checksum = checksumOf(std::string_view(file).substr(start, size));
        std::memcpy(&file[next - 8], &checksum, sizeof checksum);
        start = next;
    }
}

inline Navigation navigationFrom(const std::string& bytes) {
    return Navigation::fromBytes(std::as_bytes(std::span(bytes)), {}, "level.cairnnav");
}

/// Asks every kind of question, and counts the answers that found something.
inline std::size_t askEverything(const Navigation& navigation) {
    const int right = navigation.width() - 1, bottom = navigation.height() - 1;
    const std::vector<Location> line{Place{0, 0}, Place{right, bottom}, Place{right / 2, 0, 0}, Place{0, bottom},
                                     Place{right, 0}};
    std::size_t found = 0;
    for (const std::string& agent : navigation.agents()) {
        const Navigator navigator = navigation.navigator(agent);
        for (const Doors& closed :
             {Doors(), navigation.layers().empty() ? Doors() : Doors{navigation.layers().back()}}) {
            for (const Location& from : line) {
                found += navigator.surfaceAt(from) ? 1 : 0;
                found += navigator.range(from, 60, closed).size();
                for (const Location& to : line)
                    found += navigator.findPath(from, to, {.closed = closed, .partial = true}).points.size();
            }
            found += navigator.validate(line, {.closed = closed, .loop = true}).points.size();
        }
    }
    return found;
}

} // namespace cairn::test
