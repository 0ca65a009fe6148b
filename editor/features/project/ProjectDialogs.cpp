#include "editor/features/project/ProjectDialogs.h"

#include "editor/framework/document/Workspace.h"
#include "editor/framework/forms/Icons.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>

namespace cairn {
namespace {

QLabel* projectNote(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

bool execWithButtons(QDialog& dialog, QFormLayout& form, const QString& accept) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* yes = buttons->addButton(accept, QDialogButtonBox::AcceptRole);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    form.addRow(buttons);
    yes->setDefault(true); // only now does it belong to the dialog
    return dialog.exec() == QDialog::Accepted;
}

/// The position of the answer that was chosen, or -1. The first is the default.
int askToChoose(QWidget* parent, const QString& title, const QString& text, const QStringList& answers,
                const QString& details = {}) {
    QMessageBox box(QMessageBox::Question, title, text, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDetailedText(details);
    QList<QPushButton*> buttons;
    for (const QString& answer : answers)
        buttons << box.addButton(answer, QMessageBox::AcceptRole);
    box.setDefaultButton(buttons.front());
    box.exec();
    return static_cast<int>(buttons.indexOf(qobject_cast<QPushButton*>(box.clickedButton())));
}

QString bulletedLevels(const QStringList& names) {
    constexpr int listed = 10;
    const QString more = names.size() > listed ? QObject::tr("\n…and %1 more").arg(names.size() - listed) : QString();
    return "• " + names.mid(0, listed).join("\n• ") + more;
}

QString sharingText(const Difference& difference) {
    const QString subject = QString::fromStdString(difference.subject());
    if (difference.sort == Difference::Sort::Extra) return QObject::tr("Add %1").arg(subject);
    if (difference.sort == Difference::Sort::Lacking)
        return QObject::tr("Remove %1, which this level lacks").arg(subject);
    return QObject::tr("Change %1: here, %2").arg(subject, QString::fromStdString(difference.detail));
}

} // namespace

QString askForNewFile(QWidget* parent, const QString& title, const QString& suggestion, const QString& ending) {
    QFileDialog dialog(parent, title, suggestion + "." + ending, QObject::tr("Cairn files (*.%1)").arg(ending));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(ending);
    if (dialog.exec() != QDialog::Accepted) return {};
    return dialog.selectedFiles().value(0);
}

std::optional<ProjectStart> askHowToStartProject(QWidget* parent, const Workspace& workspace) {
    if (workspace.tabCount() == 0) return ProjectStart::Folder;
    bool neverSaved = false;
    for (int tab = 0; tab < workspace.tabCount(); ++tab)
        neverSaved = neverSaved || workspace.documentAt(tab).file().isEmpty();
    QString text = QObject::tr("Which levels should the project start with?");
    if (neverSaved) text += QObject::tr("\n\nYou will be asked where to save the open levels that have no file yet.");
    const int answer = askToChoose(parent, QObject::tr("New Project"), text,
                                   {QObject::tr("The &Open Levels"), QObject::tr("All in the Project's &Folder")});
    if (answer < 0) return std::nullopt;
    return answer == 0 ? ProjectStart::OpenLevels : ProjectStart::Folder;
}

std::vector<Difference> askWhatToShare(QWidget* parent, const QString& level, const std::vector<Difference>& offered) {
    QDialog dialog(parent);
    dialog.setWindowTitle(QObject::tr("Share with the Project"));
    dialog.resize(520, 340);
    auto* form = new QFormLayout(&dialog);
    form->addRow(projectNote(QObject::tr("Make the project like %1 in these ways:").arg(level)));
    auto* list = new QListWidget;
    list->setObjectName("project.shared");
    list->setAccessibleName(QObject::tr("Changes to the project"));
    list->setWordWrap(true);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A level that is merely behind must not empty the project by default.
    for (const Difference& difference : offered)
        (new QListWidgetItem(sharingText(difference), list))
            ->setCheckState(difference.sort == Difference::Sort::Lacking ? Qt::Unchecked : Qt::Checked);
    form->addRow(list);
    form->addRow(projectNote(QObject::tr("Sync All then passes them on. It never removes anything from a level.")));
    std::vector<Difference> chosen;
    if (!execWithButtons(dialog, *form, QObject::tr("&Share"))) return chosen;
    for (int row = 0; row < list->count(); ++row)
        if (list->item(row)->checkState() == Qt::Checked) chosen.push_back(offered[row]);
    return chosen;
}

std::optional<ExportFolderChoice> askForExportFolder(QWidget* parent, const Project& project, const QString& file) {
    const QDir home = QFileInfo(file).dir();
    const auto shown = [&](const QString& folder) {
        const QString relative = home.relativeFilePath(folder);
        return relative.isEmpty() ? QString(".") : relative;
    };
    QDialog dialog(parent);
    dialog.setWindowTitle(QObject::tr("Export Folder"));
    dialog.setMinimumWidth(440);
    auto* form = new QFormLayout(&dialog);
    form->addRow(projectNote(QObject::tr("For the levels that name no export file of their own.")));
    auto* folder =
        new QLineEdit(project.exportFolder.empty() ? "" : shown(QString::fromStdString(project.exportFolder)));
    folder->setObjectName("project.folder");
    folder->setAccessibleName(QObject::tr("Folder"));
    folder->setPlaceholderText(QObject::tr("None"));
    auto* browse = new QPushButton(themedIcon("open"), QObject::tr("&Browse…"));
    browse->setAutoDefault(false);
    QObject::connect(browse, &QPushButton::clicked, &dialog, [&] {
        const QString picked = QFileDialog::getExistingDirectory(&dialog, dialog.windowTitle(), home.path());
        if (!picked.isEmpty()) folder->setText(shown(picked));
    });
    auto* row = new QHBoxLayout;
    row->addWidget(folder, 1);
    row->addWidget(browse);
    form->addRow(QObject::tr("Folder"), row);
    auto* format = new QComboBox;
    format->setObjectName("project.format");
    format->addItems({QObject::tr("JSON (.json)"), QObject::tr("Binary (.cairnnav)")});
    format->setCurrentIndex(static_cast<int>(project.exportFormat));
    form->addRow(QObject::tr("F&ormat"), format);
    if (!execWithButtons(dialog, *form, QObject::tr("OK"))) return std::nullopt;
    const QString typed = folder->text().trimmed().replace('\\', '/');
    return ExportFolderChoice{typed.isEmpty() ? "" : QDir::cleanPath(home.absoluteFilePath(typed)).toStdString(),
                              static_cast<ProjectFormat>(format->currentIndex())};
}

std::optional<bool> askToSaveBeforeExport(QWidget* parent, const QStringList& unsaved) {
    const int answer =
        askToChoose(parent, QObject::tr("Export All"),
                    QObject::tr("Export All reads the levels' files, and these have unsaved edits:\n\n%1")
                        .arg(bulletedLevels(unsaved)),
                    {QObject::tr("&Save and Export"), QObject::tr("Export &Without the Edits")});
    return answer < 0 ? std::nullopt : std::optional(answer == 0);
}

bool confirmSync(QWidget* parent, const QStringList& files, const QString& details) {
    const QString text = QObject::tr("These levels are not open, so their files will be changed, with no undo:\n\n%1");
    return askToChoose(parent, QObject::tr("Sync All"), text.arg(bulletedLevels(files)), {QObject::tr("&Sync")},
                       details) == 0;
}

} // namespace cairn
