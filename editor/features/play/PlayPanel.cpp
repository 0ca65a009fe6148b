#include "editor/features/play/CrowdPainter.h"
#include "editor/features/play/Play.h"
#include "editor/features/play/PlayController.h"
#include "editor/framework/forms/Icons.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QSpinBox>
#include <QTimer>
#include <QToolButton>

namespace cairn {
namespace {

class PlayPanel final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(PlayPanel)

public:
    explicit PlayPanel(Workspace& workspace) : play_(PlayController::of(workspace)) {
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(6, 4, 6, 4);
        column->setSpacing(4);
        column->addLayout(transportRow());
        column->addLayout(spawnRow());
        addTypeChooser(*column, workspace);
        column->addLayout(showRow());
        column->addLayout(figures());
        connect(&play_, &PlayController::changed, this, [this] { refresh(); });
        connect(&meter_, &QTimer::timeout, this, [this] { showFigures(); });
        refresh();
    }

private:
    QToolButton* addButton(QBoxLayout& row, const char* id, const QString& text, const QString& icon,
                           const std::function<void()>& run) {
        auto* button = new QToolButton;
        button->setObjectName(id);
        button->setText(text);
        button->setFocusPolicy(Qt::TabFocus);
        if (!icon.isEmpty()) {
            button->setIcon(themedIcon(icon));
            button->setToolTip(text);
        }
        connect(button, &QToolButton::clicked, this, run);
        row.addWidget(button);
        return button;
    }

    static QComboBox* addChooser(QBoxLayout& row, const char* id, const QString& name) {
        auto* box = new QComboBox;
        box->setObjectName(id);
        box->setAccessibleName(name);
        box->setToolTip(name);
        box->setFocusPolicy(Qt::TabFocus);
        row.addWidget(box, 1);
        return box;
    }

    QLayout* transportRow() {
        auto* row = new QHBoxLayout;
        run_ = addButton(*row, "play.run", {}, {}, [this] { play_.playing() ? play_.stop() : play_.start(); });
        run_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        pause_ = addButton(*row, "play.pause", tr("Pause (F6)"), "pause", [this] {
            play_.adjust([](PlaySettings& settings) { settings.paused = !settings.paused; });
        });
        pause_->setCheckable(true);
        addButton(*row, "play.step", tr("Step (F7)"), "step", [this] { play_.step(); });
        speed_ = addChooser(*row, "play.speed", tr("Speed"));
        for (const double speed : playSpeeds)
            speed_->addItem(tr("Speed ×%L1").arg(speed), speed);
        connect(speed_, &QComboBox::activated, this, [this](int index) {
            play_.adjust([index](PlaySettings& settings) { settings.speed = playSpeeds[index]; });
        });
        return row;
    }

    QLayout* spawnRow() {
        auto* row = new QHBoxLayout;
        auto* count = new QSpinBox;
        count->setObjectName("play.count");
        count->setAccessibleName(tr("Agents to spawn"));
        count->setToolTip(count->accessibleName());
        count->setRange(1, static_cast<int>(mostActors));
        count->setValue(play_.count());
        connect(count, &QSpinBox::valueChanged, &play_, &PlayController::setCount);
        connect(count, &QSpinBox::editingFinished, count, &QWidget::clearFocus);
        row->addWidget(count);
        QComboBox* purposes = addChooser(*row, "play.purpose", tr("Purpose of new agents"));
        purposes->addItem(tr("Mixed"));
        for (const Purpose purpose : allPurposes)
            purposes->addItem(swatchIcon(purposeColor(purpose)), purposeName(purpose));
        connect(purposes, &QComboBox::currentIndexChanged, this, [this](int index) {
            play_.setPurpose(index > 0 ? std::optional(allPurposes[index - 1]) : std::nullopt);
        });
        addButton(*row, "play.spawn", tr("Spawn"), {}, [this] { play_.spawn(play_.count()); });
        return row;
    }

    /// It shows only in a level that has several agents.
    void addTypeChooser(QBoxLayout& column, Workspace& workspace) {
        QComboBox* types = addChooser(column, "play.type", tr("Type of new agents"));
        types->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(types, &QComboBox::currentIndexChanged, this,
                [this, types] { play_.setType(types->currentData().toString().toStdString()); });
        const auto list = [this, types, &workspace] {
            QStringList names;
            for (const Agent& agent : workspace.level().agents)
                names << QString::fromStdString(agent.name);
            if (std::exchange(typeNames_, names) == names) return;
            const QVariant chosen = types->currentData();
            types->clear();
            types->addItem(tr("Every agent type"));
            for (const QString& name : names)
                types->addItem(name.simplified(), name);
            types->setCurrentIndex(std::max(0, types->findData(chosen)));
            types->setVisible(names.size() > 1);
        };
        connect(&workspace, &Workspace::levelChanged, this, list);
        list();
    }

    QLayout* showRow() {
        auto* row = new QHBoxLayout;
        const auto addSwitch = [&](const char* id, const QString& text, bool PlaySettings::*flag) {
            auto* box = new QCheckBox(text);
            box->setObjectName(id);
            box->setFocusPolicy(Qt::TabFocus);
            box->setChecked(play_.settings().*flag);
            connect(box, &QCheckBox::clicked, this,
                    [this, flag](bool on) { play_.adjust([=](PlaySettings& settings) { settings.*flag = on; }); });
            connect(&play_, &PlayController::changed, box,
                    [this, box, flag] { box->setChecked(play_.settings().*flag); });
            row->addWidget(box);
        };
        addSwitch("play.paths", tr("Paths"), &PlaySettings::paths);
        addSwitch("play.heat", tr("Heat map"), &PlaySettings::heat);
        row->addStretch();
        addButton(*row, "play.clearHeat", tr("Clear heat"), {}, [this] { play_.clearTraffic(); });
        return row;
    }

    QLayout* figures() {
        auto* grid = new QGridLayout;
        grid->setVerticalSpacing(0);
        const auto add = [grid](const char* id, const QString& name, const QString& tip) {
            const int column = grid->count() / 2;
            auto *value = new QLabel, *label = new QLabel(name);
            value->setObjectName(id);
            value->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            QFont bold;
            bold.setBold(true);
            value->setFont(bold);
            label->setToolTip(tip);
            grid->addWidget(label, 0, column, Qt::AlignHCenter);
            grid->addWidget(value, 1, column);
            value->setAlignment(Qt::AlignHCenter);
            return value;
        };
        clock_ = add("play.clock", tr("Time"), tr("In the game, since play began"));
        agents_ = add("play.agents", tr("Agents"), tr("Agents in play"));
        arrived_ = add("play.arrived", tr("Arrived"), tr("Seekers that have reached their goal"));
        queuing_ = add("play.queuing", tr("Queuing"), tr("Agents that wait for others, or step aside"));
        blocked_ = add("play.blocked", tr("Blocked"), tr("Agents that have no way to their goal, or no room"));
        return grid;
    }

    void refresh() {
        const bool playing = play_.playing();
        run_->setText(playing ? tr("Stop") : tr("Play"));
        run_->setIcon(themedIcon(playing ? "stop" : "play"));
        run_->setToolTip(tr("%1 (F5)").arg(run_->text()));
        pause_->setEnabled(playing);
        pause_->setChecked(play_.settings().paused);
        speed_->setCurrentIndex(speed_->findData(play_.settings().speed));
        if (playing && !meter_.isActive()) {
            meter_.start(100);
        } else if (!playing) {
            meter_.stop();
            for (QLabel* label : {clock_, agents_, arrived_, queuing_, blocked_})
                label->setText("–");
        }
    }

    static QString clockText(double seconds) {
        const auto tenths = static_cast<qint64>(seconds * 10 + 1e-6);
        return QString("%1:%L2").arg(tenths / 600).arg(static_cast<double>(tenths % 600) / 10, 4, 'f', 1, '0');
    }

    void showFigures() {
        const PlayCounts& now = play_.frame().counts;
        clock_->setText(clockText(now.seconds));
        agents_->setText(QString("%L1").arg(now.actors));
        const bool isShort = now.seekers < 1000;
        arrived_->setText(now.seekers == 0 ? "–"
                          : isShort        ? QString("%1/%2").arg(now.arrived).arg(now.seekers)
                                           : QString("%L1").arg(now.arrived));
        arrived_->setToolTip(now.arrived == 0 ? QString()
                                              : tr("%L1 of %L2 seekers, the last at %3")
                                                    .arg(now.arrived)
                                                    .arg(now.seekers)
                                                    .arg(clockText(now.lastArrival)));
        queuing_->setText(QString("%L1").arg(now.queuing));
        blocked_->setText(QString("%L1").arg(now.blocked));
    }

    PlayController& play_;
    QToolButton* run_ = nullptr;
    QToolButton* pause_ = nullptr;
    QComboBox* speed_ = nullptr;
    QLabel* agents_ = nullptr;
    QLabel* clock_ = nullptr;
    QLabel* arrived_ = nullptr;
    QLabel* queuing_ = nullptr;
    QLabel* blocked_ = nullptr;
    QStringList typeNames_;
    QTimer meter_;
};

} // namespace

QWidget* makePlayPanel(Workspace& workspace) {
    return new PlayPanel(workspace);
}

} // namespace cairn
