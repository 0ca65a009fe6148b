#include "editor/features/project/LevelRows.h"

#include "editor/framework/forms/Icons.h"
#include "editor/headless/render/Colors.h"
#include "engine/runtime/support/Text.h"

#include <QTreeWidgetItem>

namespace cairn {
namespace {

/// The worst first.
QStringList stateWords(const LevelState& state) {
    if (!state.project) return {"…"};
    if (!state.unreadable.isEmpty()) return {state.missing() ? QObject::tr("missing") : QObject::tr("damaged")};
    QStringList words;
    if (state.conflicts > 0)
        words << QString::fromStdString(counted(state.conflicts, "conflict"));
    else if (state.checked && state.checked->errors > 0)
        words << QString::fromStdString(counted(state.checked->errors, "error"));
    else if (state.checked && state.checked->warnings > 0)
        words << QString::fromStdString(counted(state.checked->warnings, "warning"));
    if (!state.drift.empty()) words << QObject::tr("drift");
    if (state.freshness.freshness == Freshness::Missing)
        words << QObject::tr("not exported");
    else if (state.freshness.freshness != Freshness::Current)
        words << QObject::tr("export stale");
    if (words.empty() && !state.failure.isEmpty()) words << QObject::tr("failed");
    if (words.empty()) words << (state.checked ? QObject::tr("ok") : QObject::tr("not checked"));
    return words;
}

QIcon stateIcon(const LevelState& state) {
    if (!(state.unreadable + state.failure).isEmpty() || state.conflicts > 0 ||
        (state.checked && state.checked->errors > 0))
        return coloredIcon("broken", statusColor(RouteStatus::Broken));
    if (!state.drift.empty() || (state.checked && state.checked->warnings > 0))
        return coloredIcon("detour", statusColor(RouteStatus::Detour));
    if (state.freshness.freshness != Freshness::Current) return themedIcon("export");
    return state.checked ? coloredIcon("ok", statusColor(RouteStatus::Ok)) : themedIcon("new");
}

QStringList stateDetails(const LevelState& state) {
    if (!state.unreadable.isEmpty()) return {state.unreadable};
    QStringList details;
    if (!state.failure.isEmpty()) details << state.failure;
    if (state.checked) details << state.checked->worst;
    details << state.drift;
    if (state.freshness.freshness == Freshness::Stale || state.freshness.freshness == Freshness::Damaged)
        details << QString::fromStdString(state.freshness.reason);
    return details;
}

} // namespace

void showLevelState(QTreeWidgetItem& row, const LevelState& state) {
    const QStringList details = stateDetails(state);
    row.setIcon(0, stateIcon(state));
    const QStringList words = stateWords(state);
    row.setText(1, words.mid(0, 2).join(", ")); // more would leave no room for the names
    row.setToolTip(1, plainToolTip((QStringList{words.join(", ")} + details).join('\n')));
    while (row.childCount() > details.size())
        delete row.takeChild(row.childCount() - 1);
    for (int index = 0; index < details.size(); ++index) {
        QTreeWidgetItem* line = index < row.childCount() ? row.child(index) : new QTreeWidgetItem(&row);
        line->setFirstColumnSpanned(true);
        line->setFlags(Qt::ItemIsEnabled);
        line->setText(0, details[index].simplified());
        line->setToolTip(0, plainToolTip(details[index]));
    }
}

} // namespace cairn
