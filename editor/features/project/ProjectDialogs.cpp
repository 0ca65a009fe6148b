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
int askToChoose(QWidget* parent, const QString& title, const QString& text, const QStringList& answers) {
    QMessageBox box(QMessageBox::Question, title, text, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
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
    format->addItems({QObject::tr("JSON (.json)"), QObject::tr("Binary (.cairnnav)"),
                      QObject::tr("Binary for Unity (.cairnnav.bytes)")});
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

} // namespace cairn
