#include "editor/framework/document/Workspace.h"

#include "editor/headless/render/Colors.h"
#include "engine/authoring/edit/definitions/ListEdits.h"
#include "engine/authoring/edit/terrain/LayerGuards.h"

#include <QGuiApplication>
#include <QPalette>

namespace cairn {

Workspace::Tab::Tab(std::unique_ptr<Document> opened) : document(std::move(opened)) {
    choices.layer = walkableLayer(*document->level());
}

Workspace::Workspace() : blank_(std::make_unique<Document>(starterLevel({Shape::HexOddR, 48, 36}))) {
    makeCurrent(blank_);
}

Workspace::~Workspace() = default;

void Workspace::open(std::unique_ptr<Document> document) {
    Tab& tab = *tabs_.emplace_back(std::make_unique<Tab>(std::move(document)));
    connect(tab.document.get(), &Document::stateChanged, this, &Workspace::tabsChanged);
    emit documentOpened(*tab.document);
    makeCurrent(tab);
}

int Workspace::currentTab() const {
    const auto found = std::ranges::find(tabs_, current_, &std::unique_ptr<Tab>::get);
    return found == tabs_.end() ? -1 : static_cast<int>(found - tabs_.begin());
}

void Workspace::switchTo(int tab) {
    if (tab >= 0 && tab < tabCount() && tab != currentTab()) makeCurrent(*tabs_[tab]);
}

void Workspace::close(int tab) {
    if (tab == currentTab()) makeCurrent(tabCount() == 1 ? blank_ : *tabs_[tab + 1 < tabCount() ? tab + 1 : tab - 1]);
    emit documentClosing(documentAt(tab));
    tabs_.erase(tabs_.begin() + tab);
    emit tabsChanged();
}

void Workspace::moveTab(int from, int to) {
    std::unique_ptr<Tab> moved = std::move(tabs_[from]);
    tabs_.erase(tabs_.begin() + from);
    tabs_.insert(tabs_.begin() + to, std::move(moved));
    emit tabsChanged();
}

void Workspace::makeCurrent(Tab& tab) {
    if (current_) {
        document().endGesture();
        emit aboutToSwitch();
    }
    for (const QMetaObject::Connection& relay : relays_)
        disconnect(relay);
    current_ = &tab;
    sight_.reset();
    analysis_ = std::make_unique<Analysis>(document());
    relays_ = {connect(&document(), &Document::levelChanged, this, &Workspace::levelChanged),
               connect(&document(), &Document::stateChanged, this, &Workspace::stateChanged),
               connect(&document(), &Document::gestureMustEnd, this, &Workspace::gestureMustEnd),
               connect(&analysis(), &Analysis::changed, this, &Workspace::analysisChanged),
               connect(&analysis(), &Analysis::failed, this, &Workspace::messageWanted)};
    emit documentSwitched();
    emit levelChanged();
    emit stateChanged();
    emit choicesChanged();
    emit analysisChanged();
    emit tabsChanged();
}

void Workspace::choose(const std::function<void(Choices&)>& change) {
    const Choices before = current_->choices;
    change(current_->choices);
    if (current_->choices.layer != before.layer) current_->choices.layerIsChosen = true;
    if (const auto slice = current_->choices.view.slice; slice && *slice < maxHeight)
        current_->choices.lastSlice = slice;
    if (current_->choices != before) emit choicesChanged();
}

Scene Workspace::scene() const {
    const QColor window = QGuiApplication::palette().window().color();
    return {document().level(),
            analysis().graph(agent().name),
            level().agentIndex(choices().agent),
            choices().view,
            mixed(window.rgb(), inkColor, window.lightness() > 128 ? 0.68 : 0.6),
            analysis().survey(agent().name),
            backdrop_,
            sight_};
}

void Workspace::setSight(std::shared_ptr<const SightMap> map) {
    if (map == sight_) return;
    sight_ = std::move(map);
    emit choicesChanged();
}

void Workspace::setBackdrop(std::shared_ptr<const BackdropPicture> picture) {
    if (picture == backdrop_) return;
    backdrop_ = std::move(picture);
    emit choicesChanged();
}

} // namespace cairn
