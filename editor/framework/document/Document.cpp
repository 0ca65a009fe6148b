#include "editor/framework/document/Document.h"

#include <QFileInfo>

namespace cairn {

std::filesystem::path toPath(const QString& file) {
    return file.toStdU16String();
}

Document::Document(Level level, QString file, QString name)
    : history_(std::make_shared<const Level>(std::move(level))), saved_(history_.current()), file_(std::move(file)),
      untitledName_(name.isEmpty() ? tr("Untitled") : std::move(name)) {}

void Document::edit(const QString& label, const std::function<void(Level&)>& change) {
    endGesture();
    Level changed = *level();
    change(changed);
    draft_ = std::make_shared<const Level>(std::move(changed));
    commit(label);
}

void Document::preview(Level draft) {
    draft_ = std::make_shared<const Level>(std::move(draft));
    announce();
}

void Document::commit(const QString& label) {
    if (!draft_) return;
    if (*draft_ != *history_.current()) history_.push(draft_, label.toStdString());
    dropDraft();
}

void Document::dropDraft() {
    if (!draft_) return;
    draft_.reset();
    announce();
}

void Document::endGesture() {
    if (draft_) emit gestureMustEnd();
    commit(tr("Edit"));
}

void Document::undo() {
    endGesture();
    if (history_.canUndo()) goTo(history_.position() - 1);
}

void Document::redo() {
    endGesture();
    if (history_.canRedo()) goTo(history_.position() + 1);
}

void Document::goTo(std::size_t step) {
    endGesture();
    history_.goTo(step);
    announce();
}

QString Document::name() const {
    return file_.isEmpty() ? untitledName_ : QFileInfo(file_).fileName();
}

void Document::markSaved(const QString& file, const LevelPtr& level, const FileStamp& stamp) {
    file_ = file;
    saved_ = level;
    stamp_ = stamp;
    fileLost_ = false;
    emit stateChanged();
}

void Document::markFileLost() {
    fileLost_ = true;
    emit stateChanged();
}

void Document::announce() {
    emit levelChanged();
    emit stateChanged();
}

} // namespace cairn
