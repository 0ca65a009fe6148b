#include "editor/framework/forms/Icons.h"
#include "editor/framework/forms/ListPanel.h"
#include "editor/framework/forms/RaisePanel.h"
#include "editor/headless/render/Colors.h"
#include "engine/authoring/edit/ListEdits.h"
#include "engine/authoring/edit/RouteEdits.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QLabel>

namespace cairn {
namespace {

class RoutesPanel final : public ListPanel {
public:
    explicit RoutesPanel(Workspace& workspace)
        : ListPanel(workspace, "routes", tr("No routes yet.\nPress P and draw one on the canvas.")) {
        addButton(
            "remove", tr("Remove Route"), [this] { remove(); }, [this] { return hasItem(); });

        addButton(
            "reverse", tr("Reverse Route"), [this] { reverse(); }, [this] { return hasItem(); });

        auto* reason = new QLabel;
        reason->setObjectName("route.reason");
        reason->setTextFormat(Qt::PlainText);
        reason->setWordWrap(true);
        reason->setAlignment(Qt::AlignTop);
        reason->setFixedHeight(2 * fontMetrics().lineSpacing());
        reason->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        form().addRow({}, reason, [this, reason] { reason->setText(summary(level().routes[chosenRow()])); });
        addFieldsOf<Route>([this](auto& level) -> auto& { return level.routes[chosenRow()]; });

        connect(&workspace, &Workspace::analysisChanged, this, [this, reason] {
            if (!hasItem()) reason->clear();
            refresh();
        });
        connect(&workspace, &Workspace::levelChanged, this, [this] {
            const auto before = std::exchange(routeCount_, {&this->workspace().document(), level().routes.size()});
            const bool gained = before.first == routeCount_.first && before.second + 1 == routeCount_.second;
            if (gained && isVisible())
                raisePanel(*this); // opening a closed dock would move the canvas under the pointer
        });
        connect(&workspace, &Workspace::choicesChanged, reason, [this, reason] {
            if (!hasItem()) reason->clear();
        });
        refresh();
    }

private:
    QString summary(const Route& route) const {
        const auto result = workspace().analysis().verdict(route.name);
        const QString failure = workspace().analysis().verdictFailure(route.name);
        if (!result) return failure.isEmpty() ? tr("Checking…") : failure;
        if (const Leg* leg = result->worstLeg()) return QString::fromStdString(leg->reason());
        return tr("Follows its line. Costs %1, or %2 smoothed.")
            .arg(costValue(result->path.cost), 0, 'f', 0)
            .arg(costValue(result->smooth.cost), 0, 'f', 0);
    }

    std::vector<Row> rows() const override {
        const std::array names{tr("ok"), tr("detour"), tr("broken")};
        std::vector<Row> result;
        for (const Route& route : level().routes) {
            Row& row = result.emplace_back(Row{QString::fromStdString(route.name), tr("checking…")});
            row.toolTip = summary(route);
            row.icon = [] { return themedIcon("route"); };
            const auto verdict = workspace().analysis().verdict(route.name);
            if (!workspace().analysis().verdictFailure(route.name).isEmpty()) row.detail = tr("not checked");
            if (!verdict) continue;
            row.detail = names[static_cast<std::size_t>(verdict->status)];
            row.icon = [status = verdict->status] {
                return coloredIcon(nameIn(routeStatusNames, status).data(), statusColor(status));
            };
        }
        return result;
    }

    int chosenRow() const override {
        const Route* route = findNamed(level().routes, workspace().choices().route);
        return route ? static_cast<int>(route - level().routes.data()) : -1;
    }

    void chooseRow(int row) override {
        workspace().choose([&](Choices& choices) { choices.route = level().routes[row].name; });
    }

    void rowClicked(int row) override {
        const Route& route = level().routes[row];
        const auto result = workspace().analysis().verdict(route.name);
        const Leg* leg = result ? result->worstLeg() : nullptr;
        emit workspace().revealWanted(leg && leg->obstacle ? leg->obstacle->spot
                                                           : level().spotOf(route.line.points.front()));
    }

    bool rename(int row, const std::string& name) override {
        bool renamed = true;
        workspace().document().edit(tr("Rename Route"), [&](Level& level) {
            if (row < std::ssize(level.routes)) renamed = renameObject(level, level.routes, row, name);
        });
        if (row < std::ssize(level().routes)) chooseRow(row);
        return renamed;
    }

    void reverse() {
        workspace().document().edit(tr("Reverse Route"),
                                    [this](Level& level) { reverseLine(level.routes[chosenRow()].line); });
    }

    void remove() {
        workspace().document().edit(tr("Remove Route"),
                                    [this](Level& level) { level.routes.erase(level.routes.begin() + chosenRow()); });
    }

    std::pair<const Document*, std::size_t> routeCount_{}; ///< as last seen, to notice a new route
};

} // namespace

QWidget* makeRoutesPanel(Workspace& workspace) {
    return new RoutesPanel(workspace);
}

} // namespace cairn
