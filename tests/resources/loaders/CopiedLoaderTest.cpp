#include "engine/authoring/levelfile/LevelFile.h"
#include "tests/resources/loaders/LevelQuestions.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRegistry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace cairn::test {
namespace {

/// What the loaders that games have copied read, by owner. A key is a number, unless it ends in $ for a text or ? for
/// true or false. [] marks a list.
constexpr std::pair<const char*, const char*> pinnedKeys[] = {
    {"", "format$ version levelHash$ costScale kinds[]$ layers[]$"},
    {".grid", "shape$ width height corners$ cellSize heightUnit"},
    {".world", "origin[] right[] down[] up[] hexSlope"},
    {".layerProperties[].properties[]", "name$ type$ value$"},
    {".graphs[]", "agent$ mobility.turnCost heuristicScale x[] y[] z[] worldX[] worldY[] worldZ[] stackedNode[] "
                  "stackedFrom[] stackedTo[] layerStart[] layerIndex[] edgeStart[] edgeTo[] edgeCost[] edgeKind[]"},
    {".graphs[].doors[]", "layers[] nodes[] edges[]"},
    {".graphs[].samples[]", "from to cost"},
    {".routes[]", "name$ id$ agent$ status$ loop? cost x[] y[] z[] worldX[] worldY[] worldZ[] moves[] curveX[] "
                  "curveY[] curveZ[] curveMoves[]"},
    {".routes[].stops[]", "point curvePoint wait facing directionX directionY directionZ properties[].name$"},
    {".markers[]", "name$ id$ kind$ x y z worldX worldY worldZ facing directionX directionY directionZ opens$ "
                   "properties[].name$"},
    {".links[]", "name$ id$ cost oneWay? agents[]$ x[] y[] z[] worldX[] worldY[] worldZ[]"},
    {".checks[]", "name$ id$ agent$ closed[]$ x[] y[] z[] worldX[] worldY[] worldZ[]"},
    {".areas[]", "name$ id$ kind$ x[] y[] z[] worldX[] worldY[] worldZ[] stackedSurface[] stackedFrom[] stackedTo[]"},
};

void collectKeys(const QJsonValue& value, const QString& path, QSet<QString>& keys) {
    const QJsonObject members = value.toObject();
    for (auto member = members.begin(); member != members.end(); ++member)
        collectKeys(member.value(), path + '.' + member.key(), keys);
    for (const auto& item : value.toArray())
        collectKeys(item, path + "[]", keys);
    if (value.isDouble()) keys.insert(path);
    if (value.isString()) keys.insert(path + '$');
    if (value.isBool()) keys.insert(path + '?');
}

} // namespace

class CopiedLoaderTest : public QObject {
    Q_OBJECT

private slots:
    void theExportKeepsWhatTheyRead() {
        Level mission = loadLevel(sourceFile("tests/data/mission.cairn"));
        mission.layers.front().properties = {{"loud", true}};
        mission.agents.push_back({.name = "wide", .mobility = {.radius = 1}});
        mission.links.push_back({"ladder", {0, 0}, {5, 3}});
        Level hexes = levelFromRows({"0 0 0", "0 0 0"}, Shape::HexOddR);
        hexes.exportOptions.world = {Axes::Source};
        hexes.source = SourceRecord{.file = "map.tmx", .pixels = PixelMap{{0, 0}, {32, 0}, {0, 24}, 0.9}};

        QSet<QString> keys;
        for (const Level& level : {mission, hexes, loadLevel(sourceFile("tests/data/version-2.cairn"))}) {
            const QJsonObject file =
                QJsonDocument::fromJson(QByteArray::fromStdString(navJsonOf(navSetOf(level)))).object();
            QVERIFY(file["version"].toInt() <= 2);
            collectKeys(file, "", keys);
        }
        for (const auto& [owner, names] : pinnedKeys)
            for (const QString& name : QString(names).split(' '))
                QVERIFY2(keys.contains(QString(owner) + '.' + name), qPrintable(QString(owner) + '.' + name));
    }
};

CAIRN_TEST(CopiedLoaderTest);

} // namespace cairn::test

#include "CopiedLoaderTest.moc"
