#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/runtime/navfile/binary/PackedPage.h"
#include "engine/runtime/support/ReadFile.h"
#include "tests/engine/oracles/Exports.h"
#include "tests/support/NavBytes.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

#include <QRegularExpression>
#include <QtEndian>

namespace cairn::test {

class DamagedNavFileTest : public QObject {
    Q_OBJECT

    static QString errorOf(const std::string& bytes) {
        try {
            readBack(bytes);
        } catch (const FileError& error) {
            return error.what();
        }
        return "no error";
    }

    /// Swaps the first stretch of bytes that equals `was`, and keeps the checksums true.
    template <class Value>
    static std::string forged(std::string bytes, const Value& was, const Value& now) {
        const auto view = [](const Value& value) {
            return std::string_view(reinterpret_cast<const char*>(&value), sizeof value);
        };
        bytes.replace(bytes.find(view(was)), sizeof now, view(now));
        reseal(bytes);
        return bytes;
    }

    static std::string smallFile() { return bytesOf(exportOf(levelFromRows({"0 0g 0w", "0 0 _"}))); }

private slots:
    void everyChangedByteIsNoticed() {
        std::string bytes = smallFile();
        QCOMPARE(errorOf(bytes), "no error");
        for (std::size_t at = 0; at < bytes.size(); ++at) {
            bytes[at] ^= static_cast<char>(1 << at % 8);
            QVERIFY2(errorOf(bytes).startsWith("level.cairnnav: "), qPrintable(QString::number(at)));
            bytes[at] ^= static_cast<char>(1 << at % 8);
        }
    }

    void everyCutIsNoticed() {
        const std::string bytes = smallFile();
        for (std::size_t size = 0; size < bytes.size(); ++size)
            QVERIFY2(errorOf(bytes.substr(0, size)).startsWith("level.cairnnav: "), qPrintable(QString::number(size)));
        QVERIFY(errorOf(bytes.substr(0, bytes.size() - 100))
                    .contains(QRegularExpression(
                        "the graph of \"agent\", at byte \\d+: it needs \\d+ bytes, but the file ends after \\d+")));
        QVERIFY(errorOf(bytes + "abc").contains("3 more bytes"));
    }

    void otherFilesAreNamed() {
        QCOMPARE(errorOf(""), "level.cairnnav: the file is empty");
        QVERIFY(errorOf(levelText(flatLevel(2, 2))).contains("this is JSON"));
        QVERIFY(errorOf("version https://git-lfs.github.com/spec/v1\n").contains("git lfs pull"));
        QVERIFY(errorOf(std::string(500, '\x7F')).contains("not a .cairnnav file"));
    }

    void aNewerVersionSaysSo() {
        // Nothing but the mark and the version, as if all else had changed.
        const std::array<std::uint32_t, 7> words{24, 16, 0x56414E43, 0x00080006, 4, 8, 4};
        QCOMPARE(errorOf({reinterpret_cast<const char*>(words.data()), sizeof words}),
                 "level.cairnnav: version: the file has version 4, but this Cairn reads up to 3; get a newer Cairn, or "
                 "export the level again");
    }

    void forgedMovesAreRefused() {
        const PackedMove down{.down = 1, .length = sideLength};
        const QRegularExpression nowhere(R"(floor 0 of \(\d, 0\) has an edge that leads to no node)");
        const auto errorWith = [&](int x, int y, int up, int kind = 0) {
            return errorOf(forged(smallFile(), down,
                                  {static_cast<std::int16_t>(x), static_cast<std::int16_t>(y),
                                   static_cast<std::int16_t>(up), static_cast<MoveKind>(kind)}));
        };
        QCOMPARE(errorWith(0, 1, 0), "no error");
        for (const auto& [x, y, up] : std::vector<std::array<int, 3>>{
                 {40, 0, 0}, {9, 0, 0}, {-1, 0, 0}, {0, -32768, 0}, {0, 1, 15}, {0, 1, -1}, {2, 0, 0}, {2, 1, 0}})
            QVERIFY(errorWith(x, y, up).contains(nowhere));
        QVERIFY(errorWith(0, 1, 0, 7).contains("unknown kind"));
        QVERIFY(errorWith(0, 0, 0).contains("no way back"));
    }

    void anOlderFileMayNotLeadToAPageThatIsNotThere() {
        const std::string file = readBytes(sourceFile("tests/data/version-2.cairnnav"));
        const NavSet set = readBack(file);
        const Edge edge = set.graphs[0]->parts().chunks[0]->floors[0].allEdges().front();
        QVERIFY(errorOf(forged(file, edge, Edge(nodeId({0, 832}, 0), MoveKind::Jump, false, sideLength)))
                    .contains("has an edge that leads to no node"));
    }

    void forgedSurfacesAreRefused() {
        const auto errorWith = [&](NavSurface first) {
            NavSet set = exportOf(levelFromRows({"0 0"}));
            NavGraph::Parts parts = set.graphs[0]->parts();
            const NavPage& page = parts.chunks[0]->floors[0];
            NavPageData data;
            data.layerSets = {0};
            for (std::size_t cell = 0; cell < chunkCells; ++cell) {
                std::ranges::copy(page.edgesOf(cell), std::back_inserter(data.edges));
                data.endCell(cell == 0 ? first : page.surface(cell));
            }
            parts.chunks[0] = std::make_shared<const NavChunk>(std::vector{NavPage::owning(data)});
            set.graphs[0] = std::make_shared<const NavGraph>(parts);
            return errorOf(bytesOf(set));
        };
        QCOMPARE(errorWith({500, {}, 0, Footing::Stands}), "no error");
        QVERIFY(errorWith({500, {}, 9, Footing::Stands}).contains("layers are out of range"));
        QVERIFY(errorWith({-5000, {}, 0, Footing::Stands}).contains("penalty"));
        QVERIFY(errorWith({0, {}, 0, Footing::LowCeiling}).contains("nobody can stand there"));
    }

    void aFileCannotUnpackToMoreThanItSaysOrALevelHas() {
        const std::string file = bytesOf(exportOf(flatLevel(9, 9, Shape::Square4)));
        constexpr std::uint64_t edges = 4 * 9 * 8;
        QVERIFY(errorOf(forged(file, edges, edges - 1)).contains("more edges than it says"));
        QVERIFY(errorOf(forged(file, edges, edges + 1)).contains("fewer edges than it says"));
        QVERIFY(errorOf(forged(file, edges, std::uint64_t{1} << 30)).contains("than a level of its size can have"));
    }

    void manyGraphsCannotUnpackPastTheLimit() {
        Level level = flatLevel(9, 9, Shape::Square4);
        level.agents[0].mobility.leap = maxLeap;
        NavSet set = exportOf(level);
        for (NavGraph::Parts parts = set.graphs[0]->parts(); set.graphs.size() < 2000;) {
            parts.agent = std::to_string(set.graphs.size());
            set.graphs.push_back(std::make_shared<const NavGraph>(parts));
        }
        // Each claims a little less than its level could have. Unpacking the first would show that it does not.
        const std::string whole = forged<std::uint64_t>(bytesOf(set), 4 * 9 * 8, 1'100'000);
        const auto partAt = [&](std::size_t at) {
            return whole.substr(at, (4 + qFromLittleEndian<quint32>(&whole[at]) + 8 + 15) / 16 * 16);
        };
        std::string bytes = partAt(0);
        const std::string graph = partAt(bytes.size());
        for (std::size_t count = 0; count < set.graphs.size(); ++count)
            bytes += graph;
        const QString error = errorOf(bytes);
        QVERIFY2(error.contains("it would unpack past the limit of 200000000 surfaces"), qPrintable(error));
    }

    void aForgedFileIsRefusedOrHarmless_data() { addSeeds(8); }
    void aForgedFileIsRefusedOrHarmless() {
        QFETCH(int, seed);
        Level level = randomLevel(seed, 18, 5);
        level.agents[1].exported = false;
        level.routes.push_back({"round", {}, {{{0, 0}, {17, 4}, {9, 0}}, true, 9, 9, true}});
        const std::string whole =
            seed % 4 == 0 ? readBytes(sourceFile("tests/data/version-2.cairnnav")) : bytesOf(exportOf(level));
        // Most of a small file of version 2 is the zeros of cells off the map, where a change would teach little.
        std::vector<std::size_t> telling;
        for (std::size_t at = 8; at < whole.size(); at += 4)
            if (whole.compare(at, 4, whole, at - 4, 4) != 0) telling.push_back(at);
        Random random(seed);
        int refused = 0, answered = 0;
        for (int round = 0; round < 300; ++round) {
            std::string bytes = whole;
            if (const std::size_t at = random.pick(telling); random.chance(50))
                bytes[at + random.between(0, 3)] ^= static_cast<char>(1 << random.between(0, 7));
            else
                bytes.replace(at, 4, whole, random.pick(telling), 4);
            reseal(bytes);
            try {
                answered += askEverything(navigationFrom(bytes)) > 0 ? 1 : 0;
            } catch (const FileError&) {
                ++refused;
            }
        }
        QVERIFY(refused > 0 && answered > 0);
        QCOMPARE(refused + answered, 300);
    }
};

CAIRN_TEST(DamagedNavFileTest);

} // namespace cairn::test

#include "DamagedNavFileTest.moc"
