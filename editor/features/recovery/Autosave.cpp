#include "editor/features/recovery/Autosave.h"

#include "engine/authoring/files/AtomicFile.h"
#include "engine/authoring/levelfile/LevelFile.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace cairn {
namespace {

constexpr int autosaveDelayMs = 2000;

} // namespace

Backup::Backup(QString stem) : stem_(std::move(stem)), lock_(stem_ + ".lock") {
    lock_.setStaleLockTime(0); // an editor may be open for weeks
}

bool Backup::lock() {
    return lock_.isLocked() || (QDir().mkpath(QFileInfo(stem_).path()) && lock_.tryLock());
}

Backup::Origin Backup::origin() const {
    QFile file(originFile());
    const QJsonObject json =
        file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
    return {json["file"].toString(),
            json["name"].toString(QObject::tr("Untitled")),
            {json["modified"].toInteger(), json["size"].toInteger(-1), json["digest"].toString()}};
}

void Backup::write(const Level& level, const Origin& origin, const Progress& progress) {
    const QJsonObject json{{"file", origin.file},
                           {"name", origin.name},
                           {"modified", origin.stamp.modifiedMs},
                           {"size", origin.stamp.size},
                           {"digest", origin.stamp.digest}};
    if (!lock()) throw std::runtime_error(QObject::tr("%1 cannot be written").arg(originFile()).toStdString());
    writeFile(toPath(originFile()), QJsonDocument(json).toJson().toStdString());
    saveLevel(level, toPath(levelFile()), progress);
}

void Backup::remove() const {
    QFile::remove(levelFile());
    QFile::remove(originFile());
}

Autosave::Autosave(const Document& document, std::unique_ptr<Backup> backup)
    : document_(document), backup_(std::move(backup)) {
    timer_.setSingleShot(true);
    timer_.setInterval(autosaveDelayMs);
    connect(&timer_, &QTimer::timeout, this, &Autosave::write);
    connect(&document, &Document::stateChanged, this, &Autosave::schedule);
    schedule();
}

Autosave::~Autosave() {
    writer_.cancelAndWait(); // a write under way would bring the files back
    if (released_) backup_->remove();
}

void Autosave::schedule() {
    if (document_.modified()) {
        used_ = true;
        if (!timer_.isActive() && !writer_.busy() && written_.lock() != document_.history().current()) timer_.start();
    } else if (std::exchange(used_, false)) {
        timer_.stop();
        written_.reset();
        writer_.start([this](const Progress& /*progress*/) -> BackgroundWork::Delivery {
            backup_->remove();
            return [this] { schedule(); };
        });
    }
}

void Autosave::retryLater(const QString& cause) {
    constexpr int retryMs = 30000;
    timer_.start(retryMs);
    emit failed(cause);
}

void Autosave::writeNow() {
    writer_.cancelAndWait();
    if (released_ || !document_.modified()) {
        backup_->remove();
        return;
    }
    timer_.start(); // the editor may go on after all, and the draft be dropped
    backup_->write(*document_.level(), origin(), {});
}

void Autosave::write() {
    writer_.start([this, origin = origin(),
                   level = document_.history().current()](const Progress& progress) -> BackgroundWork::Delivery {
        QElapsedTimer clock;
        clock.start();
        backup_->write(*level, origin, progress);
        return [this, level, tookMs = static_cast<int>(clock.elapsed())] {
            written_ = level;
            // A huge level is written less often, so that it takes a tenth of one core at most.
            timer_.setInterval(std::max(autosaveDelayMs, 10 * tookMs));
            schedule();
        };
    });
}

} // namespace cairn
