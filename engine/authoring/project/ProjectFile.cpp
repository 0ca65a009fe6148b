#include "engine/authoring/project/ProjectFile.h"

#include "engine/authoring/edit/definitions/Renames.h"
#include "engine/authoring/files/AtomicFile.h"
#include "engine/authoring/levelfile/FieldReader.h"
#include "engine/authoring/levelfile/FieldWriter.h"
#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/authoring/levelfile/Migration.h"
#include "engine/authoring/merge/Pairing.h"
#include "engine/runtime/support/ReadFile.h"

#include <algorithm>
#include <limits>
#include <set>
#include <utility>

namespace cairn {
namespace {

/// Returns the version.
int vetProjectHeader(const JsonField& root) {
    const JsonField format = root.require("format");
    if (format.text() != "cairn-project")
        format.fail("expected \"cairn-project\", but found " + excerpt(format.text()));
    const JsonField version = root.require("version");
    const int number = version.whole(1, std::numeric_limits<int>::max());
    if (number > projectFileVersion)
        version.fail("the file has version " + std::to_string(number) + ", but this Cairn reads up to " +
                     std::to_string(projectFileVersion) + "; get a newer Cairn");
    return number;
}

/// A name that was typed or pasted with a stray space must still match the levels'.
void tidyNames(Level& shared) {
    forEachDefinitionList(
        [&](const auto& items) {
            for (std::size_t index = 0; index < items.size(); ++index)
                renameDefinition(shared, items, index, tidyName(items[index].name));
        },
        shared);
}

/// The system would end a name at a NUL, and so use another file than the one that is named.
void vetProjectPath(const JsonField& field) {
    if (field.text() != printable(field.text())) field.fail("a file's name cannot hold a control character");
}

void vetProjectPaths(const JsonField& root) {
    for (const JsonField& level : root.list("levels")) {
        if (level.text().empty()) level.fail("a file's name cannot be empty");
        vetProjectPath(level);
    }
    if (const auto options = root.find("exportOptions"))
        if (const auto folder = options->find("folder")) vetProjectPath(*folder);
}

std::filesystem::path folderOfProject(const std::filesystem::path& file) {
    return absolute(file).lexically_normal().parent_path();
}

} // namespace

bool isProjectFile(const std::filesystem::path& file) {
    return lowerCase(pathText(file.extension())) == ".cairnproj";
}

Project parseProject(std::string_view text, const std::filesystem::path& file) {
    const std::string fileName = pathText(file);
    nlohmann::json document = parseJson(text, fileName);
    const JsonField root(document, fileName);
    // Its definitions are those of the level file's next version.
    migrateDocument(document, vetProjectHeader(root) + 1);
    Project project;
    project.name = pathText(file.filename());
    FieldReader(project.shared, fileName, {}).read(root, project);
    tidyNames(project.shared);
    giveIds(project.shared);
    vetProjectPaths(root);
    forEachText(project, Role::FileName, [&](std::string& name) {
        std::ranges::replace(name, '\\', '/');
        if (!name.empty()) name = genericPathText((folderOfProject(file) / pathFromUtf8(name)).lexically_normal());
    });
    addLevels(project, std::exchange(project.levels, {}));
    return project;
}

Project loadProject(const std::filesystem::path& file) {
    return parseProject(readText(file), file);
}

std::string projectText(Project project, const std::filesystem::path& file) {
    forEachText(project, Role::FileName, [&](std::string& name) {
        if (pathFromUtf8(name).is_absolute())
            name = genericPathText(pathFromUtf8(name).lexically_proximate(folderOfProject(file)));
    });
    std::string text;
    JsonWriter out([&](std::string_view piece) { text += piece; });
    out.beginObject(JsonWriter::Layout::Lines).member("format", "cairn-project").member("version", projectFileVersion);
    FieldWriter(out).members(project);
    out.end();
    return text;
}

void saveProject(const Project& project, const std::filesystem::path& file) {
    const std::string text = projectText(project, file);
    parseProject(text, file); // a file that could not be opened again must not replace one that can
    writeFile(file, text);
}

std::filesystem::path identityOfFile(const std::filesystem::path& file) {
    std::error_code error;
    const std::filesystem::path whole = absolute(file, error).lexically_normal();
    const std::filesystem::path real = weakly_canonical(whole, error);
    return error ? whole : real;
}

void addLevels(Project& project, const std::vector<std::string>& files) {
    std::set<std::filesystem::path> listed;
    for (const std::string& file : project.levels)
        listed.insert(identityOfFile(pathFromUtf8(file)));
    for (const std::string& file : files)
        if (listed.insert(identityOfFile(pathFromUtf8(file))).second) project.levels.push_back(file);
}

} // namespace cairn
