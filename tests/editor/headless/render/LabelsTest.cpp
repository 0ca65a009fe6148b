#include "editor/headless/render/Labels.h"

#include "editor/headless/render/looks/KindLooks.h"
#include "editor/headless/report/Offscreen.h"
#include "tests/support/TestRegistry.h"

#include <QImage>
#include <QPainter>
#include <QTest>

#include <random>

namespace cairn::test {

class LabelsTest : public QObject {
    Q_OBJECT

private slots:
    void noLabelCoversAnotherOrAMarker() {
        const Offscreen offscreen;
        std::mt19937 random(7);
        QImage picture(500, 400, QImage::Format_RGB32);
        QPainter painter(&picture);
        for (const int count : {5, 40, 150}) {
            Labels labels;
            std::vector<QRectF> taken;
            for (int index = 0; index < count; ++index) {
                const QPointF at(random() % 500, random() % 400);
                labels.keepClear(taken.emplace_back(at - QPointF(8, 8), at + QPointF(8, 8)));
                labels.add({QString("guard %1").arg(index), at, Qt::red, LabelRank::Name, 8});
            }
            const std::vector<QRectF> plates = labels.paint(painter, picture.rect());
            QVERIFY(plates.size() >= 4);
            for (const QRectF& plate : plates) {
                QVERIFY(QRectF(picture.rect()).contains(plate));
                QVERIFY(std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(plate); }));
                taken.push_back(plate);
            }
        }
    }

    void everyIconLooksDifferent() {
        std::vector<std::string> names = kindIconNames();
        names.emplace_back("unknown");
        std::vector<QImage> seen;
        for (const std::string& name : names) {
            QImage picture(24, 24, QImage::Format_RGB32);
            picture.fill(Qt::white);
            QPainter painter(&picture);
            paintKindBadge(painter, {12, 12}, 10, {Qt::yellow, name});
            painter.end();
            QVERIFY2(std::ranges::count(seen, picture) == 0, name.c_str());
            seen.push_back(picture);
        }
    }
};

CAIRN_TEST(LabelsTest);

} // namespace cairn::test

#include "LabelsTest.moc"
