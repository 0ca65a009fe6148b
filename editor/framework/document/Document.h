#pragma once

#include "editor/framework/document/FileStamp.h"
#include "engine/authoring/edit/History.h"

#include <QFileInfo>
#include <QObject>

#include <filesystem>

namespace cairn {

std::filesystem::path toPath(const QString& file);

/// One level being edited: its snapshots, its undo history and its file.
class Document : public QObject {
    Q_OBJECT

public:
    /// `file` is empty until the level has been saved; `name` stands for it until then.
    explicit Document(Level level, QString file = {}, QString name = {});

    /// What is on show: the gesture's draft if there is one.
    const LevelPtr& level() const { return draft_ ? draft_ : history_.current(); }
    const History& history() const { return history_; }

    /// One undo step, unless nothing changes.
    void edit(const QString& label, const std::function<void(Level&)>& change);

    // A gesture shows drafts, and then becomes one undo step or none.
    void preview(Level draft);
    void commit(const QString& label);
    void dropDraft();
    /// Asks whoever is making a gesture to end it, so that something else can change or save the level.
    void endGesture();

    void undo();
    void redo();
    void goTo(std::size_t step);

    const QString& file() const { return file_; }
    QString name() const;
    bool modified() const { return fileLost_ || hasOwnEdits(); }
    bool hasOwnEdits() const { return level() != saved_; }
    /// The snapshot that was last read or written, if any, and the version of the file that held it.
    const LevelPtr& saved() const { return saved_; }
    const FileStamp& stamp() const { return stamp_; }
    /// `level` is the snapshot that the file now holds; null if it holds none of this document's.
    void markSaved(const QString& file, const LevelPtr& level, const FileStamp& stamp);
    /// Another program has removed or replaced the file, so even the saved snapshot is unsaved work.
    void markFileLost();

signals:
    void levelChanged();
    /// The history, the file or `modified` may have changed.
    void stateChanged();
    void gestureMustEnd();

private:
    void announce();

    History history_;
    LevelPtr draft_;
    LevelPtr saved_;
    QString file_;
    FileStamp stamp_;
    bool fileLost_ = false;
    QString untitledName_;
};

} // namespace cairn
