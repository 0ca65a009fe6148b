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
        count->setRange(1, static_cast<int>(largestCrowd));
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
        agents_ = add("play.agents", tr("Agents"), tr("Agents in play"));
        rate_ = add("play.rate", tr("Requests/s"), tr("Paths answered in a second of real time"));
        queue_ = add("play.queue", tr("Queue"), tr("Agents that wait for a new path"));
        latency_ = add("play.latency", tr("Latency"), tr("Mean time from a request to its answer"));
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
            before_ = {};
            sinceBefore_.start();
            meter_.start(500);
        } else if (!playing) {
            meter_.stop();
            for (QLabel* label : {agents_, rate_, queue_, latency_})
                label->setText("–");
        }
    }

    void showFigures() {
        const CrowdCounts now = play_.frame().counts;
        const auto answered = static_cast<double>(now.answered - before_.answered);
        const double elapsedMs = std::max(1.0, static_cast<double>(sinceBefore_.restart()));
        agents_->setText(QString("%L1").arg(now.walkers));
        agents_->setToolTip(tr("%L1 found no way").arg(now.stuck));
        rate_->setText(QString("%L1").arg(qRound(answered * 1000 / elapsedMs)));
        rate_->setToolTip(tr("%L1 of %L2 paths were read from flow fields").arg(now.fields.paths).arg(now.answered));
        queue_->setText(QString("%L1").arg(now.queued));
        if (answered > 0) {
            const double ms =
                std::chrono::duration<double, std::milli>(now.latency - before_.latency).count() / answered;
            latency_->setText(ms < 1000 ? tr("%L1 ms").arg(ms, 0, 'f', ms < 10 ? 2 : 0)
                                        : tr("%L1 s").arg(ms / 1000, 0, 'f', 1));
        }
        before_ = now;
    }

    PlayController& play_;
    QToolButton* run_ = nullptr;
    QToolButton* pause_ = nullptr;
    QComboBox* speed_ = nullptr;
    QLabel* agents_ = nullptr;
    QLabel* rate_ = nullptr;
    QLabel* queue_ = nullptr;
    QLabel* latency_ = nullptr;
    QStringList typeNames_;
    QTimer meter_;
    CrowdCounts before_;
    QElapsedTimer sinceBefore_;
};

} // namespace

QWidget* makePlayPanel(Workspace& workspace) {
    return new PlayPanel(workspace);
}

} // namespace cairn
