#include "tests/editor/designer/Designer.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRegistry.h"

#include <QComboBox>

namespace cairn::test {

class AreaToolTest : public QObject {
    Q_OBJECT

    static QString drawn(Designer& designer, std::size_t area) {
        QString rows = "....../....../....../......";
        designer.level().areas.at(area).cells.forEach([&](const Place& place) { rows[place.y * 7 + place.x] = '#'; });
        return rows;
    }

private slots:
    void drawsExtendsAndShrinksARectangle() {
        Designer designer(flatLevel(6, 4));
        designer.press("G");
        QVERIFY(!designer.widget<QComboBox>("area.newKind").isVisible());
        designer.drag({{0, 0}, {2, 1}});
        designer.drag({{2, 1}, {4, 2}}, Qt::ShiftModifier);
        designer.click({1, 0}, Qt::ControlModifier);
        QCOMPARE(drawn(designer, 0), "#.#.../#####./..###./......");
        designer.hold({{0, 3}, {5, 3}});
        designer.press("Esc");
        designer.letGo();
        QCOMPARE(designer.level().areas.size(), 1U);

        designer.drag({{0, 3}, {5, 3}});
        designer.click({0, 0});
        designer.drag({{0, 0}, {5, 3}}, Qt::ControlModifier);
        QCOMPARE(designer.level().areas.size(), 1U);
        QCOMPARE(drawn(designer, 0), "....../....../....../######");
        designer.press("Ctrl+Z");
        QCOMPARE(drawn(designer, 0), "#.#.../#####./..###./......");
    }

    void drawsAPolygonAndAStroke() {
        Designer designer(flatLevel(6, 4));
        designer.press("G");
        designer.clickButton("area.figure.1");
        for (const Cell corner : {Cell{0, 0}, Cell{5, 0}, Cell{5, 1}})
            designer.click(corner);
        designer.press("Backspace");
        designer.click({5, 3});
        designer.click({0, 3});
        QVERIFY(designer.level().areas.empty());
        designer.press("Return");
        QCOMPARE(drawn(designer, 0), "######/######/######/######");
        designer.clickButton("area.figure.2");
        designer.type("area.size", "1");
        designer.drag({{1, 1}, {4, 1}, {4, 3}}, Qt::ControlModifier);
        QCOMPARE(drawn(designer, 0), "######/#....#/####.#/####.#");
    }

    void takesItsKindAndItsColour() {
        Level level = flatLevel(6, 4);
        level.kinds = {{"guard"}, {"trigger", KindOf::Area, "#ff0000"}};
        Designer designer(level);
        designer.press("G");
        const auto& kinds = designer.widget<QComboBox>("area.newKind");
        QVERIFY(kinds.isVisible() && kinds.count() == 2);
        designer.drag({{0, 0}, {3, 2}});
        QCOMPARE(designer.level().areas.at(0).kind, "trigger");
        QVERIFY(designer.settle());
        QVERIFY(designer.colorAt({2, 1}).green() < designer.colorAt({5, 1}).green() - 40);
    }
};

CAIRN_TEST(AreaToolTest);

} // namespace cairn::test

#include "AreaToolTest.moc"
