#include "editor/framework/canvas/SolidView.h"
#include "editor/framework/tools/CellSelection.h"
#include "engine/authoring/edit/masters/PrefabMaster.h"
#include "engine/authoring/edit/terrain/BarrierEdits.h"
#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/authoring/prefab/PrefabEdits.h"
#include "engine/authoring/prefab/Prefabs.h"
#include "tests/editor/designer/Designer.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRegistry.h"

#include <QAbstractSpinBox>
#include <QFileDialog>
#include <QListWidget>
#include <QPointer>
#include <QRandomGenerator>

namespace cairn::test {
namespace {

/// Does at random what a hand could do. It finds the tools and actions by asking, so a new one is tried at once.
class Monkey {
public:
    Monkey(Designer& designer, quint32 seed) : designer_(designer), random_(seed) {
        designer.onOtherDialogs = [this](QWidget& dialog) { answer(dialog); };
    }
    Monkey(const Monkey&) = delete;
    Monkey& operator=(const Monkey&) = delete;
    ~Monkey() { designer_.onOtherDialogs = &QWidget::close; }

    int dialogsAccepted() const { return accepted_; }

    void act() {
        // Painting every turn would take most of the time.
        designer_.window.setUpdatesEnabled(below(12) == 0);
        const int roll = below(100);
        if (roll < 14)
            trigger("tool.");
        else if (roll < 16)
            trigger("tool.wall");
        else if (roll < 20)
            chooseOption();
        else if (roll < 26)
            workOnPrefabs();
        else if (roll < 66)
            gesture();
        else if (roll < 72)
            designer_.click(anyCell(), anyModifiers(), Qt::RightButton);
        else if (roll < 79)
            lookElsewhere();
        else if (roll < 81)
            trigger("play.");
        else if (roll < 97)
            interrupt();
        else
            designer_.press("Ctrl+S");
        QCoreApplication::processEvents();
    }

private:
    int below(qsizetype limit) { return random_.bounded(static_cast<int>(limit)); }

    Cell anyCell() {
        const Grid& grid = designer_.level().grid;
        return {below(grid.width + 2) - 1, below(grid.height + 2) - 1};
    }

    Qt::KeyboardModifiers anyModifiers() {
        Qt::KeyboardModifiers held;
        for (const auto modifier : {Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier})
            held.setFlag(modifier, below(7) == 0);
        return held;
    }

    void trigger(const QString& prefix) {
        QList<QAction*> actions = designer_.window.commands().all();
        actions.removeIf(
            [&](const QAction* action) { return !action->objectName().startsWith(prefix) || !action->isEnabled(); });
        if (!actions.empty()) actions[below(actions.size())]->trigger();
    }

    void workOnPrefabs() {
        if (const auto& copies = designer_.level().copies; !copies.empty() && below(4) > 0)
            selectCells(designer_.workspace(), cellsOfCopy(copies[below(std::ssize(copies))], designer_.level().grid));
        trigger("prefab.");
    }

    /// Changes a few numbers and ticks, and mostly accepts. It chooses no file, which could be anywhere.
    void answer(QWidget& widget) {
        auto* dialog = qobject_cast<QDialog*>(&widget);
        if (dialog && !qobject_cast<QFileDialog*>(dialog) && below(4) > 0) {
            for (QAbstractSpinBox* box : dialog->findChildren<QAbstractSpinBox*>())
                if (below(3) == 0) box->stepBy(below(5) - 2);
            for (const QListWidget* list : dialog->findChildren<QListWidget*>("review.list"))
                for (int row = 0; row < list->count(); ++row)
                    if (list->item(row)->data(Qt::CheckStateRole).isValid())
                        list->item(row)->setCheckState(below(3) == 0 ? Qt::Unchecked : Qt::Checked);
            const QPointer<QDialog> alive(dialog);
            QTest::keyClick(dialog, Qt::Key_Return);
            if (!alive) return;
            accepted_ += dialog->result() == QDialog::Accepted ? 1 : 0;
        }
        if (widget.isVisible()) widget.close();
    }

    /// Picks a shape or a mode of the current tool.
    void chooseOption() {
        const QString bar = QString("bar.") + designer_.window.tools().current().info().id;
        QList<QAction*> options = designer_.widget<QWidget>(bar).actions();
        options.removeIf([](const QAction* option) { return !option->actionGroup() || !option->isEnabled(); });
        if (!options.empty()) options[below(options.size())]->trigger();
    }

    /// Goes to another tab, or another arrangement of the views.
    void lookElsewhere() {
        trigger(below(2) == 0 ? "tab." : "views.");
        ViewArea& views = designer_.window.views();
        const bool solid = views.top().isHidden() || (!views.solid().isHidden() && below(2) == 0);
        designer_.aimedAt = solid ? static_cast<LevelView*>(&views.solid()) : &views.top();
        QCoreApplication::processEvents(); // lays the views out
    }

    void interrupt() {
        static constexpr std::array keys{"Esc", "Return", "Backspace", "Del",    "Ctrl+Z", "Ctrl+Y",      "[",
                                         "]",   "L",      "PgUp",      "PgDown", "Ctrl+E", "Ctrl+Shift+E"};
        const int roll = below(10);
        if (roll < 5)
            designer_.press(keys[below(keys.size())]);
        else
            trigger(roll < 9 ? "edit." : "overlay.");
    }

    void gesture() {
        designer_.aimedAt->fit(); // the pointer must not stray onto the panels
        std::vector<Cell> cells(1 + below(4));
        std::ranges::generate(cells, [this] { return anyCell(); });
        const Qt::KeyboardModifiers modifiers = anyModifiers();
        designer_.hold(cells, modifiers);
        if (below(5) == 0) {
            const int roll = below(7);
            roll == 0   ? trigger("tool.")
            : roll == 1 ? designer_.press("Ctrl+S")
            : roll == 2 ? lookElsewhere()
                        : interrupt();
            designer_.moveTo(anyCell(), modifiers);
        }
        if (below(4) == 0) designer_.aimedAt->repaint();
        designer_.letGo(modifiers);
    }

    Designer& designer_;
    QRandomGenerator random_;
    int accepted_ = 0;
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void undoingEverythingRestoresTheFirstFile_data() {
        QTest::addColumn<int>("seed");
        const int seeds = std::max<int>(shapeNames.size(), qEnvironmentVariableIntValue("CAIRN_MONKEY_SEEDS"));
        for (int seed = 0; seed < seeds; ++seed)
            QTest::addRow("seed-%d", seed) << seed;
    }

    void undoingEverythingRestoresTheFirstFile() {
        QFETCH(const int, seed);
        std::vector<std::string> rows(12, "3*3g 2*0w 2*1m _ 4*2r 2*7");
        rows[4] = rows[5] = "3*3g 2*0w|2..3b 2*1m|3..4b|8..9 2..3b 4*2r 2*2|5..7";
        Level level = levelFromRows(rows, static_cast<Shape>(seed % shapeNames.size()));
        level.routes = {withId(Route{"across", "", {{{0, 4}, {4, 5, 3}, {10, 4}}}})};
        level.markers = {withId(Marker{"gate", "spawn", {1, 1}})};
        level.blur.radius = 1;
        drawBarriers(level, outlineSides(level.grid, {1, 2, 10, 8}, false), 'd', {});
        level.exportOptions = {.file = "nav.cairnnav", .onSave = true};
        giveIds(level);
        savePrefab(level, CellSet(CellRect{0, 0, 3, 3}), "hut");
        stampPrefab(level, level.prefabs[0], readMaster(level.prefabs[0], level.grid),
                    Placement().pinned({}, level.grid.axial({8, 8})));
        Designer designer(level);
        level.grid.shape = static_cast<Shape>((seed + 1) % shapeNames.size());
        level.exportOptions.file = "other.cairnnav";
        saveLevel(level, designer.folder / "other.cairn");
        QVERIFY(designer.window.files().open(designer.pathOf("other.cairn")));
        const std::array files{"level.cairn", "other.cairn"};
        const std::array first{designer.folder.read(files[0]), designer.folder.read(files[1])};

        Monkey monkey(designer, seed);
        for (int turn = 0; turn < 250; ++turn)
            monkey.act();
        designer.aimedAt = &designer.window.canvas();
        designer.press("8");
        std::size_t allSteps = 0;
        for (const int tab : {0, 1}) {
            designer.workspace().switchTo(tab);
            designer.window.setUpdatesEnabled(true);
            designer.press("Ctrl+S");
            QVERIFY(designer.settle());
            QCOMPARE(levelText(loadLevel(designer.folder / files[tab])), levelText(designer.level()));

            const std::string last = designer.folder.read(files[tab]);
            const std::size_t steps = designer.workspace().document().history().position();
            allSteps += steps;
            designer.window.setUpdatesEnabled(false);
            for (std::size_t step = 0; step < steps; ++step)
                designer.press("Ctrl+Z");
            designer.press("Ctrl+S");
            QCOMPARE(designer.folder.read(files[tab]), first[tab]);
            for (std::size_t step = 0; step < steps; ++step)
                designer.press("Ctrl+Y");
            designer.press("Ctrl+S");
            QCOMPARE(designer.folder.read(files[tab]), last);
        }
        QVERIFY(allSteps > 10 && monkey.dialogsAccepted() > 0);
        QVERIFY(designer.folder.read(files[0]) != first[0] || designer.folder.read(files[1]) != first[1]);
    }
};

CAIRN_TEST(MonkeyTest);

} // namespace cairn::test

#include "MonkeyTest.moc"
