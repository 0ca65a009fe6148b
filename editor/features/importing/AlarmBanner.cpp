#include "editor/features/importing/AlarmBanner.h"

#include <QBoxLayout>
#include <QLabel>

namespace cairn {

AlarmBanner::AlarmBanner() : headline_(new QLabel), advice_(new QLabel) {
    setStyleSheet("background: #ffd45e; color: black; border-radius: 4px;");
    headline_->setObjectName("import.alarm");
    QFont large = font();
    large.setPointSizeF(QFontInfo(large).pointSizeF() * 1.7);
    large.setBold(true);
    headline_->setFont(large);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(2);
    for (QLabel* label : {headline_, advice_}) {
        label->setTextFormat(Qt::PlainText);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // a long path must not widen the dialog
        label->setWordWrap(true);
        column->addWidget(label);
    }
    hide();
}

void AlarmBanner::sound(const QString& headline, const QString& advice) {
    headline_->setText(headline);
    advice_->setText(advice);
    show();
}

} // namespace cairn
