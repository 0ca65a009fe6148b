#include "editor/features/problems/MissionPainter.h"
#include "editor/framework/document/ModalWork.h"
#include "editor/framework/document/Workspace.h"
#include "editor/framework/forms/Icons.h"
#include "editor/framework/forms/WrappingTree.h"
#include "editor/headless/render/Colors.h"
#include "editor/headless/render/Glyphs.h"
#include "editor/headless/render/painters/PathPainter.h"
#include "engine/authoring/levelfile/LevelFile.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace cairn {
namespace {

QColor severityColor(Severity severity) {
    constexpr std::array statuses{RouteStatus::Broken, RouteStatus::Detour, RouteStatus::Ok};
    return statusColor(statuses[static_cast<std::size_t>(severity)]);
}

/// Without the line breaks that a name may hold.
QString rowTextOf(const std::string& text) {
    QString row = QString::fromStdString(text);
    for (QChar& character : row)
        if (character.category() == QChar::Other_Control || character == QChar::LineSeparator ||
            character == QChar::ParagraphSeparator)
            character = u' ';
    return row;
}

QString groupTitle(const Problem& problem) {
    static const std::map<std::string, const char*> titles{
        {"merge-conflict", QT_TRANSLATE_NOOP("QObject", "Conflicts")},
        {"outdated-copy", QT_TRANSLATE_NOOP("QObject", "Outdated copies of prefabs")},
        {"project-drift", QT_TRANSLATE_NOOP("QObject", "Behind the project")},
        {"own-setting", QT_TRANSLATE_NOOP("QObject", "Changed here, unlike the project")},
        {"failed-check", QT_TRANSLATE_NOOP("QObject", "Failed checks")},
        {"broken-route", QT_TRANSLATE_NOOP("QObject", "Broken routes")},
        {"detour", QT_TRANSLATE_NOOP("QObject", "Detours")},
        {"out-of-reach", QT_TRANSLATE_NOOP("QObject", "Keys and goals out of reach")},
        {"idle-key", QT_TRANSLATE_NOOP("QObject", "Keys that open nothing")},
        {"too-many-keys", QT_TRANSLATE_NOOP("QObject", "Too many keys")},
        {"bad-field", QT_TRANSLATE_NOOP("QObject", "Fields that do not fit their kind")},
        {"missing-reference", QT_TRANSLATE_NOOP("QObject", "References to missing objects")},
        {"off-map", QT_TRANSLATE_NOOP("QObject", "Off the map")},
        {"unstandable-marker", QT_TRANSLATE_NOOP("QObject", "Markers on unwalkable ground")},
        {"unstandable-link", QT_TRANSLATE_NOOP("QObject", "Link ends on unwalkable ground")},
        {"stray-barrier", QT_TRANSLATE_NOOP("QObject", "Barriers with no surface")},
        {"stray-area", QT_TRANSLATE_NOOP("QObject", "Areas with no ground")},
        {"trap", QT_TRANSLATE_NOOP("QObject", "Traps")},
        {"island", QT_TRANSLATE_NOOP("QObject", "Islands")},
        {"blur-changed-route", QT_TRANSLATE_NOOP("QObject", "Routes changed by the blur")}};
    const auto known = titles.find(problem.kind);
    QString title = known == titles.end() ? QString::fromStdString(problem.kind) : QObject::tr(known->second);
    if (!problem.agent.empty()) title = QObject::tr("%1, %2").arg(title, rowTextOf(problem.agent));
    return problem.intended ? QObject::tr("Intended: %1").arg(title) : title;
}

/// Groups of problems, the worst first, and what can be done about the chosen one.
class ProblemsPanel final : public QWidget {
public:
    explicit ProblemsPanel(Workspace& workspace) : workspace_(workspace) {
        tree_->setObjectName("problems");
        tree_->setMinimumHeight(56);
        detail_->setObjectName("problem.detail");
        detail_->setTextFormat(Qt::PlainText);
        detail_->setWordWrap(true);
        detail_->setAlignment(Qt::AlignTop);
        detail_->setFixedHeight(3 * fontMetrics().lineSpacing());
        detail_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        fix_->setObjectName("problem.fix");
        fix_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        otherFix_->setObjectName("problem.otherFix");
        otherFix_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        intended_->setObjectName("problem.intended");
        intended_->setToolTip(tr("Saved with the level. An intended problem no longer fails a strict check."));
        auto* buttons = new QHBoxLayout;
        buttons->addWidget(fix_, 1);
        buttons->addWidget(otherFix_, 1);
        buttons->addWidget(intended_);
        auto* below = new QVBoxLayout;
        below->setContentsMargins(6, 0, 6, 6);
        below->addWidget(detail_);
        below->addLayout(buttons);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(0, 0, 0, 0);
        column->addWidget(tree_, 1);
        column->addLayout(below);

        connect(&workspace, &Workspace::analysisChanged, this, &ProblemsPanel::refresh);
        connect(tree_, &QTreeWidget::currentItemChanged, this, [this] { goToChosen(); });
        connect(tree_, &QTreeWidget::itemClicked, this, [this] { goToChosen(); });
        connect(tree_, &QTreeWidget::itemExpanded, this,
                [this](QTreeWidgetItem* group) { opened_[group->data(0, keyRole).toString()] = true; });
        connect(tree_, &QTreeWidget::itemCollapsed, this,
                [this](QTreeWidgetItem* group) { opened_[group->data(0, keyRole).toString()] = false; });
        connect(fix_, &QPushButton::clicked, this, [this] { apply(&Problem::fix); });
        connect(otherFix_, &QPushButton::clicked, this, [this] { apply(&Problem::otherFix); });
        connect(intended_, &QCheckBox::clicked, this, &ProblemsPanel::markIntended);
        workspace.addDecoration([this](QPainter& painter, const Projection& view) {
            markChosen(painter, view);
            paintMission(painter, view);
        });
        showChosen();
    }

private:
    static constexpr std::ptrdiff_t mostListed = 50;
    static constexpr int indexRole = Qt::UserRole, keyRole = Qt::UserRole + 1, orderRole = Qt::UserRole + 2,
                         stepRole = Qt::UserRole + 3;

    const Problem* chosen() const {
        const QVariant index = tree_->currentItem() ? tree_->currentItem()->data(0, indexRole) : QVariant();
        return report_ && index.isValid() ? &report_->problems[index.toULongLong()] : nullptr;
    }

    /// The one that is numbered on the map: the first, unless a row of another is chosen.
    const MissionOrder* shownOrder() const {
        if (!report_ || report_->mission.orders.empty()) return nullptr;
        return &report_->mission.orders[tree_->currentItem() ? tree_->currentItem()->data(0, orderRole).toInt() : 0];
    }

    const MissionStep* chosenStep() const {
        const QVariant index = tree_->currentItem() ? tree_->currentItem()->data(0, stepRole) : QVariant();
        return shownOrder() && index.isValid() ? &shownOrder()->steps[index.toInt()] : nullptr;
    }

    void refresh() {
        if (report_ != workspace_.analysis().report()) {
            const QString wasChosen = chosen() || chosenStep() ? tree_->currentItem()->text(0) : QString();
            report_ = workspace_.analysis().report();
            const QSignalBlocker quiet(tree_);
            tree_->clear();
            if (report_) listGroups(wasChosen);
            if (report_) listOrders(wasChosen);
            emit workspace_.repaintWanted();
        }
        showChosen();
    }

    void listGroups(const QString& wasChosen) {
        constexpr std::array icons{"broken", "detour", "info"};
        const std::vector<Problem>& problems = report_->problems;
        for (auto first = problems.begin(); first != problems.end();) {
            const auto end = std::partition_point(first, problems.end(), [&](const Problem& other) {
                return other.severity == first->severity && other.intended == first->intended &&
                       other.kind == first->kind && other.agent == first->agent;
            });
            const QString title = groupTitle(*first);
            auto* group = new QTreeWidgetItem(tree_, {tr("%1 (%2)").arg(title).arg(end - first)});
            group->setData(0, keyRole, title);
            group->setIcon(
                0, coloredIcon(icons[static_cast<std::size_t>(first->severity)], severityColor(first->severity)));
            for (auto problem = first; problem != first + std::min(end - first, mostListed); ++problem) {
                auto* item = new QTreeWidgetItem(group, {rowTextOf(problem->message)});
                item->setData(0, indexRole, static_cast<qulonglong>(problem - problems.begin()));
                item->setToolTip(0, plainToolTip(item->text(0)));
                if (item->text(0) == wasChosen) tree_->setCurrentItem(item);
            }
            if (end - first > mostListed)
                (new QTreeWidgetItem(group, {tr("and %1 more, none larger").arg(end - first - mostListed)}))
                    ->setDisabled(true);
            group->setExpanded(opened_.value(title, first->severity != Severity::Info && end - first <= 8));
            first = end;
        }
    }

    /// After the errors and warnings.
    void listOrders(const QString& wasChosen) {
        int row = 0;
        while (row < tree_->topLevelItemCount() &&
               report_->problems[tree_->topLevelItem(row)->child(0)->data(0, indexRole).toULongLong()].severity !=
                   Severity::Info)
            ++row;
        for (int index = 0; const MissionOrder& order : report_->mission.orders) {
            const QString title = (index == 0 ? tr("Order for %1, from %2") : tr("Another order for %1, from %2"))
                                      .arg(rowTextOf(order.agent), rowTextOf(order.spawn.name));
            auto* group = new QTreeWidgetItem(QStringList{title});
            tree_->insertTopLevelItem(row++, group);
            group->setData(0, keyRole, title);
            group->setData(0, orderRole, index);
            group->setIcon(0, themedIcon("key-order"));
            for (int number = 0; number < std::min(std::ssize(order.steps), mostListed); ++number) {
                const MissionStep& step = order.steps[number];
                const QString what = step.opens.empty()
                                         ? rowTextOf(step.name)
                                         : tr("%1 opens %2").arg(rowTextOf(step.name), rowTextOf(step.opens));
                auto* item = new QTreeWidgetItem(group, {QString::number(number + 1) + ". " + what});
                item->setData(0, orderRole, index);
                item->setData(0, stepRole, number);
                if (item->text(0) == wasChosen && !tree_->currentItem()) tree_->setCurrentItem(item);
            }
            if (const std::ptrdiff_t more = std::ssize(order.steps) - mostListed; more > 0)
                (new QTreeWidgetItem(group, {tr("and %1 more").arg(more)}))->setDisabled(true);
            group->setExpanded(opened_.value(title, index == 0));
            ++index;
        }
    }

    void showChosen() {
        const Problem* problem = chosen();
        const bool current = workspace_.analysis().isReported();
        if (const QString failure = workspace_.analysis().reportFailure(); !failure.isEmpty())
            detail_->setText(failure);
        else if (problem)
            detail_->setText(rowTextOf(problem->message) +
                             (problem->ways.size() == 2 ? tr(". The dashed line is its way without the blur.") : ""));
        else if (chosenStep())
            detail_->setText(
                tr("%1 can walk to these in this order, one-way drops included.").arg(rowTextOf(shownOrder()->agent)));
        else
            detail_->setText(!report_                    ? tr("Checking…")
                             : report_->problems.empty() ? tr("No problems found.")
                                                         : tr("Choose a problem to go there."));
        tree_->viewport()->setEnabled(current || !workspace_.analysis().reportLags());
        fix_->setText(problem && problem->fix ? rowTextOf(problem->fix->label) : tr("No quick fix"));
        fix_->setEnabled(current && problem && problem->fix);
        const bool twoWays = problem && problem->otherFix;
        otherFix_->setText(twoWays ? QString::fromStdString(problem->otherFix->label) : QString());
        otherFix_->setEnabled(current);
        otherFix_->setVisible(twoWays);
        intended_->setVisible(!twoWays);
        intended_->setChecked(problem && problem->intended);
        intended_->setEnabled(current && problem && problem->severity != Severity::Error);
    }

    void goToChosen() {
        showChosen();
        emit workspace_.repaintWanted();
        if (const MissionStep* step = chosenStep()) goTo(step->spot, std::string(shownOrder()->agent), {});
        if (!chosen() || !chosen()->placed) return;
        const Problem problem = *chosen();
        goTo(problem.spot, problem.agent,
             problem.kind.ends_with("route") || problem.kind == "detour" ? problem.subject : "");
    }

    /// The agent and the route are chosen too, unless they are empty.
    void goTo(Spot spot, const std::string& agent, const std::string& route) {
        const ColumnView column = workspace_.level().columns.at(spot.cell());
        const int floor = floorAt(column, spot.z);
        workspace_.choose([&](Choices& choices) {
            if (!agent.empty()) choices.agent = agent;
            if (!route.empty()) choices.route = route;
            if (floor < 0 || FloorChoice{choices.view.slice}.floorIn(column) == floor) return;
            choices.view.slice =
                floor + 1 < std::ssize(column) ? std::optional<int>(column[floor + 1].bottom) : std::nullopt;
        });
        emit workspace_.revealWanted(spot);
    }

    void apply(std::optional<QuickFix> Problem::*which) {
        Document& document = workspace_.document();
        document.endGesture();
        if (!chosen() || !(chosen()->*which) || !workspace_.analysis().isReported()) return;
        const QuickFix fix = *(chosen()->*which); // a new report may arrive meanwhile
        const QString label = QString::fromStdString(fix.label), file = document.file();
        Level fixed = *document.level();
        const auto work = [&](const Progress& /*progress*/) {
            fix.apply(fixed);
            if (!file.isEmpty()) resolveReferences(fixed, toPath(file));
        };
        if (runModal(this, label + "…", tr("That cannot be done. The level is unchanged."), work))
            document.edit(label, [&](Level& level) { level = std::move(fixed); });
    }

    void markIntended(bool intended) {
        const auto report = report_;
        if (const Problem* problem = chosen(); problem && workspace_.analysis().isReported())
            workspace_.document().edit(intended ? tr("Mark as Intended") : tr("Unmark as Intended"),
                                       [&](Level& level) { setIntended(level, *report, *problem, intended); });
    }

    void markChosen(QPainter& painter, const Projection& view) const {
        const Problem* problem = chosen();
        if (!problem || !problem->placed || visibleRegion().isEmpty()) return;
        for (const Path& way : problem->ways) {
            paintLine(painter, view, way.cells, roundPen(inkColor, 5));
            paintLine(painter, view, way.cells,
                      &way == problem->ways.data() ? roundPen(QColor(0xFFE14D), 3)
                                                   : roundPen(QColor(0xFF8AD8), 2.5, Qt::DashLine));
        }
        const double radius = std::max(16.0, view.scale() * 0.9);
        painter.setBrush(Qt::NoBrush);
        for (const QPen& pen : {QPen(Qt::white, 6), QPen(severityColor(problem->severity), 3)}) {
            painter.setPen(pen);
            painter.drawEllipse(view.centreOf(problem->spot), radius, radius);
        }
    }

    void paintMission(QPainter& painter, const Projection& view) const {
        if (!report_ || workspace_.analysis().reportLags()) return;
        paintShutDoors(painter, view, report_->mission.shutDoors);
        if (const MissionOrder* order = shownOrder()) paintMissionOrder(painter, view, *order);
    }

    Workspace& workspace_;
    std::shared_ptr<const LevelReport> report_;
    QHash<QString, bool> opened_; ///< groups that the designer has opened or shut, by title
    QTreeWidget* tree_ = new WrappingTree;
    QLabel* detail_ = new QLabel;
    QPushButton* fix_ = new QPushButton;
    QPushButton* otherFix_ = new QPushButton;
    QCheckBox* intended_ = new QCheckBox(tr("Intended"));
};

} // namespace

QWidget* makeProblemsPanel(Workspace& workspace) {
    return new ProblemsPanel(workspace);
}

} // namespace cairn
