#include "editor/framework/forms/Icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace cairn {
namespace {

class TintedSvg final : public QIconEngine {
public:
    TintedSvg(QString name, const QColor& color) : name_(std::move(name)), color_(color) {}

    QIconEngine* clone() const override { return new TintedSvg(name_, color_); }

    void paint(QPainter* painter, const QRect& box, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(box, pixmap(box.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QString color = colorIn(mode).name();
        const QString key = QString("%1 %2 %3").arg(name_, color).arg(size.width());
        QPixmap picture;
        if (QPixmapCache::find(key, &picture) || size.isEmpty()) return picture;
        picture = QPixmap(size);
        picture.fill(Qt::transparent);
        if (QFile file(":/icons/" + name_ + ".svg"); file.open(QIODevice::ReadOnly)) {
            QPainter painter(&picture);
            QSvgRenderer(file.readAll().replace("currentColor", color.toLatin1())).render(&painter);
        }
        QPixmapCache::insert(key, picture);
        return picture;
    }

private:
    QColor colorIn(QIcon::Mode mode) const {
        const QPalette palette = QGuiApplication::palette();
        if (mode == QIcon::Disabled) return palette.color(QPalette::Disabled, QPalette::WindowText);
        if (mode == QIcon::Selected) return palette.color(QPalette::HighlightedText);
        return color_.isValid() ? color_ : palette.color(QPalette::WindowText);
    }

    QString name_;
    QColor color_;
};

} // namespace

QIcon themedIcon(const QString& name) {
    return coloredIcon(name, {});
}

QIcon coloredIcon(const QString& name, const QColor& color) {
    return name.isEmpty() ? QIcon() : QIcon(new TintedSvg(name, color));
}

QIcon swatchIcon(const QColor& color) {
    QPixmap picture(48, 48);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(color.darker(150), 3));
    painter.setBrush(color);
    painter.drawRoundedRect(QRectF(3, 3, 42, 42), 9, 9);
    painter.end();
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped() + "</qt>";
}

} // namespace cairn
