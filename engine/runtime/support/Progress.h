#pragma once

#include <exception>
#include <functional>

namespace cairn {

/// Told how far long work has come, from 0 to 1. It stops the work by throwing, usually `Cancelled`. May be empty.
using Progress = std::function<void(double)>;

struct Cancelled : std::exception {
    const char* what() const noexcept override { return "cancelled"; }
};

template <class Count>
void report(const Progress& progress, Count done, Count total) {
    if (progress) progress(total > 0 ? static_cast<double>(done) / static_cast<double>(total) : 1.0);
}

/// Maps the whole of one stage onto the stretch `from`..`to` of a longer job.
inline Progress stage(const Progress& progress, double from, double to) {
    if (!progress) return {};
    return [progress, from, to](double done) { progress(from + (to - from) * done); };
}

} // namespace cairn
