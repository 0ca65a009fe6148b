#include "editor/headless/import/MovingAi.h"
#include "editor/headless/import/Source.h"
#include "editor/headless/import/queries/QueryFile.h"
#include "engine/authoring/export/Export.h"
#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/runtime/navfile/NavJson.h"
#include "engine/runtime/navfile/binary/NavBinary.h"
#include "engine/runtime/support/ReadFile.h"

#include <QtGlobal>

#include <cairn/Types.h>

namespace cairn {
namespace {

/// What a mapping relies on.
void checkSource(const Source& source) {
    const std::size_t cells = source.grid.bounds().area();
    if (cells == 0 || (!source.heights.empty() && source.heights.size() != cells)) qFatal("the size is wrong");
    for (const auto& plane : source.planes)
        if (plane.size() != cells || std::ranges::max(plane) > source.values.size()) qFatal("a plane is wrong");
}

/// Whatever opens must also bake, be judged, and give a navigation file that loads.
void checkAndExport(const Level& level) {
    constexpr std::size_t mostCells = 4000;
    if (level.grid.bounds().area() * level.agents.size() > mostCells) return;
    const BakedLevel baked = bakeAll(std::make_shared<const Level>(level));
    const NavSet set = navSetOf(baked, checkLevel(baked));
    if (set.graphs.empty()) return;
    writeNavJson(set, [](std::string_view /*piece*/) {});
    std::string bytes;
    writeNavBinary(set, [&](std::string_view piece) { bytes += piece; });
    try {
        readNavBinary(bytes, {}, "export");
    } catch (const FileError& error) {
        qFatal("%s", error.what());
    }
}

void parseAs(char kind, std::string_view bytes) {
    const auto text = [&] { return decodeText(std::string(bytes)); };
    SourceRequest request{"no-such-folder/input", bytes};
    switch (kind) {
    case 'L': checkAndExport(parseLevel(text(), "input")); break;
    case 'M': parseMovingAiMap(text(), "input"); break;
    case 'Q': parseQueries(text(), "input"); break;
    case 'T': checkSource(readTiled(request)); break;
    case 'C': checkSource(readCsv(request)); break;
    case 'H':
        request.options = {.heightScale = 2.5, .shape = Shape::HexEvenQ, .size = std::pair(5, 3)};
        checkSource(readCsv(request));
        break;
    case 'D':
        request.options.level = "Yard";
        checkSource(readLdtk(request));
        break;
    case 'I':
        // Netpbm only: the other decoders are not ours to test, and this one reaches all of our code.
        request.options.size = std::pair(4, 4);
        if (bytes.starts_with('P')) checkSource(readImage(request));
        break;
    default: break;
    }
}

} // namespace
} // namespace cairn

/// The first byte picks the parser. Anything but a result or a message for the user is a fault.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view input(reinterpret_cast<const char*>(data), size);
    try {
        if (!input.empty()) cairn::parseAs(input[0], input.substr(1));
    } catch (const cairn::FileError&) {
    } catch (const cairn::WhichLevel&) {
    }
    return 0;
}
