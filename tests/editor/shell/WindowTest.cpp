#include "editor/features/overview/Minimap.h"
#include "editor/headless/render/Overlay.h"
#include "editor/shell/settings/Theme.h"
#include "engine/authoring/levelfile/LevelFile.h"
#include "tests/editor/designer/Designer.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRegistry.h"

#include <QDockWidget>
#include <QLabel>
#include <QListWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QPushButton>
#include <QScrollBar>
#include <QTextBrowser>

namespace cairn::test {
namespace {

void clickListRow(QListWidget& list, int row) {
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(row)).center());
}

void dropSecondLevel(Designer& designer) {
    saveLevel(flatLevel(9, 4), designer.folder / "second.cairn");
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(designer.pathOf("second.cairn"))});
    // Older Qt takes only a QPoint, which Qt 6.12 deprecates.
    const std::conditional_t<QT_VERSION >= QT_VERSION_CHECK(6, 12, 0), QPointF, QPoint> position(300, 300);
    QDragEnterEvent enter(position, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&designer.window, &enter);
    QCoreApplication::sendEvent(&designer.window, &drop);
    QTRY_COMPARE(designer.workspace().document().name(), "second.cairn");
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void theFeaturesPartsComeInOrder() {
        Designer designer;
        const auto idsOf = [&](const QString& prefix) {
            QStringList ids;
            for (const QAction* action : designer.window.commands().all())
                if (action->objectName().startsWith(prefix)) ids << action->objectName().mid(prefix.size());
            return ids;
        };
        QCOMPARE(idsOf("panel.").join(' '), "layers agents grid objects prefabs problems travel compare timeline play "
                                            "minimap history project column section reset");
        // An overlay that no feature adds would be on the command line alone.
        QStringList overlayIds;
        for (const Overlay& overlay : overlays())
            overlayIds << overlay.id;
        QCOMPARE(idsOf("overlay."), overlayIds);
        QStringList menus;
        for (const QAction* title : designer.window.menuBar()->actions())
            menus << title->iconText();
        QCOMPARE(menus.join(' '), "File Edit View Tools Source Play Panels Window Help");
    }

    void eachTabKeepsItsWorkChoicesAndCamera() {
        Designer designer(flatLevel(20, 20));
        designer.clickRow("layers", "mud");
        designer.click({2, 2});
        designer.press("Ctrl++");
        designer.press("Left");
        const QPoint pixel = designer.pixelOf({5, 5});
        dropSecondLevel(designer);
        QCOMPARE(designer.workspace().choices().layer, 'd');
        auto& tabs = designer.widget<QTabBar>("tabs");
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(0).center());
        QCOMPARE(tabs.tabText(0), "level.cairn*");
        QCOMPARE(designer.workspace().choices().layer, 'm');
        QVERIFY((designer.pixelOf({5, 5}) - pixel).manhattanLength() <= 2);
        designer.press("Ctrl+Z");
        QVERIFY(designer.level() == flatLevel(20, 20));
        dropSecondLevel(designer);
        QCOMPARE(tabs.count(), 2);
    }

    void quittingAsksAboutEveryTab() {
        Designer designer(flatLevel(6, 6));
        designer.click({2, 2});
        dropSecondLevel(designer);
        designer.click({1, 1});
        designer.answerWithButton("Save");
        designer.answerWithButton("Cancel");
        designer.press("Ctrl+Q");
        QVERIFY(designer.window.isVisible());
        QVERIFY(designer.lastMessage.contains("second.cairn"));
        QVERIFY(loadLevel(designer.folder / "level.cairn") != flatLevel(6, 6));
    }

    void theWelcomePageOffersRecentFilesAndSamples() {
        Designer designer(flatLevel(6, 6));
        designer.press("Ctrl+W");
        QVERIFY(designer.widget<QWidget>("welcome").isVisible());
        QVERIFY(!designer.window.commands().find("file.save")->isEnabled());
        clickListRow(designer.widget<QListWidget>("welcome.recent"), 0);
        QTRY_COMPARE(designer.workspace().document().name(), "level.cairn");
        designer.press("Ctrl+W");
        clickListRow(designer.widget<QListWidget>("welcome.samples"), 0);
        QTRY_COMPARE(designer.workspace().tabCount(), 1);
        QVERIFY(designer.workspace().document().file().isEmpty());
        QVERIFY(!designer.widget<QWidget>("welcome").isVisible());
    }

    void theMinimapFollowsEditsAndMovesTheCanvas() {
        Designer designer(flatLevel(300, 200, Shape::HexOddR));
        designer.showPanel("minimap");
        auto& map = designer.widget<Minimap>("minimap");
        QTRY_VERIFY(!map.picture().isNull() && map.settled());
        const QImage before = map.picture();
        designer.window.canvas().zoom(8);
        QTest::mouseClick(&map, Qt::LeftButton, {}, map.pixelOf(designer.level().grid.centre({60, 50})).toPoint());
        QVERIFY((designer.pixelOf({60, 50}) - designer.window.canvas().rect().center()).manhattanLength() < 60);
        designer.drag({{55, 45}, {65, 55}, {55, 55}, {65, 45}});
        QTRY_VERIFY(map.picture() != before);
        designer.press("Ctrl+Z");
        QTRY_VERIFY(map.picture() == before);
    }

    void theHistoryGoesToAStep() {
        Designer designer(flatLevel(6, 6));
        designer.click({1, 1});
        designer.click({3, 3});
        designer.showPanel("history");
        auto& list = designer.widget<QListWidget>("history");
        QTRY_COMPARE(list.count(), 3);
        clickListRow(list, 1);
        QCOMPARE(designer.column({1, 1}) + designer.column({3, 3}), "0d0");
    }

    void anActionIsFoundByName() {
        Designer designer(flatLevel(6, 6));
        designer.press("Ctrl+Shift+P");
        designer.type("search.query", "view edg");
        QTRY_VERIFY(designer.workspace().choices().view.edges);
    }

    void noTwoActionsShareAKey() {
        Designer designer;
        for (const QAction* action : designer.window.commands().all())
            QVERIFY2(designer.window.keymap().rivalsOf(*action).empty(), qPrintable(action->objectName()));
    }

    void theManualOpensAndItsLinksLead() {
        Designer designer;
        designer.press("F1");
        auto& text = designer.widget<QTextBrowser>("manual.text");
        QVERIFY(text.isVisible());
        QSet<QString> seen;
        for (QList<QUrl> pending{text.source()}; !pending.empty();) {
            const QUrl page = pending.takeLast();
            text.setSource(page);
            QVERIFY2(QFile::exists(':' + page.path()), qPrintable(page.toString()));
            QVERIFY2(!page.hasFragment() || text.verticalScrollBar()->value() > 0 ||
                         text.verticalScrollBar()->maximum() == 0,
                     qPrintable(page.toString()));
            for (const QTextFormat& format : text.document()->allFormats()) {
                const QUrl link = page.resolved(QUrl(format.toCharFormat().anchorHref()));
                if (!seen.contains(link.toString())) pending << link;
                seen << link.toString();
            }
        }
        QVERIFY(seen.contains("qrc:/manual/docs/runtime.md#doors"));
    }

    void anUntickedBoxShowsInTheDark() {
        applyTheme("dark");
        QListWidget list;
        (new QListWidgetItem({}, &list))->setCheckState(Qt::Unchecked);
        const QImage row = list.viewport()->grab(list.visualItemRect(list.item(0))).toImage();
        applyTheme("system");
        int lightest = 0;
        for (int x = 0; x < row.width(); ++x)
            lightest = std::max(lightest, row.pixelColor(x, row.height() / 2).lightness());
        QVERIFY(lightest > 120);
    }

    void keysLayoutAndThemeAreRemembered() {
        const QTemporaryDir profile;
        {
            Designer designer(flatLevel(6, 6), profile.path());
            designer.onDialog([&](QWidget& dialog) {
                QTest::keyClicks(&designer.widget<QWidget>("keys.filter"), "view edges");
                QTest::keyClick(&designer.widget<QWidget>("keys.edit"), Qt::Key_E, Qt::ControlModifier);
                designer.lastMessage = designer.widget<QLabel>("keys.warning").text();
                designer.clickButton("keys.take");
                dialog.close();
            });
            designer.window.commands().find("window.keys")->trigger();
            QVERIFY(designer.lastMessage.contains("File: Export"));
            designer.window.commands().find("window.theme.dark")->trigger();
            designer.window.commands().find("panel.minimap")->trigger();
            designer.press("Ctrl+Q");
        }
        QApplication::setPalette(QPalette());
        Designer designer(flatLevel(6, 6), profile.path());
        designer.press("Ctrl+E");
        QVERIFY(designer.workspace().choices().view.edges);
        QVERIFY(QApplication::palette().window().color().lightness() < 100);
        designer.window.commands().find("window.theme.system")->trigger();
        QVERIFY(QApplication::palette().window().color().lightness() > 200);
        QVERIFY(!designer.widget<QDockWidget>("dock.minimap").isHidden());
        designer.window.commands().find("panel.reset")->trigger();
        QVERIFY(designer.widget<QDockWidget>("dock.minimap").isHidden());
    }
};

CAIRN_TEST(WindowTest);

} // namespace cairn::test

#include "WindowTest.moc"
