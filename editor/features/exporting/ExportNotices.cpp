#include "editor/features/exporting/ExportNotices.h"

#include "engine/authoring/export/CostMap.h"
#include "engine/runtime/support/Text.h"

#include <QDir>

namespace cairn {
namespace {

QStringList surprisesOfNavigation(const Level& level, const ExportChoice& choice) {
    QStringList notes;
    const Level& chosen = choice.level;
    if (const QString before = QString::fromStdString(level.exportOptions.file);
        !before.isEmpty() && QDir::cleanPath(before) != choice.file)
        notes << QObject::tr("A level has one navigation file, so %1 will no longer be kept up to date.")
                     .arg(QFileInfo(before).fileName());
    const auto isLeftOut = [&](const Route& route) { return !chosen.agents[chosen.agentIndex(route.agent)].exported; };
    if (const auto count = std::ranges::count_if(chosen.routes, isLeftOut); count > 0)
        notes << asSentence("leaving out an agent leaves out its routes too: " + counted(count, "route") + " in all");
    const std::string_view language = choice.loader ? choice.loader->id : "";
    const Axes axes = chosen.exportOptions.world.axes;
    const bool suitsGodot = axes == Axes::Godot || axes == Axes::Godot2d || axes == Axes::Source;
    if (language == "gdscript" && !suitsGodot) notes << QObject::tr("A game in Godot needs Godot's axes.");
    if (language == "csharp" && !suitsGodot && axes != Axes::Unity && axes != Axes::Unity2d)
        notes << QObject::tr("A game in Unity or Godot needs that engine's axes.");
    return notes;
}

} // namespace

QString asSentence(const std::string& clause) {
    const QString text = QString::fromStdString(clause);
    return text.isEmpty() ? text : text.left(1).toUpper() + text.mid(1) + '.';
}

QString errorNotice(const Analysis& analysis) {
    const std::size_t count = analysis.isReported() ? analysis.report()->count(Severity::Error) : 0;
    if (count == 0) return {};
    constexpr std::size_t longest = 200;
    const QString first = QString::fromStdString(analysis.report()->problems.front().message).left(longest);
    return count == 1 ? QObject::tr("The level has an error, which a game would get too: %1").arg(first)
                      : QObject::tr("The level has %1 errors, which a game would get too. The first: %2")
                            .arg(count)
                            .arg(first);
}

QStringList surprisesOf(const Level& level, const ExportChoice& choice) {
    QStringList notes;
    if (choice.kind == ExportKind::Navigation) notes = surprisesOfNavigation(level, choice);
    if (choice.kind == ExportKind::Costs) notes << asSentence(leftOutOfCostMap(level));
    if (!choice.keepsOptions && choice.level.exportOptions.world != level.exportOptions.world)
        notes << QObject::tr("The navigation file keeps its own axes, scale and origin, so this mesh will not line up "
                             "with it.");
    if (const QDir folder = QFileInfo(choice.file).dir(); !folder.exists())
        notes << QObject::tr("The folder “%1” will be made.").arg(folder.dirName());
    return notes;
}

} // namespace cairn
