#include "tests/editor/designer/Designer.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRegistry.h"

namespace cairn::test {

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void aFailedSaveKeepsTheFileAndTheWork() {
        Designer designer(flatLevel(6, 6));
        const std::string before = designer.folder.read("level.cairn");
        std::filesystem::permissions(designer.folder / "level.cairn", std::filesystem::perms::owner_read);
        designer.click({2, 2});
        designer.answerWithButton("OK");
        designer.press("Ctrl+S");
        QVERIFY(designer.lastMessage.contains("level.cairn: cannot be written"));
        QCOMPARE(designer.folder.read("level.cairn"), before);
        QVERIFY(designer.window.isWindowModified());
        QCOMPARE(designer.column({2, 2}), "0d");
    }

    void aDamagedFileLeavesTheOpenLevel() {
        Designer designer(flatLevel(6, 6));
        designer.folder.write("bad.cairn", "{\n\"format\": ]");
        designer.answerWithFile(designer.pathOf("bad.cairn"));
        designer.answerWithButton("OK");
        designer.press("Ctrl+O");
        QVERIFY(designer.lastMessage.contains("bad.cairn: line 2"));
        QVERIFY(designer.window.windowTitle().startsWith("level.cairn"));
    }

    void anImportedMapIsNeverOverwritten() {
        Designer designer(flatLevel(6, 6));
        const std::string map = "type octile\nheight 1\nwidth 3\nmap\n.@.\n";
        designer.folder.write("den.map", map);
        designer.answerWithFile(designer.pathOf("den.map"));
        designer.press("Ctrl+O");
        QCOMPARE(designer.column({1, 0}), "0x");
        designer.answerWithFile(designer.pathOf("den"));
        designer.press("Ctrl+S");
        QCOMPARE(designer.folder.read("den.map"), map);
        QVERIFY(designer.window.windowTitle().startsWith("den.cairn"));
    }

    void closingAsksAboutUnsavedWork() {
        Designer designer(flatLevel(6, 6));
        designer.click({2, 2});
        designer.answerWithButton("Cancel");
        designer.press("Ctrl+Q");
        QVERIFY(designer.window.isVisible());
        designer.answerWithButton("Save");
        designer.press("Ctrl+Q");
        QVERIFY(!designer.window.isVisible());
        QVERIFY(designer.folder.read("level.cairn").find("2*0 0d 3*0") != std::string::npos);
    }
};

CAIRN_TEST(FilesTest);

} // namespace cairn::test

#include "FilesTest.moc"
