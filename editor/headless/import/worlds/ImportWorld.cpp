#include "editor/headless/import/worlds/ImportWorld.h"

#include "editor/headless/import/Reimport.h"
#include "editor/headless/import/WallChoices.h"
#include "editor/headless/import/grids/Ldtk.h"
#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/runtime/support/ReadFile.h"
#include "engine/runtime/support/Text.h"

#include <QDir>
#include <QRegularExpression>

#include <cairn/Types.h>

namespace cairn {
namespace {

struct WorldPart {
    std::string name;
    std::filesystem::path file;
    std::string level = {}; ///< of an LDtk project
    QPointF offset = {};
};

QPointF worldPair(const JsonField& field, const std::string& keyOfX, const std::string& keyOfY, QPointF pair = {}) {
    field.read(keyOfX, pair.rx(), -farthestOffset, farthestOffset);
    field.read(keyOfY, pair.ry(), -farthestOffset, farthestOffset);
    return pair;
}

/// As in Tiled, a pattern is tried on the name of each file beside the world.
void addMatchingMaps(std::vector<WorldPart>& parts, const JsonField& pattern, const std::filesystem::path& world) {
    const JsonField text = pattern.require("regexp");
    const QRegularExpression expression(QString::fromStdString(text.text()));
    if (!expression.isValid()) text.fail("this is no regular expression: " + expression.errorString().toStdString());
    if (expression.captureCount() != 2) text.fail("a pattern needs two groups in brackets, for x and y");
    const QPointF step = worldPair(pattern, "multiplierX", "multiplierY", {1, 1});
    const QPointF first = worldPair(pattern, "offsetX", "offsetY");
    for (const QString& name : QDir(absolute(world).parent_path()).entryList(QDir::Files, QDir::Name)) {
        const auto match = expression.match(name);
        const auto file = (world.parent_path() / pathFromUtf8(name.toStdString())).lexically_normal();
        if (!match.hasMatch() || name.endsWith(".cairn") || std::ranges::count(parts, file, &WorldPart::file) > 0)
            continue;
        const QPointF at = first + QPointF(match.captured(1).toInt() * step.x(), match.captured(2).toInt() * step.y());
        if (std::max(std::abs(at.x()), std::abs(at.y())) > farthestOffset)
            pattern.fail("it puts " + excerpt(name.toStdString()) + " too far away");
        parts.push_back({name.toStdString(), file, "", at});
    }
}

std::vector<WorldPart> partsOfWorld(const std::filesystem::path& world, const JsonField& root) {
    std::vector<WorldPart> parts;
    if (isTiledWorld(world)) {
        for (const JsonField& map : root.list("maps")) {
            const std::string name = map.require("fileName").text();
            parts.push_back({name, ldtkReference(world, name).lexically_normal(), "", worldPair(map, "x", "y")});
        }
        for (const JsonField& pattern : root.list("patterns"))
            addMatchingMaps(parts, pattern, world);
    } else {
        for (const std::string& name : ldtkLevelNames(root))
            parts.push_back({name, world, name});
    }
    if (parts.empty()) root.fail("there is no map or level in this world");
    return parts;
}

/// A name that every system accepts for a file, and that cannot lead out of the folder.
QString safeStem(const WorldPart& part) {
    static const QRegularExpression unsafe(R"([^\p{L}\p{M}\p{N}_ .-]|^[ .-])");
    static const QRegularExpression device(R"(^(con|prn|aux|nul|com\d|lpt\d) *(\.|$))",
                                           QRegularExpression::CaseInsensitiveOption);
    constexpr int longest = 60;
    QString stem = QString::fromStdString(part.level.empty() ? pathText(part.file.stem()) : part.level);
    stem = QString::fromUtf8(stem.left(longest).toUtf8()).replace(unsafe, "_");
    return stem.isEmpty() || stem.contains(device) ? "_" + stem : stem;
}

using PartReader = std::function<LoadedSource(const WorldPart&, const SourceOptions&, const Progress&)>;

Review reimported(Level& level, const LoadedSource& source, const Mapping& mapping, std::vector<std::string>& notes,
                  const Progress& progress) {
    Level before = level;
    MergeReport merged = reimportLevel(level, source, mapping, notes, progress);
    return reviewOf(std::move(before), level, std::move(merged));
}

class WorldImporter {
public:
    WorldImporter(std::filesystem::path folder, const Mapping& mapping, bool hasOnePart, WorldOptions options)
        : folder_(std::move(folder)), mapping_(mapping), hasOnePart_(hasOnePart), options_(options) {}

    WorldLevel importPart(const WorldPart& part, const PartReader& read, const Progress& progress) {
        WorldLevel result{part.name, {}};
        try {
            std::optional<Level> level = claimFile(part, result);
            Mapping mapping = level ? laidOver(rememberedMapping(*level)) : mapping_;
            mapping.options.level = part.level;
            mapping.options.offset = part.offset;
            const LoadedSource source = read(part, mapping.options, stage(progress, 0, 0.5));
            const bool isKnown = level.has_value();
            if (level)
                result.review = reimported(*level, source, mapping, result.notes, stage(progress, 0.5, 0.9));
            else
                level = importLevel(source, mapping, result.notes, stage(progress, 0.5, 0.9));
            if (options_.showsArt && !isKnown) level->backdrop = Backdrop{};
            if (!options_.dryRun) saveLevel(*level, result.file, stage(progress, 0.9, 1));
            result.wasReimported = isKnown;
            result.alarm = wallAlarm(source, *level);
            result.clues = source.clues;
        } catch (const FileError& error) {
            result.error = error.what();
        } catch (const WhichLevel& error) {
            result.error = error.what();
        } catch (const WhereDidItGrow& error) {
            result.error = std::string(error.what()) + "; re-import its level alone, to say where";
        } catch (const std::bad_alloc&) {
            result.error = pathText(part.file) + ": there is not enough memory to import it";
        }
        return result;
    }

private:
    /// Chooses the first name that is free or is this part's already, and gives the level that is there.
    std::optional<Level> claimFile(const WorldPart& part, WorldLevel& result) {
        const QString stem = safeStem(part);
        for (int number = 1;; ++number) {
            const QString name = stem + (number > 1 ? "-" + QString::number(number) : QString()) + ".cairn";
            if (claimed_.contains(name.toCaseFolded())) continue;
            result.file = folder_ / pathFromUtf8(name.toStdString());
            std::error_code error;
            const bool isFree = !exists(symlink_status(result.file, error));
            std::optional<Level> level = isFree ? std::nullopt : levelFrom(part, result.file);
            if (isFree || level) {
                claimed_.insert(name.toCaseFolded());
                return level;
            }
            result.notes.push_back("Left " + excerpt(name.toStdString()) +
                                   " as it is, since it is not a readable level from this map.");
        }
    }

    std::optional<Level> levelFrom(const WorldPart& part, const std::filesystem::path& file) const {
        try {
            Level level = loadLevel(file);
            return cameFrom(level, part.file, hasOnePart_ ? "" : part.level) ? std::optional(std::move(level))
                                                                             : std::nullopt;
        } catch (const FileError&) {
            return std::nullopt;
        }
    }

    Mapping laidOver(Mapping remembered) const {
        if (!mapping_.layers.empty() || !mapping_.values.empty()) {
            remembered.layers = mapping_.layers;
            remembered.values = mapping_.values;
        }
        for (const auto& [name, isWall] : mapping_.options.walls)
            chooseWall(remembered.options, name, isWall);
        return remembered;
    }

    std::filesystem::path folder_;
    const Mapping& mapping_;
    bool hasOnePart_;
    WorldOptions options_;
    std::set<QString> claimed_; ///< without case, as on Windows and macOS
};

} // namespace

bool isTiledWorld(const std::filesystem::path& file) {
    return lowerCase(pathText(file.extension())) == ".world";
}

std::vector<WorldLevel> importWorld(const std::filesystem::path& world, const std::filesystem::path& folder,
                                    const Mapping& mapping, const Progress& progress, WorldOptions options) {
    const std::string fileName = pathText(world), bytes = readBytes(world);
    if (!isTiledWorld(world) && kindOf(world, bytes) != FileKind::Ldtk)
        throw FileError(fileName, "", "only a Tiled world or an LDtk project imports into a folder");
    const nlohmann::json document = parseJson(decodeText(bytes), fileName);
    const JsonField root(document, fileName);
    const std::vector<WorldPart> parts = partsOfWorld(world, root);
    const PartReader read = [&](const WorldPart& part, const SourceOptions& how, const Progress& reading) {
        if (isTiledWorld(world)) return loadSource(part.file, how, false, reading);
        const SourceRequest request{world, bytes, how, false, reading};
        return asLoaded(readLdtkProject(request, root), request, FileKind::Ldtk);
    };
    std::error_code error;
    if (!options.dryRun) create_directories(folder, error);
    if (error) throw FileError(pathText(folder), "", "the folder cannot be made: " + error.message());
    WorldImporter importer(folder, mapping, parts.size() == 1, options);
    std::vector<WorldLevel> levels;
    const double share = 1 / static_cast<double>(parts.size());
    for (const WorldPart& part : parts) {
        report(progress, levels.size(), parts.size());
        const double done = share * static_cast<double>(levels.size());
        levels.push_back(importer.importPart(part, read, stage(progress, done, done + share)));
    }
    return levels;
}

} // namespace cairn
