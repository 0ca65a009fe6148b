#include "editor/features/agents/OwnPenaltiesDialog.h"
#include "editor/framework/forms/ListPanel.h"
#include "engine/authoring/edit/definitions/AgentPresets.h"
#include "engine/authoring/edit/definitions/ListEdits.h"

#include <QDoubleSpinBox>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace cairn {
namespace {

class AgentsPanel final : public ListPanel {
public:
    explicit AgentsPanel(Workspace& workspace) : ListPanel(workspace, "agents") {
        addButton(
            "add", tr("Add Agent"), [this] { add(std::nullopt); }, [] { return true; });
        addPresets();
        addButton(
            "remove", tr("Remove Agent"), [this] { remove(); }, [this] { return level().agents.size() > 1; });

        addFieldsOf<Agent>(
            [this](auto& level) -> auto& { return level.agents[chosenRow()]; },
            [](Agent& agent) { agent.mobility.step = std::min(agent.mobility.step, agent.mobility.height); });
        auto* own = new QPushButton;
        own->setObjectName("agent.layers");
        connect(own, &QPushButton::clicked, this, [this] { editOwnPenalties(this, this->workspace()); });
        form().setPaired(true);
        form().addRow({}, own, [this, own] {
            const std::size_t count = this->workspace().agent().layers.size();
            own->setText(count == 0 ? tr("Penalty Overrides…") : tr("Penalty Overrides (%1)…").arg(count));
        });
        foldRareFields();
        refresh();
    }

private:
    void addPresets() {
        const QStringList labels{tr("Infantry: climbs, and leaps one cell"),
                                 tr("Vehicle: no jumps, and pays for turns"), tr("Large: needs wide gaps"),
                                 tr("Flier: crosses cliffs, gaps and low layers")};
        auto* button = findChild<QToolButton*>("agents.add");
        auto* menu = new QMenu(button);
        for (int index = 0; index < labels.size(); ++index)
            menu->addAction(labels[index], this, [this, index] { add(static_cast<AgentPreset>(index)); });
        button->setMenu(menu);
        button->setPopupMode(QToolButton::MenuButtonPopup);
    }

    static bool usesRareFields(const Agent& agent) {
        return agent.mobility.leap > 0 || agent.mobility.size > 1 || agent.mobility.turnCost > 0;
    }

    /// Once shown they stay, so that a field does not vanish while it is being set back.
    void foldRareFields() {
        auto* more = new QPushButton(tr("Leap, Size, Turns"));
        more->setObjectName("agent.more");
        more->setToolTip(tr("Shows the settings for leaping, large and turning agents"));
        more->setCheckable(true);
        form().addRow({}, more, [this, more] {
            const bool used = std::ranges::any_of(level().agents, usesRareFields);
            more->setVisible(!used);
            if (used) more->setChecked(true);
        });
        const auto unfold = [this](bool shown) {
            for (const char* id : {"agent.leap", "agent.leapCost", "agent.size", "agent.turnCost"})
                form().showField(id, shown);
        };
        connect(more, &QPushButton::toggled, this, unfold);
        connect(&workspace(), &Workspace::documentSwitched, more, [more] { more->setChecked(false); });
        unfold(false);
    }

    /// What most sets an agent apart.
    static QString summaryOf(const Agent& agent) {
        const Mobility& body = agent.mobility;
        if (!agent.exported) return tr("not exported");
        if (body.size > 1) return tr("%1 × %1, jumps %2").arg(body.size).arg(body.jump);
        if (body.leap > 0 && body.radius == 0) return tr("jumps %1, leaps %2").arg(body.jump).arg(body.leap);
        return tr("jumps %1, drops %2").arg(body.jump).arg(body.drop);
    }

    std::vector<Row> rows() const override {
        std::vector<Row> result;
        for (const Agent& agent : level().agents)
            result.push_back({QString::fromStdString(agent.name), summaryOf(agent)});
        return result;
    }

    int chosenRow() const override { return static_cast<int>(level().agentIndex(workspace().choices().agent)); }
    void chooseRow(int row) override {
        workspace().choose([&](Choices& choices) { choices.agent = level().agents[row].name; });
    }

    bool rename(int row, const std::string& name) override {
        bool renamed = false;
        workspace().document().edit(tr("Rename Agent"), [&](Level& level) { renamed = renameAgent(level, row, name); });
        chooseRow(row);
        return renamed;
    }

    void add(std::optional<AgentPreset> preset) {
        workspace().document().edit(tr("Add Agent"), [preset](Level& level) {
            addObject(level.agents, preset ? presetAgent(level, *preset) : Agent{tr("agent").toStdString()});
        });
        chooseRow(static_cast<int>(level().agents.size()) - 1);
        startRenaming();
    }

    void remove() {
        const bool othersExported =
            std::ranges::count_if(level().agents, &Agent::exported) > (workspace().agent().exported ? 1 : 0);
        workspace().document().edit(tr("Remove Agent"), [this](Level& level) { removeAgent(level, chosenRow()); });
        if (!othersExported)
            emit workspace().messageWanted(tr("No other agent was exported, so %1 now is.")
                                               .arg(QString::fromStdString(level().agents.front().name)));
    }
};

} // namespace

QWidget* makeAgentsPanel(Workspace& workspace) {
    return new AgentsPanel(workspace);
}

} // namespace cairn
