#include "engine/runtime/support/AtomicFile.h"

#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QScopeGuard>
#include <QTest>

#include <cairn/Types.h>

#ifdef Q_OS_UNIX
#include <sys/resource.h>

#include <csignal>
#endif

namespace cairn::test {

class AtomicFileTest : public QObject {
    Q_OBJECT

    static bool holdsOnly(const Scratch& folder, const std::string& bytes) {
        return folder.read("level") == bytes && folder.names().size() == 1;
    }

private slots:
    void replacesTheFileOnlyOnCommit() {
        const Scratch folder;
        folder.write("level", "old");
        AtomicFile(folder / "level").write("abandoned");
        QVERIFY(holdsOnly(folder, "old"));
        writeFile(folder / "level", "new");
        QVERIFY(holdsOnly(folder, "new"));
    }

    void leavesAReadOnlyFileAlone() {
        const Scratch folder;
        folder.write("level", "old");
        permissions(folder / "level", std::filesystem::perms::owner_read);
        QVERIFY_THROWS_EXCEPTION(FileError, writeFile(folder / "level", "new"));
        QVERIFY(holdsOnly(folder, "old"));
    }

#ifdef Q_OS_UNIX
    void aFullDiskKeepsTheOldFile() {
        const Scratch folder;
        folder.write("level", "old");
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit small{100, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        // The short text fails only when it is flushed.
        for (const std::size_t size : {200, 200000}) {
            const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
            setrlimit(RLIMIT_FSIZE, &small);
            QVERIFY_THROWS_EXCEPTION(FileError, writeFile(folder / "level", std::string(size, 'x')));
        }
        QVERIFY(holdsOnly(folder, "old"));
    }

    void writesThroughALinkAndKeepsPermissions() {
        const Scratch folder;
        folder.write("level", "old");
        permissions(folder / "level", std::filesystem::perms::owner_all);
        create_symlink(folder / "level", folder / "link");
        writeFile(folder / "link", "new");
        QVERIFY(is_symlink(folder / "link"));
        QCOMPARE(folder.read("level"), "new");
        QVERIFY(status(folder / "level").permissions() == std::filesystem::perms::owner_all);
    }
#endif
};

CAIRN_TEST(AtomicFileTest);

} // namespace cairn::test

#include "AtomicFileTest.moc"
