#pragma once

#include "editor/shell/MainWindow.h"
#include "tests/support/Scratch.h"

#include <QTest>

namespace cairn::test {

/// Works in a real editor window as a designer does, with nothing but the mouse and the keys.
class Designer {
public:
    /// Opens the level from the file "level.cairn" in `folder`.
    explicit Designer(const Level& level, const QString& profileFolder = {});
    /// Opens nothing. Without a folder, the window's settings and autosaves are temporary.
    explicit Designer(const QString& profileFolder = {});

    Workspace& workspace() { return window.workspace(); }
    const Level& level() { return window.workspace().level(); }
    /// As the level file spells it.
    QString column(Cell cell);
    QString pathOf(const char* name) const;

    template <class Widget>
    Widget& widget(const QString& id) {
        const auto all = window.findChildren<Widget*>(id);
        if (all.empty()) qFatal("there is no widget named %s", qPrintable(id));
        const auto shown = std::ranges::find_if(all, [](Widget* found) { return found->isVisible(); });
        return shown == all.end() ? *all.front() : **shown;
    }

    /// Keys such as "Ctrl+Z", with the canvas in focus.
    void press(const char* keys);
    QPoint pixelOf(Cell cell);
    void moveTo(Cell cell, Qt::KeyboardModifiers modifiers = {});
    void click(Cell cell, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    /// Presses on the first cell and moves through the rest, without letting go.
    void hold(const std::vector<Cell>& cells, Qt::KeyboardModifiers modifiers = {});
    /// The same for positions between cells' centres.
    void holdAt(const std::vector<Point>& points, Qt::KeyboardModifiers modifiers = {});
    void moveToPoint(Point point, Qt::KeyboardModifiers modifiers = {});
    void clickHere(Qt::MouseButton button);
    void letGo(Qt::KeyboardModifiers modifiers = {});
    void drag(const std::vector<Cell>& cells, Qt::KeyboardModifiers modifiers = {});

    void clickButton(const QString& id);
    /// Clicks the row of a panel's list that has this name.
    void clickRow(const QString& listId, const QString& name, Qt::KeyboardModifiers modifiers = {});
    /// Replaces the text of a field, and presses Enter.
    void type(const QString& id, const QString& text);
    /// Brings a panel to the front.
    void showPanel(const QString& id);

    /// Queues what to do with the next modal dialog that opens. Progress dialogs are left alone.
    void onDialog(std::function<void(QWidget&)> answer);
    /// The next dialog is a file dialog: types this path into it.
    void answerWithFile(const QString& path);
    /// The next dialog is the export dialog: types this file into it, and presses Enter.
    void answerExport(const QString& file);
    /// The next dialog is a message box: notes its text in `lastMessage`, and clicks the button with this text.
    void answerWithButton(const QString& text);

    /// The next dialog lists changes: notes them in `lastMessage`, and accepts or cancels.
    void answerReview(bool accepts = true);

    /// Waits for the background work and the canvas. False if they never catch up.
    [[nodiscard]] bool settle();
    QColor colorAt(Cell cell);

    Scratch folder;
    MainWindow window;
    QString lastMessage;
    /// Gets the dialogs that have no answer queued, which otherwise fail the test. Menus are then closed too.
    std::function<void(QWidget&)> onOtherDialogs;
    /// The view that gets the keys and the mouse.
    LevelView* aimedAt = &window.canvas();

private:
    void answerDialog();

    std::deque<std::function<void(QWidget&)>> answers_;
    QTimer dialogWatch_;
    QPoint pointer_;
};

} // namespace cairn::test
