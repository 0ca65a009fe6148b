#include "editor/framework/forms/LandForm.h"

#include "editor/headless/render/top/TopRenderer.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QRandomGenerator>
#include <QResizeEvent>
#include <QSlider>
#include <QSpinBox>

namespace cairn {
namespace {

constexpr int landPictureSide = 400;
constexpr int highestSeed = 999'999;

QImage landPicture(Level level, CellRect frame, double pixelRatio, QRgb background) {
    Scene scene;
    scene.level = std::make_shared<const Level>(std::move(level));
    scene.options.grid = false;
    scene.background = background;
    const int side = qRound(landPictureSide * pixelRatio);
    const auto [first, last] = scene.level->grid.boxOf(frame);
    const double scale = std::min(side / std::max(last.x - first.x, last.y - first.y), 32.0);
    QImage picture(side, side, QImage::Format_RGB32);
    renderTop(scene, picture, picture.rect(), scale,
              (QPointF(side, side) - QPointF(first.x + last.x, first.y + last.y) * scale) / 2);
    picture.setDevicePixelRatio(pixelRatio);
    return picture;
}

} // namespace

LandForm::LandForm(std::function<Maker()> maker, const QString& plainTitle, const Rows& owners)
    : maker_(std::move(maker)), rows_(new QFormLayout), style_(new QComboBox), seed_(new QSpinBox),
      seedRow_(new QWidget), picture_(new QLabel), work_([this](const QString& cause) { picture_->setText(cause); }) {
    style_->setObjectName("land.style");
    if (!plainTitle.isEmpty()) style_->addItem(plainTitle);
    for (int style = 0; const QString& title : {tr("Island"), tr("Highlands"), tr("Caves")})
        style_->addItem(title, style++);
    for (const auto& [label, field] : owners)
        rows_->addRow(label, field);
    rows_->addRow(tr("Land"), style_);
    seed_->setObjectName("land.seed");
    seed_->setRange(0, highestSeed);
    seed_->setValue(static_cast<int>(LandSettings().seed));
    auto* another = new QPushButton(tr("&Another"));
    another->setObjectName("land.another");
    another->setAutoDefault(false);
    auto* line = new QHBoxLayout(seedRow_);
    line->setContentsMargins(0, 0, 0, 0);
    line->addWidget(seed_, 1);
    line->addWidget(another);
    rows_->addRow(tr("Seed"), seedRow_);
    amounts_ = {addAmount("land.height"), addAmount("land.water"), addAmount("land.plants"),
                addAmount("land.roughness")};
    picture_->setObjectName("land.picture");
    picture_->setFixedSize(landPictureSide, landPictureSide);
    picture_->setAlignment(Qt::AlignCenter);
    picture_->setTextFormat(Qt::PlainText);
    picture_->setWordWrap(true);
    auto* both = new QHBoxLayout(this);
    both->setContentsMargins(0, 0, 0, 0);
    both->setSpacing(16);
    both->addLayout(rows_);
    both->addWidget(picture_);

    connect(style_, &QComboBox::currentIndexChanged, this, &LandForm::refresh);
    connect(seed_, &QSpinBox::valueChanged, this, &LandForm::refresh);
    connect(another, &QPushButton::clicked, this,
            [this] { seed_->setValue(QRandomGenerator::global()->bounded(highestSeed)); });
    connect(&meter_, &QTimer::timeout, this, [this] {
        if (work_.elapsedMs() > 700) picture_->setText(tr("Generating… %1%").arg(qRound(100 * work_.progress())));
        if (!work_.busy()) meter_.stop();
    });
}

/// The dialog grows round its middle when the picture appears.
void LandForm::resizeEvent(QResizeEvent* event) {
    const QSize growth = event->size() - event->oldSize();
    if (isVisible() && event->oldSize().isValid())
        window()->move(window()->pos() - QPoint(growth.width(), growth.height()) / 2);
}

QSlider* LandForm::addAmount(const char* id) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(id);
    slider->setRange(0, 100);
    slider->setValue(50);
    slider->setMinimumWidth(180);
    rows_->addRow(new QLabel, slider);
    connect(slider, &QSlider::valueChanged, this, &LandForm::refresh);
    return slider;
}

std::optional<LandSettings> LandForm::settings() const {
    if (!style_->currentData().isValid()) return std::nullopt;
    return LandSettings{static_cast<LandStyle>(style_->currentData().toInt()),
                        static_cast<std::uint32_t>(seed_->value()),
                        amounts_[0]->value(),
                        amounts_[1]->value(),
                        amounts_[2]->value(),
                        amounts_[3]->value()};
}

void LandForm::refresh() {
    const std::optional<LandSettings> land = settings();
    const QStringList names = land && land->style == LandStyle::Caves
                                  ? QStringList{tr("Floors"), tr("Pools"), tr("Moss"), tr("Narrowness")}
                                  : QStringList{tr("Hills"), tr("Water"), tr("Forest"), tr("Roughness")};
    for (int index = 0; QSlider * slider : amounts_) {
        static_cast<QLabel*>(rows_->labelForField(slider))->setText(names[index]);
        slider->setAccessibleName(names[index++]);
        rows_->setRowVisible(slider, land.has_value());
    }
    rows_->setRowVisible(seedRow_, land.has_value());
    picture_->setVisible(land.has_value());
    // A quick picture is finished first, so that a moving slider shows some.
    isStale_ = land && work_.busy() && work_.elapsedMs() < 300 &&
               work_.progress() * 300 >= static_cast<double>(work_.elapsedMs()) - 50;
    if (!isStale_) draw();
}

void LandForm::draw() {
    isStale_ = false;
    work_.cancel();
    const std::optional<LandSettings> land = settings();
    if (!land) return;
    work_.start([this, make = maker_(), land = *land, ratio = devicePixelRatioF(),
                 paper = palette().window().color().rgb()](const Progress& progress) -> BackgroundWork::Delivery {
        auto [level, frame] = make(land, progress);
        return [this, picture = landPicture(std::move(level), frame, ratio, paper)] {
            picture_->setPixmap(QPixmap::fromImage(picture));
            if (isStale_) draw();
        };
    });
    meter_.start(100);
}

} // namespace cairn
