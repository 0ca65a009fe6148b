#include "editor/framework/canvas/SolidView.h"
#include "editor/shell/settings/Theme.h"
#include "tests/editor/designer/Designer.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRegistry.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QMenu>
#include <QSpinBox>
#include <QToolBar>
#include <QToolButton>

namespace cairn::test {

class CalmWindowTest : public QObject {
    Q_OBJECT

    static bool isOpen(Designer& designer, const QString& panel) {
        return !designer.widget<QDockWidget>("dock." + panel).isHidden();
    }

private slots:
    void panelsOpenWhenTheyAreWanted() {
        Designer designer(flatLevel(8, 8));
        QVERIFY(designer.settle());
        for (const char* panel : {"grid", "minimap", "column", "play", "problems"})
            QVERIFY2(!isOpen(designer, panel), panel);
        designer.press("I");
        QVERIFY(isOpen(designer, "column"));
        const QSize canvas = designer.window.canvas().size();
        designer.hold({{1, 1}, {5, 1}, {6, 1}});
        QCoreApplication::processEvents();
        QCOMPARE(designer.window.canvas().size(), canvas);
        designer.letGo();
        QTRY_VERIFY(isOpen(designer, "section"));

        const auto addBrokenRoute = [&](const char* name) {
            designer.workspace().document().edit("Break", [&](Level& level) {
                level.columns.set({3, 3}, {groundSpan(50)});
                level.routes.push_back(withId(Route{name, "", {{{0, 0}, {3, 3}}}}));
            });
        };
        addBrokenRoute("first");
        QTRY_VERIFY(isOpen(designer, "problems"));
        designer.widget<QDockWidget>("dock.problems").close();
        addBrokenRoute("second");
        QVERIFY(designer.settle());
        QVERIFY(!isOpen(designer, "problems"));
    }

    void aGroupsToolsAreOneClickAway() {
        Designer designer(flatLevel(8, 8));
        designer.clickButton("tool.wall");
        designer.clickButton("options.tool.room");
        designer.press("B");
        designer.clickButton("tool.wall");
        QCOMPARE(designer.window.tools().current().info().id, "room");
        designer.clickButton("tool.wall");
        auto* flyout = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(flyout);
        QTest::mouseClick(flyout, Qt::LeftButton, {}, flyout->actionGeometry(flyout->actions().front()).center());
        QCOMPARE(designer.window.tools().current().info().id, "wall");
    }

    void everyToolsOptionsFitASmallScreen() {
        Designer designer(flatLevel(8, 8));
        for (const auto& tool : designer.window.tools().tools()) {
            designer.window.tools().pick(tool->info().id);
            QCoreApplication::processEvents();
            const auto& bar = designer.widget<QToolBar>(QString("bar.") + tool->info().id);
            QVERIFY2(bar.sizeHint().width() <= bar.width(), tool->info().id);
        }
    }

    void aClickedToolTakesTheKeysFromAField() {
        Designer designer(flatLevel(8, 8));
        for (const auto& [field, button] : {std::pair("size", "figure.1"), std::pair("layer.penalty", "tool.erase")}) {
            designer.widget<QWidget>(field).setFocus();
            designer.clickButton(button);
            QCOMPARE(QApplication::focusWidget(), &designer.window.canvas());
        }
    }

    void aLayoutSavedWithOtherPanelsGivesWay() {
        const QTemporaryDir profile;
        {
            Designer designer(flatLevel(6, 6), profile.path());
            designer.widget<QDockWidget>("dock.layers").close();
            designer.window.profile().settings().setValue("window/layout", designer.window.saveState());
        }
        Designer designer(flatLevel(6, 6), profile.path());
        QVERIFY(isOpen(designer, "layers"));
    }

    void eachTabKeepsItsSolidCamera() {
        Designer designer(flatLevel(20, 20));
        designer.press("9");
        SolidView& view = designer.window.views().solid();
        view.turn(1, 0.2);
        view.zoom(2);
        const SolidCamera left = view.camera();
        designer.workspace().open(std::make_unique<Document>(flatLevel(5, 5)));
        QCOMPARE(view.camera().yaw, SolidCamera().yaw);
        designer.workspace().switchTo(0);
        QCOMPARE(view.camera().yaw, left.yaw);
        QCOMPARE(view.camera().scale, left.scale);
        QCOMPARE(view.camera().origin, left.origin);
    }

    void newRemembersTheLastGrid() {
        Designer designer;
        designer.onDialog([](QWidget& dialog) {
            dialog.findChild<QComboBox*>("shape")->setCurrentIndex(0);
            dialog.findChild<QSpinBox*>("width")->setValue(17);
            dynamic_cast<QDialog&>(dialog).accept();
        });
        QVERIFY(designer.window.files().create());
        designer.onDialog([](QWidget& dialog) { dynamic_cast<QDialog&>(dialog).accept(); });
        QVERIFY(designer.window.files().create());
        QVERIFY(designer.level().grid == (Grid{Shape::Square4, 17, 36}));
    }

    void legendsFollowTheTheme() {
        Designer designer(flatLevel(8, 8));
        designer.press("1");
        const auto paper = [&] {
            return designer.window.canvas().grab().toImage().pixelColor(14, designer.window.canvas().height() - 20);
        };
        QVERIFY(paper().lightness() > 200);
        applyTheme("dark");
        const int dark = paper().lightness();
        applyTheme("system");
        QVERIFY(dark < 80);
    }
};

CAIRN_TEST(CalmWindowTest);

} // namespace cairn::test

#include "CalmWindowTest.moc"
