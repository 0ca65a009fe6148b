#include "tests/editor/designer/Designer.h"

#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/authoring/levelfile/RowText.h"

#include <QAbstractButton>
#include <QDockWidget>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QProgressDialog>
#include <QTreeView>

namespace cairn::test {

Designer::Designer(const QString& profileFolder) : window(profileFolder) {
    // Qt's file dialog keeps settings of its own.
    static const QTemporaryDir qtSettings;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, qtSettings.path());
    QObject::connect(&dialogWatch_, &QTimer::timeout, &window, [this] { answerDialog(); });
    dialogWatch_.start(10);
    window.resize(1366, 740);
    window.show();
    if (!QTest::qWaitForWindowActive(&window)) qFatal("the window never became active");
}

Designer::Designer(const Level& level, const QString& profileFolder) : Designer(profileFolder) {
    saveLevel(level, folder / "level.cairn");
    window.files().open(pathOf("level.cairn"));
    QCoreApplication::processEvents();
}

QString Designer::column(Cell cell) {
    std::string text;
    appendColumnText(text, level().columns.at(cell));
    return QString::fromStdString(text);
}

QString Designer::pathOf(const char* name) const {
    return QString::fromStdU16String((folder / name).u16string());
}

void Designer::press(const char* keys) {
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window)) qFatal("the window never became active");
    aimedAt->setFocus();
    const QKeyCombination key = QKeySequence(keys)[0];
    QTest::keyClick(aimedAt, key.key(), key.keyboardModifiers());
    QCoreApplication::processEvents();
}

QPoint Designer::pixelOf(Cell cell) {
    return aimedAt->projection()->centreOf({cell.x, cell.y, 0}).toPoint();
}

void Designer::moveTo(Cell cell, Qt::KeyboardModifiers modifiers) {
    pointer_ = aimedAt->mapTo(&window, pixelOf(cell));
    QTest::mouseEvent(QTest::MouseMove, window.windowHandle(), Qt::NoButton, modifiers, pointer_);
}

void Designer::click(Cell cell, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    moveTo(cell, modifiers);
    QTest::mouseClick(window.windowHandle(), button, modifiers, pointer_);
}

void Designer::hold(const std::vector<Cell>& cells, Qt::KeyboardModifiers modifiers) {
    moveTo(cells.front(), modifiers);
    QTest::mousePress(window.windowHandle(), Qt::LeftButton, modifiers, pointer_);
    for (const Cell cell : std::span(cells).subspan(1))
        moveTo(cell, modifiers);
}

void Designer::moveToPoint(Point point, Qt::KeyboardModifiers modifiers) {
    pointer_ = aimedAt->mapTo(&window, aimedAt->projection()->toScreen(point, 0).toPoint());
    QTest::mouseEvent(QTest::MouseMove, window.windowHandle(), Qt::NoButton, modifiers, pointer_);
}

void Designer::holdAt(const std::vector<Point>& points, Qt::KeyboardModifiers modifiers) {
    moveToPoint(points.front(), modifiers);
    QTest::mousePress(window.windowHandle(), Qt::LeftButton, modifiers, pointer_);
    for (const Point point : std::span(points).subspan(1))
        moveToPoint(point, modifiers);
}

void Designer::clickHere(Qt::MouseButton button) {
    QTest::mouseClick(window.windowHandle(), button, {}, pointer_);
}

void Designer::letGo(Qt::KeyboardModifiers modifiers) {
    QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, modifiers, pointer_);
}

void Designer::drag(const std::vector<Cell>& cells, Qt::KeyboardModifiers modifiers) {
    hold(cells, modifiers);
    letGo(modifiers);
}

void Designer::clickButton(const QString& id) {
    auto& button = widget<QAbstractButton>(id);
    if (!QTest::qWaitFor([&] { return button.height() > 0; })) qFatal("%s was never laid out", qPrintable(id));
    QTest::mouseClick(&button, Qt::LeftButton, {}, {8, button.height() / 2});
    QCoreApplication::processEvents();
}

void Designer::clickRow(const QString& listId, const QString& name, Qt::KeyboardModifiers modifiers) {
    auto& list = widget<QTreeView>(listId);
    const QModelIndexList items =
        list.model()->match(list.model()->index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchExactly | Qt::MatchRecursive);
    if (items.empty()) qFatal("there is no row named %s", qPrintable(name));
    list.scrollTo(items.front());
    const QRect row = list.visualRect(items.front());
    QTest::mouseClick(list.viewport(), Qt::LeftButton, modifiers, {row.left() + 40, row.center().y()});
}

void Designer::type(const QString& id, const QString& text) {
    auto& field = widget<QWidget>(id);
    field.setFocus();
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&field, text);
    QTest::keyClick(&field, Qt::Key_Return);
}

void Designer::showPanel(const QString& id) {
    auto& dock = widget<QDockWidget>("dock." + id);
    dock.show();
    dock.raise();
    QCoreApplication::processEvents();
}

void Designer::onDialog(std::function<void(QWidget&)> answer) {
    answers_.push_back(std::move(answer));
}

void Designer::answerWithFile(const QString& path) {
    onDialog([path](QWidget& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

void Designer::answerExport(const QString& file) {
    onDialog([this, file](QWidget& /*dialog*/) { type("export.file", file); });
}

void Designer::answerWithButton(const QString& text) {
    onDialog([this, text](QWidget& dialog) {
        const auto& box = dynamic_cast<QMessageBox&>(dialog);
        lastMessage = box.text();
        for (QAbstractButton* button : box.buttons())
            if (button->text().remove('&') == text) QTest::mouseClick(button, Qt::LeftButton);
    });
}

void Designer::answerReview(bool accepts) {
    onDialog([this, accepts](QWidget& dialog) {
        const auto* list = dialog.findChild<QListWidget*>("review.list");
        lastMessage.clear();
        for (int row = 0; list && row < list->count(); ++row)
            lastMessage += list->item(row)->text() + '\n';
        QTest::keyClick(&dialog, accepts ? Qt::Key_Return : Qt::Key_Escape);
    });
}

void Designer::answerDialog() {
    if (QWidget* popup = QApplication::activePopupWidget(); popup && onOtherDialogs) popup->close();
    QWidget* dialog = QApplication::activeModalWidget();
    if (!dialog || qobject_cast<QProgressDialog*>(dialog) || dialog->property("answered").toBool()) return;
    dialog->setProperty("answered", true);
    if (answers_.empty() && !onOtherDialogs) {
        const auto* box = qobject_cast<QMessageBox*>(dialog);
        QTest::qFail(qPrintable("an unexpected dialog opened: " + (box ? box->text() : dialog->windowTitle())),
                     __FILE__, __LINE__);
        dialog->close();
        return;
    }
    // From a timer of its own, because an answer may open another dialog while it runs.
    QTimer::singleShot(0, dialog,
                       [dialog, answer = answers_.empty() ? onOtherDialogs : answers_.front()] { answer(*dialog); });
    if (!answers_.empty()) answers_.pop_front();
}

bool Designer::settle() {
    const auto settled = [this] {
        window.canvas().repaint();
        return workspace().analysis().settled() && window.canvas().settled();
    };
    return QTest::qWaitFor(settled, 60000);
}

QColor Designer::colorAt(Cell cell) {
    return window.canvas().grab().toImage().pixelColor(pixelOf(cell));
}

} // namespace cairn::test
