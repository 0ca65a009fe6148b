#pragma once

#include <QPainter>
#include <QTextOption>

namespace cairn {

/// A label's words in up to four centred lines. Only a text that is longer still loses its end.
class LabelText {
public:
    LabelText(QPainter& painter, const QString& text, double widest) {
        const QFontMetrics metrics = painter.fontMetrics();
        text_ = metrics.elidedText(text.simplified(), Qt::ElideRight, qRound(3.2 * widest));
        size_ = QSizeF(metrics.horizontalAdvance(text_), metrics.height());
        layout_.setWrapMode(size_.width() > widest ? QTextOption::WrapAtWordBoundaryOrAnywhere : QTextOption::NoWrap);
        if (size_.width() > widest)
            size_ = painter.boundingRect(QRectF(0, 0, widest, 1000), text_, layout_).size() + QSizeF(1, 0);
    }

    QSizeF size() const { return size_; }
    void paint(QPainter& painter, QPointF centre) const {
        painter.drawText(QRectF(centre - QPointF(size_.width(), size_.height()) / 2, size_), text_, layout_);
    }

private:
    QString text_;
    QSizeF size_;
    QTextOption layout_{Qt::AlignCenter};
};

} // namespace cairn
