#include "LiveLevel.h"

#include <iostream>
#include <utility>

namespace courier {

LiveLevel::LiveLevel(std::filesystem::path file)
    : file_(std::move(file)), written_(last_write_time(file_)), navigation_(cairn::Navigation::open(file_)) {}

bool LiveLevel::reloadIfChanged() {
    std::error_code error;
    const auto written = last_write_time(file_, error);
    if (error || written == std::exchange(written_, written)) return false;
    try {
        cairn::Navigation next = cairn::Navigation::open(file_);
        if (next.levelHash() == navigation_.levelHash()) return false;
        navigation_ = std::move(next);
        return true;
    } catch (const cairn::FileError& failure) {
        std::cout << "  keeping the old level: " << failure.what() << '\n';
        return false;
    }
}

} // namespace courier
