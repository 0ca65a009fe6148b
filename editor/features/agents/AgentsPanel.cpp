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

        form().setPaired(true);
        addSetting("agent.height", tr("Height"), &Mobility::height, 1, 2 * maxHeight, tr("The headroom that it needs"));
        addSetting("agent.radius", tr("Radius"), &Mobility::radius, 0, maxAgentRadius,
                   tr("Cells that it keeps clear of walls"));
        addSetting("agent.step", tr("Step"), &Mobility::step, 0, 2 * maxHeight,
                   tr("The largest change of height on foot; at most its height"));
        addSetting("agent.stepCost", tr("Cost"), &Mobility::stepCost, 0, highestPenalty, tr("Added for each step"));
        addSetting("agent.jump", tr("Jump"), &Mobility::jump, 0, 2 * maxHeight, tr("The highest rise that it jumps"));
        addSetting("agent.jumpCost", tr("Cost"), &Mobility::jumpCost, 0, highestPenalty, tr("Added for each jump"));
        addSetting("agent.drop", tr("Drop"), &Mobility::drop, 0, 2 * maxHeight, tr("The deepest fall that it takes"));
        addSetting("agent.dropCost", tr("Cost"), &Mobility::dropCost, 0, highestPenalty, tr("Added for each drop"));
        form().setPaired(false);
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
    template <class Value>
    void addSetting(const char* id, const QString& label, Value Mobility::*member, double lowest, double highest,
                    const QString& tip) {
        const Field<double> field{
            [this, member](const Level& level) { return level.agents[chosenRow()].mobility.*member; },
            [this, member](Level& level, double value) {
                Mobility& body = level.agents[chosenRow()].mobility;
                body.*member = static_cast<Value>(value);
                body.step = std::min(body.step, body.height);
            }};
        form().addNumber(id, label, field, lowest, highest, std::is_integral_v<Value> ? 0 : 2)->setToolTip(tip);
    }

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
