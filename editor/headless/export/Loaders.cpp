#include "editor/headless/export/Loaders.h"

#include "editor/headless/export/ExportTarget.h"
#include "engine/authoring/files/AtomicFile.h"
#include "engine/runtime/support/ReadFile.h"

#include <QFile>

#include <cairn/Types.h>

namespace cairn {

LoaderCopy copyLoader(const Loader& loader, const std::filesystem::path& exported, bool mayReplace) {
    QFile resource(QString(":/loaders/") + loader.fileName);
    if (!resource.open(QIODevice::ReadOnly)) throw FileError(loader.fileName, "", "this Cairn was built without it");
    const std::string ours = resource.readAll().toStdString();
    const std::filesystem::path target = loader.beside(exported);
    if (isTaken(target)) {
        // Git and editors change line endings and byte order marks, which is no change to the code.
        const auto code = [](std::string text) {
            text = decodeText(std::move(text));
            std::erase(text, '\r');
            return text;
        };
        std::error_code ignored;
        if (is_regular_file(target, ignored) && code(readBytes(target)) == code(ours)) return LoaderCopy::Current;
        if (!mayReplace) return LoaderCopy::Kept;
    }
    writeFile(target, ours);
    return LoaderCopy::Copied;
}

} // namespace cairn
