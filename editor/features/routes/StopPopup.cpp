#include "editor/features/routes/StopPopup.h"

#include "editor/framework/forms/LevelForm.h"
#include "editor/framework/forms/PropertyTable.h"
#include "engine/authoring/edit/objects/RouteEdits.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QFrame>
#include <QKeyEvent>
#include <QPushButton>
#include <QScreen>
#include <QtMath>

namespace cairn {
namespace {

class StopPopup final : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(StopPopup)

public:
    StopPopup(Workspace& workspace, std::string routeId, std::size_t point)
        : QFrame(QApplication::activeWindow(), Qt::Popup), workspace_(workspace), routeId_(std::move(routeId)),
          point_(point) {
        setObjectName("stop");
        setAttribute(Qt::WA_DeleteOnClose);
        setAttribute(Qt::WA_NoMouseReplay); // the click that closes it must not add another stop
        setFrameShape(StyledPanel);
        const auto applies = [this] { return exists(); };
        auto* form = new LevelForm(workspace, applies);
        addFields(*form);
        auto* table = new PropertyTable(workspace, "stop.properties", fieldOf(&LineStop::properties), applies);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(4, 6, 4, 8);
        column->setSpacing(2);
        column->setSizeConstraint(QLayout::SetFixedSize);
        column->addStrut(20 * fontMetrics().height());
        column->addWidget(form);
        column->addWidget(table);
        column->addLayout(buttons(*table));
        form->refresh();
        table->refresh();
        wait_->setFocus();
        wait_->selectAll();

        connect(&workspace, &Workspace::aboutToSwitch, this, &QWidget::close);
        connect(&workspace, &Workspace::levelChanged, this, [this] {
            if (!exists()) close();
        });
    }

private:
    /// Null if the route has gone.
    template <class AnyLevel>
    auto lineIn(AnyLevel& level) const -> decltype(&level.routes.front().line) {
        const auto route = std::ranges::find(level.routes, routeId_, &Route::id);
        return route == level.routes.end() ? nullptr : &route->line;
    }

    bool exists() const {
        const DrawnLine* line = lineIn(workspace_.level());
        return line && stopAt(*line, point_);
    }

    template <class Value>
    Field<Value> fieldOf(Value LineStop::*member) const {
        return fieldAt<Value>([this, member](auto& level) -> auto& { return stopAt(*lineIn(level), point_)->*member; });
    }

    /// The way that the agent looks as it arrives.
    double heading(const Level& level) const {
        const std::vector<Place>& points = lineIn(level)->points;
        const std::size_t to = std::min(std::max<std::size_t>(point_, 1), points.size() - 1),
                          from = to > 0 ? to - 1 : 0;
        const Point way = level.grid.centre(points[to].cell()) - level.grid.centre(points[from].cell());
        return std::fmod(std::round(qRadiansToDegrees(std::atan2(way.y, way.x))) + 360, 360);
    }

    void addFields(LevelForm& form) {
        wait_ = form.addNumber("stop.wait", tr("Wait"), fieldOf(&LineStop::wait), 0, 1e6, 3);
        wait_->setSuffix(tr(" s"));
        wait_->setSingleStep(0.5);
        wait_->setToolTip(tr("How many seconds the agent stays"));
        const auto facing = fieldOf(&LineStop::facing);
        QCheckBox* turns = form.addFlag("stop.turns", tr("Turn to face a direction"),
                                        {[facing](const Level& level) { return facing.get(level).has_value(); },
                                         [this, facing](Level& level, const bool& on) {
                                             facing.set(level, on ? std::optional(heading(level)) : std::nullopt);
                                         }});
        QDoubleSpinBox* degrees =
            form.addNumber("stop.facing", tr("Facing"),
                           {[facing](const Level& level) { return facing.get(level).value_or(0); },
                            [facing](Level& level, const double& value) { facing.set(level, value); }},
                           -360, 360, 2);
        degrees->setSuffix(tr("°"));
        degrees->setSingleStep(15);
        degrees->setToolTip(tr("Degrees clockwise from east"));
        degrees->setEnabled(false);
        connect(turns, &QCheckBox::toggled, degrees, &QWidget::setEnabled);
    }

    QLayout* buttons(PropertyTable& table) {
        auto *add = new QPushButton(tr("Add Property")), *remove = new QPushButton(tr("Remove Stop"));
        add->setObjectName("stop.addProperty");
        remove->setObjectName("stop.remove");
        connect(add, &QPushButton::clicked, &table, &PropertyTable::addProperty);
        connect(remove, &QPushButton::clicked, this, [this] {
            workspace_.document().edit(tr("Remove Stop"), [this](Level& level) {
                if (DrawnLine* line = lineIn(level)) removeStop(*line, point_);
            });
        });
        auto* row = new QHBoxLayout;
        row->setContentsMargins(6, 2, 6, 0);
        row->setSpacing(6);
        row->addWidget(add);
        row->addWidget(remove);
        return row;
    }

    void keyPressEvent(QKeyEvent* event) override {
        const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
        if (enter && qobject_cast<QAbstractSpinBox*>(focusWidget()))
            close();
        else
            QFrame::keyPressEvent(event);
    }

    Workspace& workspace_;
    std::string routeId_;
    std::size_t point_;
    QDoubleSpinBox* wait_ = nullptr;
};

} // namespace

void showStopPopup(Workspace& workspace, const std::string& routeId, std::size_t point, QPoint position) {
    auto* popup = new StopPopup(workspace, routeId, point);
    popup->adjustSize();
    // Far enough away to leave the stop and its facing in sight.
    constexpr int gap = 36;
    const QScreen* under = QGuiApplication::screenAt(position);
    const QRect screen = (under ? under : popup->screen())->availableGeometry();
    const bool fitsRight = position.x() + gap + popup->width() <= screen.right();
    popup->move(fitsRight ? position.x() + gap : position.x() - gap - popup->width(),
                std::min(position.y() - gap / 2, screen.bottom() - 2 * popup->height()));
    popup->show();
}

} // namespace cairn
