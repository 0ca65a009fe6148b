#include "engine/authoring/files/AtomicFile.h"

#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QScopeGuard>
#include <QTest>

#include <cairn/Types.h>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#endif

#ifdef Q_OS_LINUX
#include <sys/syscall.h>

namespace {
std::function<void(int)> beforeSync;
} // namespace

/// Stands in for the C library's, so that a test can see what is synced.
extern "C" int fsync(int descriptor) { // NOLINT(readability-inconsistent-declaration-parameter-name)
    if (beforeSync) beforeSync(descriptor);
    return static_cast<int>(syscall(SYS_fsync, descriptor));
}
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

#ifdef Q_OS_LINUX
    void aKilledWriterLeavesNothing() {
        const Scratch folder;
        const int probe = open(folder.path().c_str(), O_TMPFILE | O_WRONLY, 0600);
        if (probe < 0) QSKIP("this file system has no unnamed files");
        close(probe);
        folder.write("level", "old");
        const pid_t writer = fork();
        if (writer == 0) {
            AtomicFile file(folder / "level");
            file.write(std::string(100000, 'x'));
            std::raise(SIGKILL);
        }
        int status = 0;
        QCOMPARE(waitpid(writer, &status, 0), writer);
        QCOMPARE(WTERMSIG(status), SIGKILL);
        QVERIFY(holdsOnly(folder, "old"));
    }

    void syncsTheFileBeforeItReplacesTheOldAndTheFolderAfter() {
        const Scratch folder;
        folder.write("level", "old");
        std::string synced;
        beforeSync = [&](int descriptor) {
            const bool isFolder = equivalent(folder.path(), "/proc/self/fd/" + std::to_string(descriptor));
            synced += (isFolder ? "folder:" : "file:") + folder.read("level") + " ";
        };
        const auto restore = qScopeGuard([] { beforeSync = {}; });
        writeFile(folder / "level", "new");
        QCOMPARE(synced, "file:old folder:new ");
    }
#endif

#ifdef Q_OS_UNIX
    void sweepsOnlyTemporariesThatNobodyIsWriting() {
        const Scratch folder;
        for (const char* name : {".cairn-1.tmp", ".cairn-2.tmp", ".cairn-notes.tmp", ".cairn-.tmp", "1.tmp"}) {
            folder.write(name, "half");
            last_write_time(folder / name, last_write_time(folder / name) - std::chrono::hours(2));
        }
        folder.write(".cairn-3.tmp", "of an older release, which takes no lock");
        const int held = open((folder / ".cairn-2.tmp").c_str(), O_WRONLY);
        QCOMPARE(flock(held, LOCK_EX), 0);
        AtomicFile slow(folder / "slow");
        writeFile(folder / "level", "new");
        slow.commit();
        close(held);
        const std::set<std::string> kept{".cairn-2.tmp", ".cairn-3.tmp", ".cairn-notes.tmp", ".cairn-.tmp", "1.tmp",
                                         "level",        "slow"};
        QCOMPARE(folder.names(), kept);
    }

    void manyWritesListTheirFolderOnce() {
        const Scratch folder;
        writeFile(folder / "first", "new");
        folder.write(".cairn-1.tmp", "half");
        last_write_time(folder / ".cairn-1.tmp", last_write_time(folder / "first") - std::chrono::hours(2));
        writeFile(folder / "second", "new");
        QVERIFY(folder.names().contains(".cairn-1.tmp"));
    }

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
