#include "engine/runtime/navfile/binary/NavBinary.h"

#include "engine/runtime/navfile/binary/OverviewPart.h"
#include "engine/runtime/navfile/binary/PackedGraph.h"
#include "engine/runtime/navfile/binary/PlainGraph.h"
#include "engine/runtime/support/LargeArray.h"
#include "engine/runtime/support/ReadFile.h"
#include "engine/runtime/support/Text.h"

#include <cstring>
#include <fstream>

namespace cairn {
namespace {

void refuseOtherFiles(std::string_view bytes, const std::string& fileName) {
    if (startsWithPart(bytes)) return;
    const auto fail = [&](const std::string& cause) { return FileError(fileName, "", cause); };
    if (bytes.empty()) throw fail("the file is empty");
    if (bytes.starts_with("version https://git-lfs"))
        throw fail("this is a Git LFS pointer, not the file itself; run git lfs pull");
    if (trimmed(bytes.substr(0, 64)).starts_with('{'))
        throw fail("this is JSON, not a .cairnnav file; make one with: cairn export LEVEL -o FILE.cairnnav");
    throw FileError(fileName, "byte 8", "this is not a .cairnnav file: the mark \"CNAV\" is missing");
}

constexpr std::uint32_t firstPackedVersion = 3;

/// Leaves `part` and `partName` at the part in which it finds a fault.
NavSet readParts(PartReader& part, const std::shared_ptr<const void>& storage, std::string& partName) {
    const bool isPacked = part.claimedVersion() >= firstPackedVersion;
    part.advance();
    StoredOverview overview = readOverviewPart(part);
    const auto graphName = [](const StoredAgent& agent) { return "the graph of " + excerpt(agent.parts.agent); };

    // All checksums and sizes come first, so that nothing is unpacked from a file that is cut off or too large.
    std::vector<PartReader> graphParts;
    UnpackedSize size;
    for (const StoredAgent& agent : overview.agents) {
        partName = graphName(agent);
        part.advance();
        graphParts.push_back(part);
        if (isPacked) measurePackedGraph(part, agent.parts, size);
        if (!agent.hasTables) continue;
        partName = "the search tables of " + excerpt(agent.parts.agent);
        part.advance();
    }
    if (part.bytesLeft() > 0)
        throw Damage("the file should end after it, but has " + counted(part.bytesLeft(), "more byte"));

    std::vector<NavGraphPtr>& graphs = overview.set.graphs;
    for (StoredAgent& agent : overview.agents) {
        partName = graphName(agent);
        part = graphParts[graphs.size()];
        agent.parts.layers = overview.layers;
        graphs.push_back(isPacked ? readPackedGraph(part, std::move(agent.parts), graphs)
                                  : readPlainGraph(part, std::move(agent.parts), storage));
    }
    return std::move(overview.set);
}

FileError tooLargeToOpen(const std::string& fileName) {
    return {fileName, "", "there is not enough memory to open it"};
}

} // namespace

void writeNavBinary(const NavSet& set, const JsonWriter::Sink& sink, const Progress& progress) {
    writeOverviewPart(set, sink);
    writePackedGraphs(set.graphs, sink, progress);
}

NavSet readNavBinary(std::string_view bytes, std::shared_ptr<const void> owner, const std::string& fileName) {
    refuseOtherFiles(bytes, fileName);
    if (!owner || reinterpret_cast<std::uintptr_t>(bytes.data()) % partAlignment != 0) {
        const std::shared_ptr<void> copy = allocateLarge(bytes.size());
        bytes = {static_cast<const char*>(std::memcpy(copy.get(), bytes.data(), bytes.size())), bytes.size()};
        owner = copy;
    }
    PartReader part(bytes);
    if (const std::uint32_t version = part.claimedVersion(); version > navBinaryVersion)
        throw FileError(fileName, "version",
                        "the file has version " + std::to_string(version) + ", but this Cairn reads up to " +
                            std::to_string(navBinaryVersion) + "; get a newer Cairn, or export the level again");
    std::string partName = "the overview";
    try {
        return readParts(part, owner, partName);
    } catch (const Damage& damage) {
        throw FileError(fileName, partName + ", at byte " + std::to_string(part.offset()),
                        std::string(damage.what()) + "; the file is damaged, so export the level again");
    } catch (const std::bad_alloc&) {
        throw tooLargeToOpen(fileName);
    }
}

NavSet loadNavBinary(const std::filesystem::path& file) {
    try {
        const HeldBytes held = readInPlace(file);
        return readNavBinary(held.bytes, held.owner, pathText(file));
    } catch (const std::bad_alloc&) {
        throw tooLargeToOpen(pathText(file));
    }
}

bool startsAsNavBinary(std::string_view bytes) {
    return startsWithPart(bytes);
}

bool isNamedAsNavBinary(const std::filesystem::path& file) {
    const std::string name = lowerCase(pathText(file.filename()));
    return name.ends_with(".cairnnav") || name.ends_with(unityNavEnding);
}

bool isNavBinary(const std::filesystem::path& file) {
    if (isNamedAsNavBinary(file)) return true;
    // A look into a pipe would take its first bytes away.
    if (std::error_code ignored; !is_regular_file(file, ignored)) return false;
    std::array<char, 12> start{};
    std::ifstream(file, std::ios::binary).read(start.data(), start.size());
    return startsWithPart({start.data(), start.size()});
}

} // namespace cairn
