#pragma once

#include <QTemporaryDir>

#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>

namespace cairn::test {

/// A folder for one test's files, removed afterwards.
class Scratch {
public:
    std::filesystem::path path() const { return folder_.path().toStdU16String(); }
    std::filesystem::path operator/(const std::string& name) const { return path() / name; }

    void write(const std::string& name, const std::string& bytes) const {
        std::ofstream(*this / name, std::ios::binary) << bytes;
    }
    std::string read(const std::string& name) const {
        std::ostringstream bytes;
        bytes << std::ifstream(*this / name, std::ios::binary).rdbuf();
        return bytes.str();
    }
    /// Hidden files too.
    std::set<std::string> names() const {
        std::set<std::string> found;
        for (const auto& entry : std::filesystem::directory_iterator(path()))
            found.insert(entry.path().filename().string());
        return found;
    }

private:
    QTemporaryDir folder_;
};

} // namespace cairn::test
