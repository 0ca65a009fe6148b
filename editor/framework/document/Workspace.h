#pragma once

#include "editor/framework/document/Analysis.h"
#include "editor/headless/render/Projection.h"
#include "engine/authoring/level/Identity.h"

class QPainter;

namespace cairn {

/// What the designer has chosen to see and work on in one level. None of it is saved or undone.
struct Choices {
    ViewOptions view;
    std::string agent; ///< whose graph is shown, and who gets new routes; the first if there is none by this name
    std::optional<char> layer;                 ///< the key that the brush paints; nothing for plain ground
    bool layerIsChosen = false;                ///< false while `layer` is only the one that the level opened with
    std::string route;                         ///< the selected one, if any
    std::shared_ptr<const CellSet> selection;  ///< null for none; painting keeps within it
    std::shared_ptr<const ObjectKeys> objects; ///< the selected ones; null for none. An undo may have removed some
    std::optional<Cell> inspected;             ///< the column that the inspector shows
    std::optional<int> lastSlice;              ///< where the slice comes back when it is turned on again
    bool operator==(const Choices&) const = default;
};

/// The current level, as tools, views and panels see it. They connect here once, whichever level is open.
class Workspace : public QObject {
    Q_OBJECT

public:
    using Decoration = std::function<void(QPainter&, const Projection&)>;

    Workspace();
    ~Workspace() override;

    /// Adds a tab, and makes it current.
    void open(std::unique_ptr<Document> document);
    int tabCount() const { return static_cast<int>(tabs_.size()); }
    /// -1 while there is no tab. A blank level is then current, which nobody sees.
    int currentTab() const;
    Document& documentAt(int tab) const { return *tabs_[tab]->document; }
    void switchTo(int tab);
    /// Asks nothing.
    void close(int tab);
    void moveTab(int from, int to);

    Document& document() const { return *current_->document; }
    Analysis& analysis() const { return *analysis_; }
    const Level& level() const { return *document().level(); }
    const Choices& choices() const { return current_->choices; }
    void choose(const std::function<void(Choices&)>& change);

    const Agent& agent() const { return level().agents[level().agentIndex(choices().agent)]; }
    /// Null for plain ground.
    const Layer* layer() const { return level().terrainOf(layerMask(choices().layer.value_or(' '))); }
    Scene scene() const;

    /// The picture that the level's backdrop names, once it is loaded.
    const std::shared_ptr<const BackdropPicture>& backdrop() const { return backdrop_; }
    void setBackdrop(std::shared_ptr<const BackdropPicture> picture);

    /// What the sight overlay shows.
    void setSight(std::shared_ptr<const SightMap> map);

    /// Adds something that every view paints over the level.
    void addDecoration(Decoration decoration) { decorations_.push_back(std::move(decoration)); }
    const std::vector<Decoration>& decorations() const { return decorations_; }
    /// The same for what colours the ground, under the routes and the decorations.
    void addTint(Decoration tint) { tints_.push_back(std::move(tint)); }
    const std::vector<Decoration>& tints() const { return tints_; }

signals:
    void documentOpened(const cairn::Document& document);
    void documentClosing(const cairn::Document& document);
    /// The tabs, their order, the current one or the state of any document may have changed.
    void tabsChanged();
    void aboutToSwitch();
    /// Another level is current. All the other change signals follow.
    void documentSwitched();
    void levelChanged();
    void stateChanged();
    void analysisChanged();
    void choicesChanged();
    void gestureMustEnd();

    // Requests that anyone may emit.
    void repaintWanted();
    void revealWanted(cairn::Spot spot);
    void messageWanted(const QString& text);

private:
    struct Tab {
        explicit Tab(std::unique_ptr<Document> opened);

        std::unique_ptr<Document> document;
        Choices choices;
    };

    void makeCurrent(Tab& tab);

    Tab blank_;
    std::vector<std::unique_ptr<Tab>> tabs_;
    Tab* current_ = nullptr;
    /// Of the current level alone, so that graphs and search tables take no more memory with many tabs than with one.
    std::unique_ptr<Analysis> analysis_;
    std::vector<QMetaObject::Connection> relays_;
    std::vector<Decoration> decorations_;
    std::vector<Decoration> tints_;
    std::shared_ptr<const BackdropPicture> backdrop_;
    std::shared_ptr<const SightMap> sight_;
};

} // namespace cairn
