#include "editor/features/agents/OwnPenaltiesDialog.h"

#include "editor/framework/document/Workspace.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>

namespace cairn {
namespace {

struct OwnPenaltyRow {
    enum Way : std::uint8_t { Usual, Own, Blocked };

    OwnPenaltyRow(QGridLayout& grid, const Layer& layer, const Agent& agent) : name(layer.name) {
        auto* label = new QLabel(QString::fromStdString(layer.name));
        label->setTextFormat(Qt::PlainText);
        way->addItems(
            {layer.blocked ? QObject::tr("As the layer: blocked") : QObject::tr("As the layer: %1").arg(layer.penalty),
             QObject::tr("Override"), QObject::tr("Blocked")});
        const auto own = agent.layers.find(name);
        way->setCurrentIndex(own == agent.layers.end() ? Usual : own->second ? Own : Blocked);
        penalty->setRange(lowestPenalty, highestPenalty);
        penalty->setValue(own == agent.layers.end() ? layer.penalty : own->second.value_or(layer.penalty));
        penalty->setEnabled(way->currentIndex() == Own);
        QObject::connect(way, &QComboBox::currentIndexChanged, penalty,
                         [box = penalty](int index) { box->setEnabled(index == Own); });
        const int row = grid.rowCount();
        grid.addWidget(label, row, 0);
        grid.addWidget(way, row, 1);
        grid.addWidget(penalty, row, 2);
    }

    std::string name;
    QComboBox* way = new QComboBox;
    QDoubleSpinBox* penalty = new QDoubleSpinBox;
};

} // namespace

void editOwnPenalties(QWidget* parent, Workspace& workspace) {
    workspace.document().endGesture();
    QDialog dialog(parent);
    dialog.setWindowTitle(QObject::tr("Penalty Overrides for %1").arg(QString::fromStdString(workspace.agent().name)));
    auto* table = new QWidget;
    auto* grid = new QGridLayout(table);
    std::vector<OwnPenaltyRow> rows;
    for (std::size_t index = workspace.level().layers.size(); index-- > 0;)
        rows.emplace_back(*grid, workspace.level().layers[index], workspace.agent());
    grid->setRowStretch(grid->rowCount(), 1);
    auto* scroller = new QScrollArea;
    scroller->setWidget(table);
    scroller->setWidgetResizable(true);
    scroller->setMinimumWidth(table->sizeHint().width() + 24);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(new QLabel(QObject::tr("An override also opens a blocked layer for this agent.")));
    column->addWidget(scroller);
    column->addWidget(buttons);
    if (dialog.exec() != QDialog::Accepted) return;

    workspace.document().edit(QObject::tr("Change Penalty Overrides"), [&](Level& level) {
        auto& own = level.agents[level.agentIndex(workspace.choices().agent)].layers;
        own.clear();
        for (const OwnPenaltyRow& row : rows) {
            if (!findNamed(level.layers, row.name)) continue;
            if (row.way->currentIndex() == OwnPenaltyRow::Own) own[row.name] = row.penalty->value();
            if (row.way->currentIndex() == OwnPenaltyRow::Blocked) own[row.name] = std::nullopt;
        }
    });
}

} // namespace cairn
