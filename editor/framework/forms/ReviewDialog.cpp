#include "editor/framework/forms/ReviewDialog.h"

#include "editor/framework/document/ModalWork.h"
#include "editor/framework/forms/Icons.h"
#include "editor/headless/render/Colors.h"
#include "engine/runtime/support/Text.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace cairn {
namespace {

/// A sentence, a list under it, and two buttons.
class ListDialog final : public QDialog {
public:
    ListDialog(QWidget* parent, const QString& action, const QString& summary) : QDialog(parent) {
        setWindowTitle(action);
        resize(600, 380);
        auto* label = new QLabel(summary);
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        list_->setObjectName("review.list");
        list_->setAccessibleName(tr("Changes"));
        list_->setWordWrap(true);
        list_->setSpacing(1);
        list_->setIconSize({16, 16});
        list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        QPushButton* yes = buttons->addButton(action, QDialogButtonBox::AcceptRole);
        yes->setObjectName("review.accept");
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* column = new QVBoxLayout(this);
        column->addWidget(label);
        column->addWidget(list_, 1);
        column->addWidget(buttons);
        yes->setDefault(true);
    }

    QListWidget& list() const { return *list_; }

private:
    QListWidget* list_ = new QListWidget;
};

void listReview(QListWidget& list, const LevelReview& each, std::size_t room) {
    const Review& review = each.review;
    if (!each.level.isEmpty()) {
        QFont bold = list.font();
        bold.setBold(true);
        (new QListWidgetItem(each.level.simplified(), &list))->setFont(bold);
    }
    std::size_t count = 0;
    const auto add = [&](const QIcon& icon, const std::string& text) {
        if (++count <= room) new QListWidgetItem(icon, QString::fromStdString(printable(text)), &list);
    };
    const QIcon clash = coloredIcon("broken", statusColor(RouteStatus::Broken)), note = themedIcon("info"),
                change = coloredIcon("ok", statusColor(RouteStatus::Ok));
    for (const Conflict& conflict : review.conflicts)
        add(clash, conflict.text());
    for (const LevelChange& line : review.changes)
        add(change, line.message);
    for (const std::string& line : review.notes)
        add(note, line);
    if (count > room) new QListWidgetItem(QObject::tr("…and %1 more").arg(count - room), &list);
}

QString tallyOfReviews(const std::vector<LevelReview>& reviews) {
    std::size_t changes = 0, conflicts = 0;
    for (const LevelReview& each : reviews) {
        changes += each.review.changes.size();
        conflicts += each.review.conflicts.size();
    }
    return QObject::tr("%1, %2.").arg(QString::fromStdString(counted(changes, "change")),
                                      conflicts == 0 ? QObject::tr("no conflicts")
                                                     : QString::fromStdString(counted(conflicts, "conflict")));
}

} // namespace

bool confirmReviews(QWidget* parent, const QString& action, const QString& summary,
                    const std::vector<LevelReview>& reviews) {
    constexpr std::size_t mostRows = 2000, leastRows = 5;
    QString text = tallyOfReviews(reviews) + ' ' + summary;
    if (std::ranges::any_of(reviews, [](const LevelReview& each) { return !each.review.conflicts.empty(); }))
        text += '\n' + QObject::tr("In a conflict your version stays. You can take the other one later, in Problems.");
    ListDialog dialog(parent, action, text);
    dialog.list().setSelectionMode(QAbstractItemView::NoSelection);
    for (const LevelReview& each : reviews)
        listReview(dialog.list(), each, std::max(leastRows, mostRows / reviews.size()));
    return dialog.exec() == QDialog::Accepted;
}

bool editAfterReview(QWidget* parent, Workspace& workspace, const QString& action, const IncomingEdit& edit,
                     AskFirst ask) {
    workspace.document().endGesture();
    const LevelPtr before = workspace.document().level();
    Level changed = *before;
    std::vector<LevelReview> reviews(1);
    Review& review = reviews.front().review;
    const auto work = [&](const Progress& progress) {
        MergeReport merged = edit(changed, stage(progress, 0, 0.9));
        review = reviewOf(*before, changed, std::move(merged));
    };
    if (!runModal(parent, action + "…", QObject::tr("%1 did not work. The level is unchanged.").arg(action), work))
        return false;
    const bool asks = ask == AskFirst::IfAnythingClashes ? !review.conflicts.empty() : !review.empty();
    if (asks && !confirmReviews(parent, action, QObject::tr("It is one undo step."), reviews)) return false;
    // Events went on meanwhile, and one of them may have reloaded the file.
    if (workspace.document().level() != before) return false;
    workspace.document().edit(action, [&](Level& level) { level = std::move(changed); });
    QStringList lines{review.empty() ? QObject::tr("Nothing has changed.") : tallyOfReviews(reviews)};
    for (const std::string& note : asks ? std::vector<std::string>() : review.notes)
        lines << QString::fromStdString(note);
    emit workspace.messageWanted(lines.join(' '));
    return true;
}

std::optional<std::vector<bool>> askToTick(QWidget* parent, const QString& action, const QString& summary,
                                           const std::vector<std::pair<QString, bool>>& lines) {
    ListDialog dialog(parent, action, summary);
    for (const auto& [text, ticked] : lines)
        (new QListWidgetItem(text, &dialog.list()))->setCheckState(ticked ? Qt::Checked : Qt::Unchecked);
    if (dialog.exec() != QDialog::Accepted) return std::nullopt;
    std::vector<bool> ticks(lines.size());
    for (int row = 0; row < dialog.list().count(); ++row)
        ticks[row] = dialog.list().item(row)->checkState() == Qt::Checked;
    return ticks;
}

} // namespace cairn
