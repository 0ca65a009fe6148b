#include "editor/document/Workspace.h"

#include "editor/render/Colors.h"
#include "engine/edit/LayerGuards.h"
#include "engine/edit/ListEdits.h"

#include <QGuiApplication>
#include <QPalette>

namespace cairn {

Workspace::Workspace() {
    open(std::make_unique<Document>(starterLevel({Shape::HexOddR, 48, 36})));
}

Workspace::~Workspace() = default;

void Workspace::open(std::unique_ptr<Document> document) {
    if (current_) this->document().endGesture();
    current_ = std::make_unique<OpenDocument>(std::move(document));
    current_->choices.layer = walkableLayer(level());

    connect(&this->document(), &Document::levelChanged, this, &Workspace::levelChanged);
    connect(&this->document(), &Document::stateChanged, this, &Workspace::stateChanged);
    connect(&this->document(), &Document::gestureMustEnd, this, &Workspace::gestureMustEnd);
    connect(&analysis(), &Analysis::changed, this, &Workspace::analysisChanged);
    connect(&analysis(), &Analysis::failed, this, &Workspace::messageWanted);
    emit documentSwitched();
    emit levelChanged();
    emit stateChanged();
    emit choicesChanged();
    emit analysisChanged();
}

void Workspace::choose(const std::function<void(Choices&)>& change) {
    const Choices before = current_->choices;
    change(current_->choices);
    if (current_->choices != before) emit choicesChanged();
}

Scene Workspace::scene() const {
    const QColor window = QGuiApplication::palette().window().color();
    return {document().level(), analysis().graph(agent().name), level().agentIndex(choices().agent), choices().view,
            mixed(window.rgb(), inkColor, window.lightness() > 128 ? 0.68 : 0.6)};
}

} // namespace cairn
