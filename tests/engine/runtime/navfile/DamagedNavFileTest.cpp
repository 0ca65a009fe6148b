#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/runtime/support/ReadFile.h"
#include "tests/engine/oracles/Exports.h"
#include "tests/support/NavBytes.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

#include <QRegularExpression>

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
        const std::array<std::uint32_t, 7> words{24, 16, 0x56414E43, 0x00080006, 4, 8, 3};
        QCOMPARE(errorOf({reinterpret_cast<const char*>(words.data()), sizeof words}),
                 "level.cairnnav: version: the file has version 3, but this Cairn reads up to 2; get a newer Cairn, or "
                 "export the level again");
    }

    void forgedEdgesAreRefused_data() {
        QTest::addColumn<NodeId>("target");
        QTest::addColumn<int>("kind");
        QTest::addColumn<QString>("cause");
        const QString nowhere = "floor 0 of (0, 0) has an edge that leads to no node";
        QTest::newRow("another chunk") << nodeId({40, 0}, 0) << 0 << nowhere;
        QTest::newRow("past the rim") << nodeId({9, 0}, 0) << 0 << nowhere;
        QTest::newRow("another floor") << nodeId({0, 1}, 15) << 0 << nowhere;
        QTest::newRow("blocked") << nodeId({2, 0}, 0) << 0 << nowhere;
        QTest::newRow("empty column") << nodeId({2, 1}, 0) << 0 << nowhere;
        QTest::newRow("kind") << nodeId({0, 1}, 0) << 7 << "unknown kind";
        QTest::newRow("one way") << nodeId({1, 1}, 0) << 0 << "no way back";
    }
    void forgedEdgesAreRefused() {
        QFETCH(NodeId, target);
        QFETCH(int, kind);
        QFETCH(QString, cause);
        const Edge down(nodeId({0, 1}, 0), MoveKind::Walk, false, sideLength);
        const QString error =
            errorOf(forged(smallFile(), down, Edge(target, static_cast<MoveKind>(kind), false, sideLength)));
        QVERIFY2(error.contains(cause), qPrintable(error));
    }

    void forgedSurfacesAreRefused() {
        const NavSurface grass{500, {}, 1, Footing::Stands};
        const auto errorWith = [&](NavSurface surface) { return errorOf(forged(smallFile(), grass, surface)); };
        QVERIFY(errorWith({500, {}, 9, Footing::Stands}).contains("layers are out of range"));
        QVERIFY(errorWith({-5000, {}, 1, Footing::Stands}).contains("penalty"));
        QVERIFY(errorWith({500, {}, 1, Footing::LowCeiling}).contains("nobody can stand there"));
    }

    void aForgedFileIsRefusedOrHarmless_data() { addSeeds(6); }
    void aForgedFileIsRefusedOrHarmless() {
        QFETCH(int, seed);
        Level level = randomLevel(seed, 18, 5);
        level.agents[1].exported = false;
        level.routes.push_back({"round", {}, {{{0, 0}, {17, 4}, {9, 0}}, true, 9, 9, true}});
        NavSet set = exportOf(level);
        set.addSearchTables(defaultTableBudget);
        const std::string whole = bytesOf(set);
        // Most of a small file is the zeros of cells off the map, where a change would teach little.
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
