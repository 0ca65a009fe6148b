#include "editor/features/importing/WorldImport.h"

#include "editor/features/importing/AlarmBanner.h"
#include "editor/framework/document/Document.h"
#include "editor/framework/document/ModalWork.h"
#include "editor/framework/forms/ReviewDialog.h"
#include "editor/headless/import/worlds/ImportWorld.h"
#include "engine/runtime/support/Text.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace cairn {
namespace {

/// What became of each level of a world.
class WorldReport final : public QDialog {
public:
    WorldReport(QWidget* parent, const QString& folder, std::vector<WorldLevel> levels)
        : QDialog(parent), levels_(std::move(levels)) {
        setWindowTitle(tr("Imported Levels"));
        resize(720, 500);
        const auto written = std::ranges::count(levels_, std::string(), &WorldLevel::error);
        auto* summary = new QLabel(tr("%1 of %2 levels were written to %3")
                                       .arg(written)
                                       .arg(levels_.size())
                                       .arg(QDir::toNativeSeparators(folder)));
        summary->setObjectName("world.summary");
        summary->setTextFormat(Qt::PlainText);
        summary->setWordWrap(true);
        notes_->setObjectName("world.notes");
        notes_->setReadOnly(true);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Close);
        open_ = buttons->button(QDialogButtonBox::Open);
        open_->setObjectName("world.open");
        open_->setEnabled(false);
        auto* alarm = new AlarmBanner;
        auto* column = new QVBoxLayout(this);
        column->addWidget(alarm);
        column->addWidget(summary);
        column->addWidget(list_, 2);
        column->addWidget(notes_, 1);
        column->addWidget(buttons);
        if (const auto doubtful = std::ssize(levels_) - std::ranges::count(levels_, std::string(), &WorldLevel::alarm))
            alarm->sound(tr("Check the walls in %1 of the levels").arg(doubtful),
                         tr("They may have been misread there. Open one, and use Source > Change Mapping."));

        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(list_, &QTreeWidget::currentItemChanged, this, &WorldReport::showCurrent);
        connect(list_, &QTreeWidget::itemDoubleClicked, open_, &QPushButton::click);
        listLevels();
    }

    const WorldLevel& current() const { return levels_.at(list_->currentIndex().row()); }

private:
    void listLevels() {
        list_->setObjectName("world.levels");
        list_->setHeaderLabels({tr("Level"), tr("File"), tr("Result")});
        list_->setRootIsDecorated(false);
        list_->setUniformRowHeights(true);
        list_->header()->setSectionResizeMode(QHeaderView::Stretch);
        for (const WorldLevel& level : levels_) {
            const bool failed = !level.error.empty();
            QString result = failed ? tr("not written") : level.wasReimported ? tr("re-imported") : tr("written");
            if (const std::size_t conflicts = level.review.conflicts.size(); conflicts > 0)
                result += "; " + QString::fromStdString(counted(conflicts, "conflict"));
            if (!level.alarm.empty()) result += "; " + QString::fromStdString(level.alarm).section(':', 0, 0);
            auto* row = new QTreeWidgetItem(list_, {QString::fromStdString(level.name),
                                                    QString::fromStdString(pathText(level.file.filename())), result});
            if (!failed && !list_->currentItem()) list_->setCurrentItem(row);
        }
        if (!list_->currentItem()) list_->setCurrentItem(list_->topLevelItem(0));
    }

    void showCurrent() {
        if (!list_->currentItem()) return;
        const WorldLevel& level = current();
        QStringList lines;
        if (!level.error.empty()) lines << QString::fromStdString(level.error);
        for (const std::string& note : level.notes)
            lines << "• " + QString::fromStdString(note);
        notes_->setPlainText(lines.empty() ? tr("Nothing was left out.") : lines.join('\n'));
        open_->setEnabled(level.error.empty());
    }

    std::vector<WorldLevel> levels_;
    QTreeWidget* list_ = new QTreeWidget;
    QPlainTextEdit* notes_ = new QPlainTextEdit;
    QPushButton* open_ = nullptr;
};

/// Shows first what would change in the levels that the folder has of this world already.
bool mayReimportWorld(QWidget* parent, const QString& world, const QString& folder, const Mapping& mapping) {
    if (QDir(folder).entryList({"*.cairn"}, QDir::Files).empty()) return true;
    std::vector<LevelReview> reviews;
    const auto rehearse = [&](const Progress& progress) {
        for (WorldLevel& level : importWorld(toPath(world), toPath(folder), mapping, progress, {.dryRun = true}))
            if (!level.review.empty())
                reviews.push_back({QString::fromStdString(pathText(level.file.filename())), std::move(level.review)});
    };
    return runModal(parent, QObject::tr("Comparing the levels…"), QObject::tr("The levels could not be imported."),
                    rehearse) &&
           (reviews.empty() || confirmReviews(parent, QObject::tr("Re-import"),
                                              QObject::tr("Their files are rewritten, with no undo."), reviews));
}

} // namespace

QString askAndImportWorld(QWidget* parent, const QString& world, const ImportChoice& choice) {
    const QFileInfo info(world);
    const QString folder = QFileDialog::getExistingDirectory(
        parent, QObject::tr("Choose a Folder for the Levels of %1").arg(info.fileName()), info.absolutePath());
    if (folder.isEmpty()) return {};
    std::vector<WorldLevel> levels;
    bool wasCancelled = false;
    if (!mayReimportWorld(parent, world, folder, choice.mapping)) return {};
    const auto work = [&](const Progress& progress) {
        try {
            levels = importWorld(toPath(world), toPath(folder), choice.mapping, progress, {choice.backdrop});
        } catch (const Cancelled&) {
            wasCancelled = true;
            throw;
        }
    };
    if (!runModal(parent, QObject::tr("Importing the levels of %1…").arg(info.fileName()),
                  QObject::tr("The levels could not be imported."), work)) {
        if (wasCancelled)
            showError(parent, QObject::tr("The import was cancelled."),
                      QObject::tr("The levels written so far are complete, and stay in %1. Import into the same "
                                  "folder again to finish.")
                          .arg(QDir::toNativeSeparators(folder)));
        return {};
    }
    WorldReport report(parent, folder, std::move(levels));
    return report.exec() == QDialog::Accepted ? QString::fromStdString(pathText(report.current().file)) : QString();
}

} // namespace cairn
