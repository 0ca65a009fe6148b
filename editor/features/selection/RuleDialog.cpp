#include "editor/features/selection/RuleDialog.h"

#include "editor/framework/forms/Dialog.h"
#include "editor/framework/forms/Icons.h"
#include "editor/framework/tools/CellSelection.h"
#include "editor/framework/tools/Painting.h"
#include "editor/headless/render/Colors.h"
#include "engine/authoring/edit/terrain/CellRule.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QSpinBox>

namespace cairn {
namespace {

class RuleForm final : public QWidget {
public:
    explicit RuleForm(Workspace& workspace)
        : workspace_(workspace), level_(workspace.document().level()), before_(workspace.choices().selection),
          work_([this](const QString& cause) { count_->setText(cause); }) {
        const auto [lowest, highest] = level_->columns.heightRange();
        grid_->setContentsMargins(0, 0, 0, 0);
        onHeight_ = addRow("rule.height", tr("Height"),
                           {heights_[0] = number("rule.lowest", -maxHeight, maxHeight, lowest), new QLabel(tr("to")),
                            heights_[1] = number("rule.highest", -maxHeight, maxHeight, highest)});
        onSlope_ = addRow("rule.slope", tr("Slope"),
                          {slopes_[0] = number("rule.gentlest", 0, 2 * maxHeight, 1), new QLabel(tr("to")),
                           slopes_[1] = number("rule.steepest", 0, 2 * maxHeight, std::max(1, highest - lowest))});
        onSlope_->setToolTip(tr("The largest step up or down to a neighbour"));
        onTerrain_ = addRow("rule.terrain", tr("Terrain"), {terrain_ = terrains("rule.on")});
        onNear_ = addRow(
            "rule.near", tr("Near"),
            {near_ = terrains("rule.beside"), new QLabel(tr("within")), reach_ = number("rule.reach", 1, 256, 1)});
        reach_->setSuffix(tr(" cells"));
        if (const auto water = std::ranges::find(level_->layers, true, &Layer::blocked); water != level_->layers.end())
            near_->setCurrentIndex(static_cast<int>(water - level_->layers.begin()));
        if (before_) onSelection_ = addRow("rule.selection", tr("In the selection"), {});
        count_->setObjectName("rule.count");
        count_->setTextFormat(Qt::PlainText);
        grid_->addWidget(count_, grid_->rowCount(), 0, 1, 4);
        preview();
    }

    /// It works on snapshots, so any thread may run it.
    std::function<CellSet(const Progress&)> search() const {
        CellRule rule{{workspace_.choices().view.slice}};
        if (onHeight_->isChecked()) rule.height = std::minmax({heights_[0]->value(), heights_[1]->value()});
        if (onSlope_->isChecked()) rule.slope = std::minmax({slopes_[0]->value(), slopes_[1]->value()});
        if (onTerrain_->isChecked()) rule.terrain = static_cast<char>(terrain_->currentData().toInt());
        if (onNear_->isChecked()) rule.near = static_cast<char>(near_->currentData().toInt());
        rule.reach = reach_->value();
        return [rule, level = level_,
                within = onSelection_ && onSelection_->isChecked() ? before_ : nullptr](const Progress& progress) {
            CellSet cells = cellsByRule(*level, rule, progress);
            return within ? cells.within(*within) : cells;
        };
    }

    void stop() { work_.cancel(); }

private:
    QSpinBox* number(const char* id, int lowest, int highest, int value) {
        auto* box = new QSpinBox;
        box->setObjectName(id);
        box->setRange(lowest, highest);
        box->setValue(value);
        connect(box, &QSpinBox::valueChanged, this, [this] { preview(); });
        return box;
    }

    QComboBox* terrains(const char* id) {
        auto* box = new QComboBox;
        box->setObjectName(id);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(11);
        for (const Layer& layer : level_->layers)
            box->addItem(swatchIcon(layerColor(layer)), QString::fromStdString(layer.name).simplified(),
                         int{layer.key});
        box->addItem(swatchIcon(plainGroundColor), tr("plain ground"), int{' '});
        connect(box, &QComboBox::activated, this, [this] { preview(); });
        return box;
    }

    QCheckBox* addRow(const char* id, const QString& title, const QList<QWidget*>& parts) {
        auto* use = new QCheckBox(title);
        use->setObjectName(id);
        const int row = grid_->rowCount();
        grid_->addWidget(use, row, 0, 1, parts.empty() ? 4 : 1);
        for (int column = 1; QWidget * part : parts) {
            grid_->addWidget(part, row, column++);
            part->setEnabled(false);
            connect(use, &QCheckBox::toggled, part, &QWidget::setEnabled);
        }
        connect(use, &QCheckBox::toggled, this, [this] { preview(); });
        return use;
    }

    void preview() {
        work_.start([this, find = search()](const Progress& progress) -> BackgroundWork::Delivery {
            return [this, cells = find(progress)] {
                count_->setText(tr("Cells: %L1").arg(cells.size()));
                selectCells(workspace_, cells);
            };
        });
    }

    Workspace& workspace_;
    LevelPtr level_;
    std::shared_ptr<const CellSet> before_;
    QGridLayout* grid_ = new QGridLayout(this);
    QCheckBox *onHeight_ = nullptr, *onSlope_ = nullptr, *onTerrain_ = nullptr, *onNear_ = nullptr,
              *onSelection_ = nullptr;
    std::array<QSpinBox*, 2> heights_{}, slopes_{};
    QComboBox *terrain_ = nullptr, *near_ = nullptr;
    QSpinBox* reach_ = nullptr;
    QLabel* count_ = new QLabel;
    BackgroundWork work_;
};

} // namespace

void selectByRule(QWidget& window, Workspace& workspace) {
    workspace.document().endGesture();
    const LevelPtr level = workspace.document().level();
    const std::shared_ptr<const CellSet> before = workspace.choices().selection;
    QDialog dialog(&window);
    dialog.setWindowTitle(QObject::tr("Select by Rule"));
    auto* form = new RuleForm(workspace);
    const bool isAccepted = askWith(dialog, form, QObject::tr("Select"));
    form->stop();
    CellSet cells = before ? *before : CellSet();
    if (isAccepted)
        runOnCells(QObject::tr("Select"), level->grid.bounds().area(),
                   [&, find = form->search()](const Progress& progress) { cells = find(progress); });
    selectCells(workspace, workspace.document().level() == level ? std::move(cells) : CellSet());
}

} // namespace cairn
