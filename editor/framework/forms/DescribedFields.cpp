#include "editor/framework/forms/DescribedFields.h"

#include "editor/framework/forms/ListPanel.h"

#include <QColorDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

namespace cairn {
namespace {

using AgentList = std::optional<std::vector<std::string>>;

std::vector<std::string> layerNamesOrNone(const Level& level) {
    std::vector<std::string> names(1);
    for (const Layer& layer : level.layers)
        names.push_back(layer.name);
    return names;
}

QWidget* addAgentRow(LevelForm& form, const QString& id, const FieldInfo& info, const Field<std::string>& field) {
    const Field<int> index{[=](const Level& level) { return static_cast<int>(level.agentIndex(field.get(level))); },
                           [=](Level& level, int chosen) { field.set(level, level.agents[chosen].name); },
                           field.differs};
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

using Ticks = std::vector<std::pair<std::string, bool>>;

/// Its menu has a name to tick in each line.
QPushButton* makeTickButton(LevelForm& form, const QString& id, const FieldInfo& info,
                            const std::function<Ticks()>& ticks,
                            const std::function<void(const std::string&)>& toggle) {
    auto* button = new QPushButton;
    button->setObjectName(id);
    button->setToolTip(QObject::tr(info.tip));
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [=, &form] {
        menu->clear();
        for (const auto& tick : ticks()) {
            QAction* action = menu->addAction(QString::fromStdString(tick.first).replace("&", "&&"));
            action->setCheckable(true);
            action->setChecked(tick.second);
            QObject::connect(action, &QAction::triggered, menu, [toggle, &form, name = tick.first] {
                if (form.isEnabled()) toggle(name); // else the level was reloaded under the open menu
            });
        }
    });
    form.setPaired(false);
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
    form.setPaired(info.role == Role::Color || info.role == Role::LayerName);
    QWidget* widget = nullptr;
    switch (info.role) {
    case Role::Color: widget = addColorRow(form, id, info, field); break;
    case Role::AgentName: widget = addAgentRow(form, id, info, field); break;
    case Role::LayerName:
        widget = form.addWord(id, formLabel(info), field, layerNamesOrNone, QObject::tr("none"));
        break;
    default: widget = form.addText(id, formLabel(info), field);
    }
    widget->setToolTip(QObject::tr(info.tip));
}

void addFieldRow(LevelForm& form, const QString& id, const FieldInfo& info, const Field<std::optional<double>>& field) {
    // Stepping down to the lowest value is the mouse's way to none.
    Field<std::optional<double>> number = field;
    number.set = [=](Level& level, const std::optional<double>& value) {
        field.set(level, value > info.lowest ? value : std::nullopt);
    };
    form.setPaired(true);
    form.addOptionalNumber(id, formLabel(info), number, info.lowest, info.highest, 3)
        ->setToolTip(QObject::tr("%1. Clear it for none").arg(QObject::tr(info.tip)));
}

void addFieldRow(LevelForm& form, const QString& id, const FieldInfo& info,
                 const Field<std::vector<std::string>>& field) {
    const Workspace& workspace = form.workspace();
    const auto layers = [=, &workspace] {
        Ticks ticks;
        const std::vector<std::string> listed = field.get(workspace.level());
        for (const Layer& layer : workspace.level().layers)
            ticks.emplace_back(layer.name, std::ranges::count(listed, layer.name) > 0);
        return ticks;
    };
    QPushButton* button = makeTickButton(form, id, info, layers, [=, &form, &workspace](const std::string& name) {
        std::vector<std::string> listed = field.get(workspace.level());
        if (std::erase(listed, name) == 0 && findNamed(workspace.level().layers, name)) listed.push_back(name);
        form.write(formLabel(info), field, listed);
    });
    form.addRow(formLabel(info), button, [button, field, &workspace] {
        QStringList names;
        for (const std::string& name : field.get(workspace.level()))
            names << QString::fromStdString(name).replace('&', "&&");
        button->setText(field.isMixed(workspace.level()) ? QObject::tr("mixed")
                        : names.empty()                  ? QObject::tr("none")
                                                         : names.join(", "));
    });
}

void addFieldRow(LevelForm& form, const QString& id, const FieldInfo& info, const Field<AgentList>& field) {
    const Workspace& workspace = form.workspace();
    const auto offered = [=, &workspace] {
        Ticks ticks;
        for (const Agent& agent : workspace.level().agents)
            ticks.emplace_back(agent.name, listAdmits(field.get(workspace.level()), agent.name));
        return ticks;
    };
    QPushButton* button = makeTickButton(form, id, info, offered, [=, &form, &workspace](const std::string& name) {
        form.write(formLabel(info), field, toggled(workspace.level(), field.get(workspace.level()), name));
    });
    form.addRow(formLabel(info), button, [button, field, &workspace] {
        const AgentList agents = field.get(workspace.level());
        button->setText(agents ? QObject::tr("%1 of %2").arg(agents->size()).arg(workspace.level().agents.size())
                               : QObject::tr("All"));
        if (field.isMixed(workspace.level())) button->setText(QObject::tr("mixed"));
    });
}

} // namespace cairn
