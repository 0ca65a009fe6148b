#include "editor/shell/files/WelcomePage.h"

#include "editor/framework/canvas/Overview.h"
#include "editor/framework/forms/Icons.h"
#include "editor/shell/files/Samples.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QTimer>

namespace cairn {
namespace {

constexpr QSize thumbnailSize(135, 96);

QLabel* welcomeHeading(const QString& text, double size) {
    auto* label = new QLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * size);
    font.setBold(true);
    label->setFont(font);
    return label;
}

/// A list of things that one click, or Enter, opens. It passes on the item's Qt::UserRole.
QListWidget* makeLauncher(const char* id, const QString& name, const std::function<void(const QString&)>& launch) {
    auto* list = new QListWidget;
    list->setObjectName(id);
    list->setAccessibleName(name);
    list->setFrameShape(QFrame::NoFrame);
    list->viewport()->setAutoFillBackground(false);
    list->viewport()->setCursor(Qt::PointingHandCursor);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setTextElideMode(Qt::ElideMiddle);
    // Some desktops activate on a single click, and the timer makes one launch of the two signals.
    auto* timer = new QTimer(list);
    timer->setSingleShot(true);
    QObject::connect(list, &QListWidget::itemClicked, timer, qOverload<>(&QTimer::start));
    QObject::connect(list, &QListWidget::itemActivated, timer, qOverload<>(&QTimer::start));
    QObject::connect(timer, &QTimer::timeout, list, [list, launch] {
        list->clearSelection();
        if (const QListWidgetItem* item = list->currentItem()) launch(item->data(Qt::UserRole).toString());
    });
    return list;
}

QIcon thumbnailOf(const QImage& picture, double ratio) {
    QPixmap card(thumbnailSize * ratio);
    card.fill(Scene().background);
    QPainter painter(&card);
    painter.drawImage(QPoint(card.width() - picture.width(), card.height() - picture.height()) / 2, picture);
    painter.end();
    card.setDevicePixelRatio(ratio);
    return card;
}

} // namespace

WelcomePage::WelcomePage(Profile& profile, QWidget* parent) : QWidget(parent) {
    setObjectName("welcome");
    setAutoFillBackground(true);
    setFocusPolicy(Qt::ClickFocus);
    setAttribute(Qt::WA_NoMousePropagation);
    auto* content = new QWidget;
    content->setMaximumSize(900, 720);
    auto* column = new QVBoxLayout(content);
    column->addLayout(makeHeader());
    column->addSpacing(22);
    column->addWidget(welcomeHeading(tr("Samples"), 1.2));
    column->addWidget(makeSamples());
    column->addSpacing(8);
    column->addWidget(welcomeHeading(tr("Recent files"), 1.2));
    column->addWidget(makeRecentFiles(profile), 1);
    auto* centred = new QHBoxLayout(this);
    centred->setContentsMargins(20, 30, 20, 20);
    centred->addWidget(content);
}

void WelcomePage::addPanel(QWidget* panel) {
    panel->setFixedWidth(360);
    panel->setMaximumHeight(700);
    layout()->addWidget(panel);
}

QLayout* WelcomePage::makeHeader() {
    auto* logo = new QLabel;
    logo->setPixmap(themedIcon("cairn").pixmap(QSize(64, 64), devicePixelRatioF()));
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(welcomeHeading(tr("Cairn"), 2.4));
    auto* hint = new QLabel(tr("Follow the <a href='#'>tutorial</a>, try a sample, or drop a file here."));
    connect(hint, &QLabel::linkActivated, this, &WelcomePage::tutorialWanted);
    hint->setWordWrap(true);
    words->addWidget(hint);
    auto* header = new QHBoxLayout;
    header->setSpacing(12);
    header->addWidget(logo);
    header->addLayout(words, 1);
    const auto addButton = [&](const QString& icon, const QString& text, void (WelcomePage::*wanted)()) {
        auto* button = new QPushButton(themedIcon(icon), text);
        button->setObjectName("welcome." + icon);
        button->setMinimumSize(130, 36);
        connect(button, &QPushButton::clicked, this, wanted);
        header->addWidget(button);
    };
    addButton("new", tr("New Level…"), &WelcomePage::newWanted);
    addButton("open", tr("Open…"), &WelcomePage::openWanted);
    return header;
}

QWidget* WelcomePage::makeSamples() {
    samples_ = makeLauncher("welcome.samples", tr("Samples"), [this](const QString& name) { emit sampleWanted(name); });
    samples_->setViewMode(QListView::IconMode);
    samples_->setMovement(QListView::Static);
    samples_->setWrapping(false);
    samples_->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    samples_->setIconSize(thumbnailSize);
    samples_->setSpacing(6);
    samples_->setFixedHeight(thumbnailSize.height() + fontMetrics().height() + 40);
    for (const QString& name : sampleNames()) {
        auto* item = new QListWidgetItem(thumbnailOf({}, 1), sampleTitle(name), samples_);
        item->setData(Qt::UserRole, name);
        item->setToolTip(tr("Opens a copy"));
    }
    return samples_;
}

QWidget* WelcomePage::makeRecentFiles(Profile& profile) {
    QListWidget* list =
        makeLauncher("welcome.recent", tr("Recent files"), [this](const QString& file) { emit fileWanted(file); });
    list->setSpacing(3);
    const auto refresh = [&profile, list] {
        list->clear();
        for (const QString& file : profile.recentFiles()) {
            const QFileInfo info(file);
            const QString text = info.fileName() + "   —   " + QDir::toNativeSeparators(info.path());
            (new QListWidgetItem(themedIcon("open"), text, list))->setData(Qt::UserRole, file);
        }
        if (list->count() == 0)
            (new QListWidgetItem(tr("Levels and projects that you open or save appear here."), list))
                ->setFlags(Qt::NoItemFlags);
    };
    connect(&profile, &Profile::recentFilesChanged, list, refresh);
    refresh();
    return list;
}

void WelcomePage::skipThumbnail(const QString& cause) {
    if (thumbnails_ == samples_->count()) return;
    samples_->item(thumbnails_++)->setToolTip(tr("Opens a copy. Its picture could not be drawn. %1").arg(cause));
    drawNextThumbnail();
}

void WelcomePage::drawNextThumbnail() {
    if (thumbnails_ == samples_->count()) return;
    const QString name = samples_->item(thumbnails_)->data(Qt::UserRole).toString();
    drawer_.start([this, name, ratio = devicePixelRatioF()](const Progress& progress) {
        Overview overview;
        overview.update({std::make_shared<const Level>(loadSample(name, progress)), nullptr, 0, {}},
                        thumbnailSize * ratio, progress);
        return [this, ratio, picture = overview.image] {
            samples_->item(thumbnails_++)->setIcon(thumbnailOf(picture, ratio));
            drawNextThumbnail();
        };
    });
}

} // namespace cairn
