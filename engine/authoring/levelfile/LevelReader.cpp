#include "engine/authoring/level/Identity.h"
#include "engine/authoring/levelfile/BarrierList.h"
#include "engine/authoring/levelfile/FieldReader.h"
#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/authoring/levelfile/Migration.h"
#include "engine/runtime/support/JsonDocument.h"
#include "engine/runtime/support/ReadFile.h"

namespace cairn {
namespace {

int versionOf(const JsonField& root) {
    const JsonField format = root.require("format");
    if (format.text() == "cairn-nav")
        root.fail("this is an exported navigation file; open the level that it came from");
    if (format.text() == "cairn-project") root.fail("this is a project; name one of its levels");
    if (format.text() != "cairn-level") format.fail("expected \"cairn-level\", but found " + excerpt(format.text()));
    const JsonField version = root.require("version");
    const int number = version.whole(1, std::numeric_limits<int>::max());
    if (number > levelFileVersion)
        version.fail("the file has version " + std::to_string(number) + ", but this Cairn reads up to " +
                     std::to_string(levelFileVersion) + "; get a newer Cairn");
    return number;
}

} // namespace

Level parseLevel(std::string_view text, const std::string& fileName, const Progress& progress) {
    const LiftedBarriers lifted = liftBarriers(text).value_or(LiftedBarriers{});
    nlohmann::json document;
    try {
        document = parseJson(lifted.texts.empty() ? text : lifted.rest, fileName);
    } catch (const FileError&) {
        if (!lifted.texts.empty()) parseJson(text, fileName); // which gives the true line
        throw;
    }
    const JsonField root(document, fileName);
    const int version = versionOf(root);
    migrateDocument(document, version);
    Level level;
    FieldReader(level, fileName, progress, lifted.texts).read(root, level);
    giveIds(level);
    migrateLevel(level, version);
    return level;
}

void resolveReferences(Level& level, const std::filesystem::path& file) {
    forEachText(level, Role::FileName, [&](std::string& reference) {
        std::ranges::replace(reference, '\\', '/');
        if (!reference.empty())
            reference = genericPathText((absolute(file).parent_path() / pathFromUtf8(reference)).lexically_normal());
    });
}

Level loadLevel(const std::filesystem::path& file, const Progress& progress) {
    Level level = parseLevel(readText(file), pathText(file), progress);
    resolveReferences(level, file);
    return level;
}

} // namespace cairn
