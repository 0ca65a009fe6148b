#pragma once

#include <stdexcept>
#include <string>

namespace cairn {

/// A file that cannot be read, understood or written. The message reads "file: place: cause".
class FileError : public std::runtime_error {
public:
    FileError(const std::string& file, const std::string& place, const std::string& cause)
        : std::runtime_error(file + ": " + (place.empty() ? "" : place + ": ") + cause) {}
};

} // namespace cairn
