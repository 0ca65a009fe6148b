#include "editor/features/exporting/ExportDialog.h"

#include "editor/features/exporting/ExportNotices.h"
#include "editor/features/exporting/WorldFrameForm.h"
#include "editor/headless/export/ExportTarget.h"
#include "engine/authoring/export/NavStamp.h"
#include "engine/runtime/navfile/binary/NavBinary.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>

namespace cairn {
namespace {

QString endingOf(const ExportFormat& format) {
    return QString::fromUtf8(format.ending);
}

template <class Widget, class... Arguments>
Widget* exportControl(const char* id, const Arguments&... arguments) {
    auto* widget = new Widget(arguments...);
    widget->setObjectName(QString("export.") + id);
    return widget;
}

class ExportDialog final : public QDialog {
public:
    ExportDialog(QWidget* parent, Workspace& workspace, const QString& folder, QStringList oneOffs)
        : QDialog(parent), workspace_(workspace), level_(workspace.level()), oneOffs_(std::move(oneOffs)),
          folder_(workspace.document().file().isEmpty() ? folder : QFileInfo(workspace.document().file()).path()),
          world_(new WorldFrameForm(level_)) {
        setWindowTitle(tr("Export %1").arg(workspace.document().name()));
        fillControls();
        layOut();
        const QString saved = QString::fromStdString(level_.exportOptions.file);
        const ExportFormat* known = findExportFormat(toPath(saved));
        if (known && known->kind == ExportKind::Navigation) format_ = known;
        showFile(known == format_ ? saved : suggestion());

        connect(formats_, &QComboBox::activated, this, [this](int index) { changeFormat(exportFormats()[index]); });
        connect(file_, &QLineEdit::textEdited, this, &ExportDialog::followEnding);
        connect(agents_, &QListWidget::itemChanged, this, &ExportDialog::refresh);
        connect(loaders_, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
        connect(world_, &WorldFrameForm::changed, this, &ExportDialog::refresh);
        connect(&workspace, &Workspace::analysisChanged, this, &ExportDialog::refresh);
        file_->setFocus();
    }

    const std::optional<ExportChoice>& choice() const { return choice_; }

private:
    void fillControls() {
        for (const ExportFormat& format : exportFormats())
            formats_->addItem(QString("%1 (%2)").arg(tr(format.title), endingOf(format)));
        const int rowHeight = fontMetrics().height() + 6;
        for (const Agent& agent : level_.agents) {
            auto* item = new QListWidgetItem(QString::fromStdString(agent.name), agents_);
            item->setCheckState(agent.exported ? Qt::Checked : Qt::Unchecked);
            item->setSizeHint({0, rowHeight});
            agent_->addItem(item->text());
        }
        constexpr int mostRows = 4;
        agents_->setFixedHeight(std::min(agents_->count(), mostRows) * rowHeight + 2 * agents_->frameWidth());
        agents_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        agents_->setSelectionMode(QAbstractItemView::NoSelection);
        agent_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        agent_->setCurrentIndex(static_cast<int>(level_.agentIndex(workspace_.choices().agent)));
        loaders_->addItem(tr("None"));
        for (const Loader& loader : loaders)
            loaders_->addItem(QString("%1 (%2)").arg(tr(loader.title), loader.fileName));
        onSave_->setChecked(level_.exportOptions.onSave);
        for (QLabel* label : {purpose_, notice_}) {
            label->setTextFormat(Qt::PlainText);
            label->setWordWrap(true);
        }
        notice_->setStyleSheet("background: #ffd45e; color: black; padding: 6px; border-radius: 3px;");
    }

    void layOut() {
        auto* browse = exportControl<QPushButton>("browse", tr("&Browse…"));
        browse->setAutoDefault(false);
        auto* place = new QHBoxLayout;
        place->addWidget(file_, 1);
        place->addWidget(browse);
        auto* fileLabel = new QLabel(tr("&File"));
        fileLabel->setBuddy(file_);
        form_->addRow(tr("For&mat"), formats_);
        form_->addRow(QString(), purpose_);
        form_->addRow(fileLabel, place);
        form_->addRow(tr("&Agents"), agents_);
        form_->addRow(tr("A&gent"), agent_);
        form_->addRow(tr("Copy &loader"), loaders_);
        form_->addRow(QString(), onSave_);

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        buttons->addButton(export_, QDialogButtonBox::AcceptRole);
        buttons->addButton(keep_, QDialogButtonBox::ResetRole);
        keep_->setToolTip(tr("Keep these options with the level, and export nothing now"));
        auto* column = new QVBoxLayout(this);
        column->addStrut(38 * fontMetrics().height());
        column->addLayout(form_);
        column->addWidget(world_);
        column->addWidget(notice_);
        column->addWidget(buttons);
        column->setSizeConstraint(QLayout::SetFixedSize);
        export_->setDefault(true);
        connect(browse, &QPushButton::clicked, this, &ExportDialog::askForFile);
        connect(export_, &QPushButton::clicked, this, [this] { finish(true); });
        connect(keep_, &QPushButton::clicked, this, [this] { finish(false); });
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    }

    /// Absolute; what is typed is relative to the level.
    QString file() const {
        QString typed = QDir::fromNativeSeparators(file_->text().trimmed());
        if (typed.isEmpty()) return typed;
        if (typed.startsWith("~/")) typed = QDir::homePath() + typed.mid(1);
        if (!typed.endsWith('/') && QFileInfo(typed).suffix().isEmpty()) typed += endingOf(*format_);
        return QDir::cleanPath(folder_.absoluteFilePath(typed));
    }

    void showFile(const QString& file) {
        const bool hasHome = !workspace_.document().file().isEmpty();
        file_->setText(QDir::toNativeSeparators(hasHome && !file.isEmpty() ? folder_.relativeFilePath(file) : file));
        followEnding();
    }

    QString suggestion() const {
        for (const QString& earlier : oneOffs_)
            if (findExportFormat(toPath(earlier)) == format_) return earlier;
        const QString name = QFileInfo(workspace_.document().name()).completeBaseName();
        const auto named = [&](const char* tail) { return folder_.absoluteFilePath(name + tail + endingOf(*format_)); };
        if (format_->kind == ExportKind::Costs) return named("-costs");
        // A Tiled map beside its level often has the plain name.
        return isForeign(named("")) && format_->kind == ExportKind::Navigation ? named(".nav") : named("");
    }

    void changeFormat(const ExportFormat& format) {
        if (&format == format_) return;
        typed_[format_->kind] = file();
        format_ = &format;
        QString typed = typed_[format.kind];
        if (typed.endsWith(QString::fromUtf8(unityNavEnding), Qt::CaseInsensitive))
            typed.truncate(typed.lastIndexOf('.'));
        const QFileInfo before(typed);
        showFile(typed.isEmpty() ? suggestion() : before.dir().filePath(before.completeBaseName() + endingOf(format)));
    }

    void followEnding() {
        if (const ExportFormat* named = findExportFormat(toPath(file()))) format_ = named;
        formats_->setCurrentIndex(static_cast<int>(format_ - exportFormats().data()));
        refresh();
    }

    void askForFile() {
        QString patterns = '*' + endingOf(*format_);
        if (format_->isBinaryNavigation()) patterns += " *" + QString::fromUtf8(unityNavEnding);
        QFileDialog dialog(this, tr("Export To"), file(), QString("%1 (%2)").arg(tr(format_->title), patterns));
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setOption(QFileDialog::DontConfirmOverwrite); // that is asked on exporting, for typed names too
        dialog.setDefaultSuffix(endingOf(*format_).mid(1));
        if (dialog.exec() == QDialog::Accepted) showFile(dialog.selectedFiles().value(0));
    }

    Level chosenLevel() const {
        Level level = level_;
        const ExportKind kind = format_->kind;
        for (int i = 0; kind != ExportKind::Mesh && i < agents_->count(); ++i)
            level.agents[i].exported =
                kind == ExportKind::Costs ? i == agent_->currentIndex() : agents_->item(i)->checkState() == Qt::Checked;
        ExportOptions& options = level.exportOptions;
        if (kind != ExportKind::Costs) options.world = world_->frame();
        if (kind == ExportKind::Navigation) {
            options.file = file().toStdString();
            options.onSave = onSave_->isChecked() && !options.file.empty();
        }
        return level;
    }

    /// A mesh in other axes, say for a modelling program, must not turn the game's navigation round.
    bool keepsOptions() const {
        return format_->kind == ExportKind::Navigation ||
               (format_->kind == ExportKind::Mesh && level_.exportOptions.file.empty());
    }

    ExportChoice chosen() const {
        const int loader = format_->hasLoaders() ? loaders_->currentIndex() - 1 : -1;
        return {chosenLevel(),
                format_->kind,
                keepsOptions(),
                file(),
                loader < 0 ? nullptr : &loaders[loader],
                !errorNotice(workspace_.analysis()).isEmpty()};
    }

    /// Why the export cannot go ahead, if it cannot.
    QString obstacle() {
        if (format_->kind == ExportKind::Costs) {
            if (!whyNoCosts_)
                whyNoCosts_ = asSentence(whyNotExportable(chosenLevel(), format_->kind)); // it reads every cell
            if (!whyNoCosts_->isEmpty()) return *whyNoCosts_;
        } else if (const std::string why = whyNotTheseAxes(level_, world_->frame().axes); !why.empty()) {
            return asSentence(why);
        } else if (!whyNotExportable(chosenLevel(), format_->kind).empty()) {
            return tr("Tick at least one agent.");
        }
        const QFileInfo target(file());
        if (target.filePath().isEmpty() || target.isDir()) return tr("Name the file to write.");
        if (isInputOf(level_, toPath(workspace_.document().file()), toPath(file())))
            return tr("That is the level's own file, its source or its backdrop. Choose another name.");
        if (findExportFormat(toPath(file())) != format_)
            return tr("The file's name must end in %1.").arg(endingOf(*format_));
        const QFileInfo folder(target.path());
        return folder.exists() && !folder.isDir() ? tr("%1 is not a folder.").arg(folder.fileName()) : QString();
    }

    void refresh() {
        const ExportKind kind = format_->kind;
        purpose_->setText(tr(format_->purpose));
        form_->setRowVisible(agents_, kind == ExportKind::Navigation);
        form_->setRowVisible(agent_, kind == ExportKind::Costs);
        form_->setRowVisible(loaders_, format_->hasLoaders());
        form_->setRowVisible(onSave_, kind == ExportKind::Navigation);
        world_->setVisible(kind != ExportKind::Costs);
        keep_->setVisible(keepsOptions());

        const QString stop = obstacle();
        const QString errors = errorNotice(workspace_.analysis());
        QStringList notes = QStringList{errors} + surprisesOf(level_, chosen());
        notes.removeAll(QString());
        notice_->setText(stop.isEmpty() ? notes.join('\n') : stop);
        notice_->setVisible(!notice_->text().isEmpty());
        export_->setText(errors.isEmpty() ? tr("&Export") : tr("&Export Anyway"));
        export_->setEnabled(stop.isEmpty());
        // Keeping no file is how a level forgets its export.
        const bool forgets = file().isEmpty() && whyNotExportable(chosenLevel(), ExportKind::Navigation).empty();
        keep_->setEnabled(stop.isEmpty() || forgets);
    }

    /// Whether something is there that is not known to be an earlier export.
    bool isForeign(const QString& file) const {
        if (!isTaken(toPath(file))) return false;
        return format_->kind == ExportKind::Navigation ? !startsAsNavFile(toPath(file)) : !oneOffs_.contains(file);
    }

    void finish(bool exporting) {
        if (exporting && isForeign(file()) &&
            !confirmExport(
                this,
                tr("%1 is there already, and may not be an export. Replace it?").arg(QDir::toNativeSeparators(file())),
                tr("&Replace"), tr("Cancel")))
            return;
        choice_ = chosen();
        if (!exporting) choice_->file.clear();
        accept();
    }

    Workspace& workspace_;
    Level level_;
    QStringList oneOffs_;
    QDir folder_;
    const ExportFormat* format_ = &exportFormats().front();
    std::map<ExportKind, QString> typed_; ///< so that a look at another format loses no name
    std::optional<QString> whyNoCosts_;
    std::optional<ExportChoice> choice_;

    QFormLayout* form_ = new QFormLayout;
    QComboBox* formats_ = exportControl<QComboBox>("format");
    QLabel* purpose_ = exportControl<QLabel>("purpose");
    QLineEdit* file_ = exportControl<QLineEdit>("file");
    QListWidget* agents_ = exportControl<QListWidget>("agents");
    QComboBox* agent_ = exportControl<QComboBox>("agent");
    QComboBox* loaders_ = exportControl<QComboBox>("loader");
    QCheckBox* onSave_ = exportControl<QCheckBox>("onSave", tr("Export &whenever the level is saved"));
    WorldFrameForm* world_;
    QLabel* notice_ = exportControl<QLabel>("notice");
    QPushButton* export_ = exportControl<QPushButton>("accept");
    QPushButton* keep_ = exportControl<QPushButton>("keep", tr("&Keep Options Only"));
};

} // namespace

std::optional<ExportChoice> askHowToExport(QWidget* parent, Workspace& workspace, const QString& folder,
                                           const QStringList& oneOffs) {
    ExportDialog dialog(parent, workspace, folder, oneOffs);
    dialog.exec();
    return dialog.choice();
}

bool confirmExport(QWidget* parent, const QString& text, const QString& proceed, const QString& decline) {
    QMessageBox box(QMessageBox::Warning, QObject::tr("Export"), text, QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* yes = box.addButton(proceed, QMessageBox::DestructiveRole);
    box.setDefaultButton(box.addButton(decline, QMessageBox::RejectRole));
    box.exec();
    return box.clickedButton() == yes;
}

} // namespace cairn
