#include "editor/framework/forms/DescribedFields.h"

#include "editor/framework/forms/ListPanel.h"

#include <QColorDialog>
#include <QMenu>
#include <QPushButton>

#include <set>

namespace cairn {
namespace {

using AgentList = std::optional<std::vector<std::string>>;

/// The usual words for a field, and then the others that the level has in it.
QStringList wordsFor(const Level& level, const FieldInfo& info) {
    QStringList words;
    for (const std::string_view word : info.choices)
        words << QString::fromUtf8(word.data(), std::ssize(word));
    std::set<std::string_view> seen(info.choices.begin(), info.choices.end());
    forEachValue<std::string>(level, [&](const std::string& word, const FieldInfo& other) {
        if (other.choices.data() == info.choices.data() && seen.insert(word).second)
            words << QString::fromStdString(word);
    });
    return words;
}

QWidget* addWordRow(LevelForm& form, const QString& id, const FieldInfo& info, const Field<std::string>& field) {
    const Field<int> index{
        [=](const Level& level) { return wordsFor(level, info).indexOf(QString::fromStdString(field.get(level))); },
        [=](Level& level, int chosen) { field.set(level, wordsFor(level, info).value(chosen).toStdString()); }};
    return form.addChoice(id, formLabel(info), index, [&form, info] {
        QStringList labels = wordsFor(form.workspace().level(), info);
        if (labels.front().isEmpty()) labels.front() = QObject::tr("plain");
        return labels;
    });
}

QWidget* addAgentRow(LevelForm& form, const QString& id, const FieldInfo& info, const Field<std::string>& field) {
    const Field<int> index{[=](const Level& level) { return static_cast<int>(level.agentIndex(field.get(level))); },
                           [=](Level& level, int chosen) { field.set(level, level.agents[chosen].name); }};
    return form.addChoice(id, formLabel(info), index, [&form] { return agentNames(form.workspace().level()); });
}

QWidget* addColorRow(LevelForm& form, const QString& id, const FieldInfo& info, const Field<std::string>& field) {
    auto* button = new QPushButton(formLabel(info) + "…");
    button->setObjectName(id);
    QObject::connect(button, &QPushButton::clicked, button, [&form, info, field] {
        const QColor before(QString::fromStdString(field.get(form.workspace().level())));
        const QColor color = QColorDialog::getColor(before.isValid() ? before : Qt::gray, &form, formLabel(info));
        if (color.isValid()) form.write(formLabel(info), field, color.name().toStdString());
    });
    form.addRow({}, button);
    return button;
}

bool listAdmits(const AgentList& agents, const std::string& name) {
    return !agents || std::ranges::count(*agents, name) > 0;
}

AgentList toggled(const Level& level, const AgentList& agents, const std::string& name) {
    std::vector<std::string> admitted;
    for (const Agent& agent : level.agents)
        if (listAdmits(agents, agent.name) != (agent.name == name)) admitted.push_back(agent.name);
    return admitted.size() == level.agents.size() ? std::nullopt : std::optional(admitted);
}

} // namespace

QString formLabel(const FieldInfo& info) {
    const QString label = QObject::tr(info.label);
    return label.left(1).toUpper() + label.mid(1);
}

void addFieldRow(LevelForm& form, const QString& id, const FieldInfo& info, const Field<std::string>& field) {
    form.setPaired(info.role == Role::Color);
    const auto add = info.role == Role::Color ? addColorRow : info.role == Role::AgentName ? addAgentRow : addWordRow;
    add(form, id, info, field)->setToolTip(QObject::tr(info.tip));
}

void addFieldRow(LevelForm& form, const QString& id, const FieldInfo& info, const Field<std::optional<double>>& field) {
    const Field<double> number{[=](const Level& level) { return field.get(level).value_or(info.lowest); },
                               [=](Level& level, double value) {
                                   field.set(level, value > info.lowest ? std::optional(value) : std::nullopt);
                               }};
    form.setPaired(false);
    QDoubleSpinBox* box = form.addNumber(id, formLabel(info), number, info.lowest, info.highest, 3);
    box->setSpecialValueText(QObject::tr("none"));
    box->setToolTip(QObject::tr(info.tip));
}

void addFieldRow(LevelForm& form, const QString& id, const FieldInfo& info, const Field<AgentList>& field) {
    auto* button = new QPushButton;
    button->setObjectName(id);
    button->setToolTip(QObject::tr(info.tip));
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    const Workspace& workspace = form.workspace();
    QObject::connect(menu, &QMenu::aboutToShow, menu, [=, &form, &workspace] {
        menu->clear();
        for (const Agent& agent : workspace.level().agents) {
            QAction* action = menu->addAction(QString::fromStdString(agent.name).replace("&", "&&"));
            action->setCheckable(true);
            action->setChecked(listAdmits(field.get(workspace.level()), agent.name));
            QObject::connect(action, &QAction::triggered, menu, [=, &form, &workspace, name = agent.name] {
                if (!form.isEnabled()) return; // the level was reloaded under the open menu
                form.write(formLabel(info), field, toggled(workspace.level(), field.get(workspace.level()), name));
            });
        }
    });
    form.setPaired(false);
    form.addRow(formLabel(info), button, [button, field, &workspace] {
        const AgentList agents = field.get(workspace.level());
        button->setText(agents ? QObject::tr("%1 of %2").arg(agents->size()).arg(workspace.level().agents.size())
                               : QObject::tr("All"));
    });
}

} // namespace cairn
