#include "editor/features/objects/ObjectForms.h"

#include "editor/framework/forms/ListPanel.h"

#include <QDoubleSpinBox>
#include <QMenu>
#include <QPushButton>

namespace cairn {
namespace {

/// Finds the selected item in one of a level's lists.
template <class Item>
auto selectedIn(Workspace& workspace, std::vector<Item> Level::*list) {
    return [choice = &ObjectChoice::of(workspace), list](auto& level) -> auto& {
        return *findNamed(level.*list, choice->selected().value().name);
    };
}

/// The kinds that Cairn knows, and then a game's own.
QStringList markerKinds(const Level& level) {
    QStringList kinds{"", "spawn", "goal"};
    for (const Marker& marker : level.markers)
        kinds << QString::fromStdString(marker.kind);
    kinds.removeDuplicates();
    return kinds;
}

void addMarkerFields(LevelForm& form, Workspace& workspace) {
    const auto marker = selectedIn(workspace, &Level::markers);
    const Field<int> kind{
        [=](const Level& level) {
            return static_cast<int>(markerKinds(level).indexOf(QString::fromStdString(marker(level).kind)));
        },
        [=](Level& level, int index) { marker(level).kind = markerKinds(level).value(index).toStdString(); }};
    form.addChoice("marker.kind", LevelForm::tr("Kind"), kind, [&workspace] {
        QStringList labels = markerKinds(workspace.level());
        labels.front() = LevelForm::tr("plain");
        return labels;
    });
}

void toggleLinkAgent(const Level& level, Link& link, const std::string& toggled) {
    std::vector<std::string> admitted;
    for (const Agent& agent : level.agents)
        if (link.admits(agent.name) != (agent.name == toggled)) admitted.push_back(agent.name);
    link.agents = admitted.size() == level.agents.size() ? std::nullopt : std::optional(admitted);
}

void addLinkFields(LevelForm& form, Workspace& workspace) {
    const auto link = selectedIn(workspace, &Level::links);
    form.setPaired(true);
    form.addNumber("link.cost", LevelForm::tr("Cost"),
                   fieldAt<double>([=](auto& level) -> auto& { return link(level).cost; }), 0, highestLinkCost, 3);
    form.addFlag("link.oneWay", LevelForm::tr("One way"),
                 fieldAt<bool>([=](auto& level) -> auto& { return link(level).oneWay; }));
    form.setPaired(false);

    auto* button = new QPushButton;
    button->setObjectName("link.agents");
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, link, &form, &workspace] {
        menu->clear();
        for (const Agent& agent : workspace.level().agents) {
            QAction* action = menu->addAction(QString::fromStdString(agent.name).replace("&", "&&"));
            action->setCheckable(true);
            action->setChecked(link(workspace.level()).admits(agent.name));
            QObject::connect(action, &QAction::triggered, menu, [link, &form, &workspace, name = agent.name] {
                if (!form.isEnabled()) return; // the level was reloaded under the open menu
                workspace.document().edit(LevelForm::tr("Change Agents"),
                                          [&](Level& level) { toggleLinkAgent(level, link(level), name); });
            });
        }
    });
    form.addRow(LevelForm::tr("Agents"), button, [button, link, &workspace] {
        const auto& agents = link(workspace.level()).agents;
        button->setText(agents ? LevelForm::tr("%1 of %2").arg(agents->size()).arg(workspace.level().agents.size())
                               : LevelForm::tr("All"));
    });
}

void addCheckFields(LevelForm& form, Workspace& workspace) {
    static constexpr int mustReach = 0, mustNotReach = 1, atMost = 2;
    static constexpr double firstLimit = 200, highestLimit = 1e12;
    const auto check = selectedIn(workspace, &Level::checks);
    const Field<int> expectation{
        [=](const Level& level) {
            return !check(level).reachable ? mustNotReach : check(level).maxCost ? atMost : mustReach;
        },
        [=](Level& level, int index) {
            Check& changed = check(level);
            changed.reachable = index != mustNotReach;
            changed.maxCost = index == atMost ? std::optional(changed.maxCost.value_or(firstLimit)) : std::nullopt;
        }};
    form.addChoice("check.expectation", LevelForm::tr("Expect"), expectation, [] {
        return QStringList{LevelForm::tr("Must reach"), LevelForm::tr("Must not reach"),
                           LevelForm::tr("Must cost at most")};
    });
    form.setPaired(true);
    const Field<int> agent{[=](const Level& level) { return static_cast<int>(level.agentIndex(check(level).agent)); },
                           [=](Level& level, int index) { check(level).agent = level.agents[index].name; }};
    form.addChoice("check.agent", LevelForm::tr("Agent"), agent,
                   [&workspace] { return agentNames(workspace.level()); });
    const Field<double> limit{[=](const Level& level) { return check(level).maxCost.value_or(0); },
                              [=](Level& level, double cost) {
                                  check(level).reachable = true;
                                  check(level).maxCost = cost > 0 ? std::optional(cost) : std::nullopt;
                              }};
    form.addNumber("check.maxCost", LevelForm::tr("Max cost"), limit, 0, highestLimit, 3)
        ->setSpecialValueText(LevelForm::tr("any"));
}

} // namespace

LevelForm* makeObjectForm(Workspace& workspace, ObjectKind kind) {
    auto* form = new LevelForm(workspace, [choice = &ObjectChoice::of(workspace), kind] {
        const std::optional<ObjectRef> object = choice->selected();
        return object && object->kind == kind;
    });
    constexpr std::array fillers{addMarkerFields, addLinkFields, addCheckFields};
    fillers[static_cast<std::size_t>(kind)](*form, workspace);
    return form;
}

} // namespace cairn
