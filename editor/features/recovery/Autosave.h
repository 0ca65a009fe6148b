#pragma once

#include "editor/framework/document/BackgroundWork.h"
#include "editor/framework/document/Document.h"

#include <QLockFile>
#include <QTimer>

namespace cairn {

/// The files that hold one level's unsaved work. Whoever has the lock owns them; a dead editor's lock can be taken.
class Backup {
public:
    struct Origin {
        QString file; ///< empty for an untitled level
        QString name;
        FileStamp stamp;
    };

    /// `stem` is the files' path without an ending.
    explicit Backup(QString stem);

    bool lock();
    QString levelFile() const { return stem_ + ".cairn"; }
    Origin origin() const;
    /// Throws, and then leaves the last backup as it was.
    void write(const Level& level, const Origin& origin, const Progress& progress);
    void remove() const;

private:
    QString originFile() const { return stem_ + ".json"; }

    QString stem_;
    QLockFile lock_;
};

/// Keeps a document's backup a moment behind its edits, off the GUI thread, for as long as it has unsaved work.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(const Document& document, std::unique_ptr<Backup> backup);
    ~Autosave() override;

    /// The designer has saved or given up the work, so the backup goes when this object does.
    void release() { released_ = true; }
    /// Brings the backup up to date before it returns, with a gesture's draft too. Throws.
    void writeNow();

signals:
    void failed(const QString& message);

private:
    void schedule();
    void write();
    void retryLater(const QString& cause);
    Backup::Origin origin() const { return {document_.file(), document_.name(), document_.stamp()}; }

    const Document& document_;
    std::unique_ptr<Backup> backup_;
    std::weak_ptr<const Level> written_;
    bool used_ = false;
    bool released_ = false;
    QTimer timer_;
    BackgroundWork writer_{[this](const QString& cause) { retryLater(cause); }};
};

} // namespace cairn
