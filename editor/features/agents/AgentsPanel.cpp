#include "editor/features/agents/OwnPenaltiesDialog.h"
#include "editor/framework/forms/ListPanel.h"
#include "engine/authoring/edit/ListEdits.h"

#include <QDoubleSpinBox>
#include <QPushButton>

namespace cairn {
namespace {

class AgentsPanel final : public ListPanel {
public:
    explicit AgentsPanel(Workspace& workspace) : ListPanel(workspace, "agents") {
        addButton(
            "add", tr("Add Agent"), [this] { add(); }, [] { return true; });
        addButton(
            "remove", tr("Remove Agent"), [this] { remove(); }, [this] { return level().agents.size() > 1; });

        addFieldsOf<Agent>(
            [this](auto& level) -> auto& { return level.agents[chosenRow()]; },
            [](Agent& agent) { agent.mobility.step = std::min(agent.mobility.step, agent.mobility.height); });
        auto* own = new QPushButton;
        own->setObjectName("agent.layers");
        connect(own, &QPushButton::clicked, this, [this] { editOwnPenalties(this, this->workspace()); });
        form().addRow({}, own, [this, own] {
            const std::size_t count = this->workspace().agent().layers.size();
            own->setText(count == 0 ? tr("Penalty Overrides…") : tr("Penalty Overrides (%1)…").arg(count));
        });
        refresh();
    }

private:
    std::vector<Row> rows() const override {
        std::vector<Row> result;
        for (const Agent& agent : level().agents)
            result.push_back({QString::fromStdString(agent.name),
                              agent.exported
                                  ? tr("jumps %1, drops %2").arg(agent.mobility.jump).arg(agent.mobility.drop)
                                  : tr("not exported")});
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

    void add() {
        workspace().document().edit(tr("Add Agent"), [](Level& level) {
            level.agents.push_back({unusedName(level.agents, tr("agent").toStdString())});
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
