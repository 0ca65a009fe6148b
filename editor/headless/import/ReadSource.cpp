#include "editor/headless/import/ReadSource.h"

#include "engine/runtime/support/ReadFile.h"
#include "engine/runtime/support/Text.h"

#include <QCryptographicHash>
#include <QFile>

#include <cairn/Types.h>

namespace cairn {
namespace {

std::string digestOf(std::string_view bytes, const std::vector<std::filesystem::path>& others) {
    QCryptographicHash hash(QCryptographicHash::Sha1);
    // Git changes line endings between machines, which is no change to the source.
    const auto add = [&](QByteArray text) { hash.addData(text.replace("\r\n", "\n")); };
    add(QByteArray(bytes.data(), std::ssize(bytes)));
    for (const auto& other : others)
        if (QFile file(other); file.open(QIODevice::ReadOnly)) add(file.readAll());
    return hash.result().toHex().toStdString();
}

} // namespace

FileKind kindOf(const std::filesystem::path& file, std::string_view bytes) {
    const std::string ending = lowerCase(pathText(file.extension()));
    const auto endsIn = [&](std::string_view endings) { return std::ranges::count(splitWords(endings), ending) > 0; };
    if (ending == ".cairn") return FileKind::Level;
    if (bytes.starts_with("\x89PNG") || endsIn(".png .jpg .jpeg .bmp .gif .pbm .pgm .ppm .tif .tiff .webp"))
        return FileKind::Image;
    if (endsIn(".csv .tsv")) return FileKind::Csv;
    if (endsIn(".obj .gltf .glb .fbx")) return FileKind::Scene;
    if (endsIn(".tmx .tmj")) return FileKind::Tiled;
    if (endsIn(".ldtk .ldtkl")) return FileKind::Ldtk;

    const std::string decoded = decodeText(std::string(bytes));
    const std::string_view text = trimmed(decoded);
    const auto holds = [&](std::string_view word) { return text.find(word) != std::string_view::npos; };
    if (text.starts_with('<') && holds("<map")) return FileKind::Tiled;
    if (!text.starts_with('{'))
        return ending == ".map" || text.starts_with("type ") ? FileKind::MovingAi : FileKind::Level;
    if (holds("\"cairn-level\"") || holds("\"cairn-nav\"")) return FileKind::Level;
    if (holds("\"jsonVersion\"") || holds("\"layerInstances\"")) return FileKind::Ldtk;
    return holds("\"tilewidth\"") || holds("\"orientation\"") ? FileKind::Tiled : FileKind::Level;
}

LoadedSource readSource(const SourceRequest& request) {
    static const std::map<FileKind, Source (*)(const SourceRequest&)> readers{{FileKind::Tiled, readTiled},
                                                                              {FileKind::Ldtk, readLdtk},
                                                                              {FileKind::Image, readImage},
                                                                              {FileKind::Csv, readCsv},
                                                                              {FileKind::Scene, readScene}};
    if (request.bytes.empty()) throw FileError(pathText(request.file), "", "the file is empty");
    const FileKind kind = kindOf(request.file, request.bytes);
    if (!takesMapping(kind))
        throw FileError(pathText(request.file), "",
                        "this is not a Tiled map, an LDtk project, an image, CSV or a 3D scene");
    return asLoaded(readers.at(kind)(request), request, kind);
}

LoadedSource asLoaded(Source read, const SourceRequest& request, FileKind kind) {
    LoadedSource source{std::move(read), absolute(request.file).lexically_normal(), kind, {}};
    const QPointF offset = request.options.offset;
    if (source.toPixels) *source.toPixels *= QTransform::fromTranslate(offset.x(), offset.y());
    for (QPointF& pixel : source.markerPixels)
        pixel += offset;
    source.digest = digestOf(request.bytes, source.alsoRead);
    return source;
}

LoadedSource loadSource(const std::filesystem::path& file, const SourceOptions& options, bool wantsPictures,
                        const Progress& progress) {
    const std::string bytes = readBytes(file);
    return readSource({file, bytes, options, wantsPictures, progress});
}

} // namespace cairn
