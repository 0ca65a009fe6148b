#include "editor/features/importing/SourceMenu.h"

#include "editor/features/importing/ImportDialog.h"
#include "editor/features/importing/SourceWatch.h"
#include "editor/framework/document/ModalWork.h"
#include "editor/framework/forms/ReviewDialog.h"
#include "editor/framework/host/FeatureHost.h"
#include "editor/headless/import/Reimport.h"
#include "engine/runtime/support/Text.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

namespace cairn {
namespace {

using SourceEdit = std::function<MergeReport(Level&, std::vector<std::string>& notes, const Progress&)>;

void editFromSource(const FeatureHost& host, const QString& action, const SourceEdit& change) {
    editAfterReview(&host.window(), host.workspace(), action, [&](Level& level, const Progress& progress) {
        std::vector<std::string> notes;
        MergeReport merged = change(level, notes, progress);
        merged.add({.notes = std::move(notes)});
        return merged;
    });
}

/// How many cells were added at the source's left and top.
std::optional<Cell> askWhereItGrew(QWidget* parent, const WhereDidItGrow& question) {
    QDialog dialog(parent);
    dialog.setWindowTitle(QObject::tr("Where Was the Source Resized?"));
    dialog.setMinimumWidth(440);
    auto* form = new QFormLayout(&dialog);
    auto* note = new QLabel(QObject::tr("%1. Say how far its cells have moved, so that your work stays on them.")
                                .arg(QString::fromUtf8(question.what())));
    note->setTextFormat(Qt::PlainText);
    note->setWordWrap(true);
    form->addRow(note);
    const auto addBox = [&](const char* id, const QString& label, int growth) {
        auto* box = new QSpinBox;
        box->setObjectName(id);
        box->setRange(-maxGridSide, maxGridSide);
        box->setSuffix(QObject::tr(" of %1").arg(growth));
        form->addRow(label, box);
        return box;
    };
    const QSpinBox* left = addBox("shift.left", QObject::tr("Columns added at the &left"), question.growth.x);
    const QSpinBox* top = addBox("shift.top", QObject::tr("Rows added at the &top"), question.growth.y);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    form->addRow(buttons);
    return dialog.exec() == QDialog::Accepted ? std::optional(Cell{left->value(), top->value()}) : std::nullopt;
}

/// With no choice, as the level remembers.
void reimportSource(const FeatureHost& host, const QString& action, const std::optional<ImportChoice>& choice,
                    std::optional<Cell> shift = {}) {
    std::optional<WhereDidItGrow> question;
    editFromSource(host, action, [&](Level& level, std::vector<std::string>& notes, const Progress& progress) {
        const Mapping mapping = choice ? choice->mapping : rememberedMapping(level);
        std::optional<LoadedSource> read;
        if (!choice)
            read = loadSource(pathFromUtf8(level.source->file), mapping.options, false, stage(progress, 0, 0.5));
        try {
            return reimportLevel(level, read ? *read : *choice->source, mapping, notes, stage(progress, 0.5, 1), shift);
        } catch (const WhereDidItGrow& error) {
            question = error;
            notes.clear();
            return MergeReport();
        }
    });
    if (const auto answer = question ? askWhereItGrew(&host.window(), *question) : std::nullopt)
        reimportSource(host, action, choice, answer);
}

QString askForSource(const FeatureHost& host, const QString& title) {
    return QFileDialog::getOpenFileName(&host.window(), title, QFileInfo(host.workspace().document().file()).path(),
                                        QObject::tr("Maps, images and CSV (%1);;All files (*)").arg(sourcePatterns));
}

void changeMapping(const FeatureHost& host) {
    const LevelPtr level = host.workspace().document().level();
    Mapping mapping;
    if (!runModal(&host.window(), {}, QObject::tr("The level's mapping could not be read."),
                  [&](const Progress& /*progress*/) { mapping = rememberedMapping(*level); }))
        return;
    QString file = QString::fromStdString(level->source->file);
    if (!QFileInfo::exists(file))
        file = askForSource(host, QObject::tr("Where Is %1 Now?").arg(QFileInfo(file).fileName()));
    const auto choice = file.isEmpty() ? std::nullopt : askHowToImport(&host.window(), toPath(file), mapping);
    if (choice) reimportSource(host, QObject::tr("Change Mapping"), choice);
}

void importOntoLevel(const FeatureHost& host) {
    const Grid grid = host.workspace().level().grid;
    const QString file = askForSource(host, QObject::tr("Import onto This Level"));
    const Mapping fitted{{.shape = grid.shape, .size = std::pair(grid.width, grid.height)}, {}, {}};
    const auto choice = file.isEmpty() ? std::nullopt : askHowToImport(&host.window(), toPath(file), fitted);
    if (!choice) return;
    editFromSource(host, QObject::tr("Import"),
                   [&](Level& level, std::vector<std::string>& notes, const Progress& progress) {
                       importOnto(level, *choice->source, choice->mapping, notes, progress);
                       return MergeReport();
                   });
}

void setBackdropFile(Workspace& workspace, const std::optional<QString>& file) {
    workspace.document().edit(QObject::tr("Change Backdrop"), [&](Level& level) {
        level.backdrop =
            file ? std::optional(Backdrop{file->toStdString(), level.backdrop.value_or(Backdrop{}).strength})
                 : std::nullopt;
    });
}

void strengthenBackdrop(Workspace& workspace, double by) {
    workspace.document().edit(QObject::tr("Change Backdrop"), [by](Level& level) {
        if (level.backdrop)
            level.backdrop->strength = std::clamp(std::round((level.backdrop->strength + by) * 10) / 10, 0.2, 1.0);
    });
}

} // namespace

void addSourceActions(QMenu& menu, const FeatureHost& host, QPushButton& offer) {
    Actions& actions = host.actions();
    Workspace& workspace = host.workspace();
    QAction* reimport = actions.add(menu, {"source.reimport", QObject::tr("&Re-import…"), {"Ctrl+I"}},
                                    [&] { reimportSource(host, QObject::tr("Re-import"), {}); });
    QAction* mapping =
        actions.add(menu, {"source.mapping", QObject::tr("Change &Mapping…")}, [&] { changeMapping(host); });
    QAction* onto =
        actions.add(menu, {"source.onto", QObject::tr("Import &onto This Level…")}, [&] { importOntoLevel(host); });
    menu.addSeparator();
    QAction* art = actions.add(menu, {"source.art", QObject::tr("Backdrop from the Source's &Art")},
                               [&] { setBackdropFile(workspace, ""); });
    QAction* picture = actions.add(menu, {"source.picture", QObject::tr("Backdrop from a &Picture…")}, [&] {
        const QString file =
            QFileDialog::getOpenFileName(&host.window(), QObject::tr("Backdrop"), {},
                                         QObject::tr("Pictures (*.png *.jpg *.jpeg *.bmp);;All files (*)"));
        if (!file.isEmpty()) setBackdropFile(workspace, file);
    });
    const std::array withBackdrop{actions.add(menu, {"source.stronger", QObject::tr("&Stronger Backdrop")},
                                              [&] { strengthenBackdrop(workspace, 0.2); }),
                                  actions.add(menu, {"source.fainter", QObject::tr("&Fainter Backdrop")},
                                              [&] { strengthenBackdrop(workspace, -0.2); }),
                                  actions.add(menu, {"source.noBackdrop", QObject::tr("&No Backdrop")},
                                              [&] { setBackdropFile(workspace, std::nullopt); })};

    QObject::connect(&offer, &QPushButton::clicked, reimport, &QAction::trigger);
    auto* keeper = new SourceWatch(workspace, &offer);
    const auto refresh = [=, &workspace, &offer] {
        offer.setVisible(keeper->isOutOfDate());
        for (QAction* action : {reimport, mapping, art})
            action->setEnabled(workspace.level().source && !workspace.level().source->file.empty());
        for (QAction* action : withBackdrop)
            action->setEnabled(workspace.level().backdrop.has_value());
        for (QAction* action : {onto, picture})
            action->setEnabled(workspace.tabCount() > 0);
    };
    QObject::connect(keeper, &SourceWatch::changed, &offer, refresh);
    refresh();
}

} // namespace cairn
