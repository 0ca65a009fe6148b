#include "engine/authoring/export/NavStamp.h"

#include "engine/runtime/navfile/NavJson.h"
#include "engine/runtime/navfile/binary/NavBinary.h"
#include "engine/runtime/support/ReadFile.h"
#include "engine/runtime/support/Text.h"

#include <nlohmann/json.hpp>

#include <fstream>

namespace cairn {
namespace {

/// Notes a few members of the outermost object and keeps nothing else, since the file may be hundreds of megabytes.
class StampReader final : public nlohmann::json::json_sax_t {
public:
    std::string format;
    std::string levelHash;
    std::uint64_t version = 0;
    bool hasGraphs = false;
    std::size_t faultAt = 0;

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t value) override {
        if (isAt("version")) version = value;
        return true;
    }
    bool string(string_t& value) override {
        if (isAt("format")) format = value;
        if (isAt("levelHash")) levelHash = value;
        return true;
    }
    bool key(string_t& name) override {
        key_ = name;
        return true;
    }
    bool start_object(std::size_t /*size*/) override { return ++depth_ > 0; }
    bool start_array(std::size_t /*size*/) override {
        hasGraphs = hasGraphs || isAt("graphs");
        return ++depth_ > 0;
    }
    bool end_object() override { return depth_-- > 0; }
    bool end_array() override { return depth_-- > 0; }
    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& /*error*/) override {
        faultAt = position;
        return false;
    }

private:
    bool isAt(std::string_view name) const { return depth_ == 1 && key_ == name; }

    std::size_t depth_ = 0;
    std::string key_;
};

std::string readJsonStamp(const std::filesystem::path& file) {
    std::ifstream stream = openToRead(file);
    StampReader reader;
    if (!nlohmann::json::sax_parse(stream, &reader))
        throw FileError(pathText(file), "byte " + std::to_string(reader.faultAt),
                        stream.peek() == EOF ? "the file ends too soon; it may be cut off" : "not valid JSON");
    if (reader.format == "cairn-nav" && reader.version > navJsonVersion)
        throw FileError(pathText(file), "version",
                        "the file has version " + std::to_string(reader.version) + ", but this Cairn reads up to " +
                            std::to_string(navJsonVersion) + "; get a newer Cairn");
    if (reader.format != "cairn-nav" || !reader.hasGraphs)
        throw FileError(pathText(file), "", "this is not a navigation file");
    return reader.levelHash;
}

} // namespace

std::string readNavStamp(const std::filesystem::path& file) {
    if (lowerCase(pathText(file.extension())) == ".json") return readJsonStamp(file);
    return loadNavBinary(file).levelHash;
}

bool startsAsNavFile(const std::filesystem::path& file) {
    std::error_code ignored;
    if (!is_regular_file(file, ignored)) return false;
    std::string start(256, '\0');
    std::ifstream stream(file, std::ios::binary);
    start.resize(static_cast<std::size_t>(stream.read(start.data(), std::ssize(start)).gcount()));
    if (startsAsNavBinary(start)) return true;
    StampReader reader;
    nlohmann::json::sax_parse(start, &reader);
    return reader.format == "cairn-nav";
}

} // namespace cairn
