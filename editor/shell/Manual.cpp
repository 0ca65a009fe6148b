#include "editor/shell/Manual.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QDialog>
#include <QPushButton>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace cairn {
namespace {

constexpr int manualWidth = 900;

class ManualBrowser final : public QTextBrowser {
public:
    ManualBrowser() {
        setObjectName("manual.text");
        document()->setDocumentMargin(16);
        connect(this, &QTextBrowser::sourceChanged, this, &ManualBrowser::tidy);
    }

    QVariant loadResource(int type, const QUrl& name) override {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource) return resource;
        QImage image = QImage::fromData(resource.toByteArray()).convertToFormat(QImage::Format_RGB32);
        const int shownWidth = std::min(image.width(), manualWidth - 100);
        image = image.scaledToWidth(qRound(shownWidth * devicePixelRatioF()), Qt::SmoothTransformation);
        image.setDevicePixelRatio(devicePixelRatioF());
        return image;
    }

private:
    /// Qt's Markdown gives tables no padding, and headings neither room nor anchors.
    void tidy(const QUrl& page) {
        QTextCursor changes(document());
        changes.beginEditBlock(); // so that the page is laid out once
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            auto* table = qobject_cast<QTextTable*>(frame);
            if (!table) continue;
            QTextTableFormat format = table->format();
            format.setCellPadding(4);
            format.setBorderCollapse(true);
            format.setBorder(0);
            format.setBottomMargin(8);
            table->setFormat(format);
            for (int index = 0; index < table->rows() * table->columns(); ++index) {
                QTextTableCell cell = table->cellAt(index / table->columns(), index % table->columns());
                QTextTableCellFormat ruled = cell.format().toTableCellFormat();
                ruled.setBottomBorder(1);
                ruled.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
                ruled.setBottomBorderBrush(palette().mid());
                cell.setFormat(ruled);
            }
        }
        static const QRegularExpression punctuation(R"([^\w\- ])");
        QTextBlock wanted;
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextBlockFormat format = block.blockFormat();
            if (format.headingLevel() == 0) continue;
            format.setTopMargin(18);
            format.setBottomMargin(6);
            QTextCursor(block).setBlockFormat(format);
            if (block.text().toLower().remove(punctuation).replace(' ', '-') == page.fragment()) wanted = block;
        }
        changes.endEditBlock();
        if (wanted.isValid())
            verticalScrollBar()->setValue(qRound(document()->documentLayout()->blockBoundingRect(wanted).top()));
    }
};

QDialog* makeManual(QWidget& parent) {
    auto* dialog = new QDialog(&parent);
    dialog->setObjectName("manual");
    dialog->setWindowTitle(QObject::tr("Cairn Manual"));
    auto* browser = new ManualBrowser;
    auto* back = new QPushButton(QObject::tr("&Back"));
    auto* contents = new QPushButton(QObject::tr("&Contents"));
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {back, contents}) {
        button->setAutoDefault(false);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    auto* column = new QVBoxLayout(dialog);
    column->addLayout(buttons);
    column->addWidget(browser);
    const auto showContents = [browser] { browser->setSource(QUrl("qrc:/manual/docs/README.md")); };
    back->setEnabled(false);
    QObject::connect(browser, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    QObject::connect(back, &QPushButton::clicked, browser, &QTextBrowser::backward);
    QObject::connect(contents, &QPushButton::clicked, browser, showContents);
    dialog->resize(manualWidth, parent.screen()->availableSize().height() * 5 / 6);
    dialog->show();
    browser->setFocus();
    showContents();
    browser->clearHistory();
    return dialog;
}

} // namespace

void showManual(QWidget& parent, const char* page) {
    auto* dialog = parent.findChild<QDialog*>("manual");
    if (!dialog) dialog = makeManual(parent);
    if (page) dialog->findChild<QTextBrowser*>()->setSource(QUrl(QString("qrc:/manual/docs/") + page));
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
}

} // namespace cairn
