#pragma once

#include "editor/framework/document/Workspace.h"
#include "engine/authoring/edit/objects/References.h"

#include <map>

namespace cairn {

/// "Add Marker" from "Add %1" and "marker".
QString editLabel(const QString& pattern, std::string_view noun);

using ObjectTaker = std::function<void(const ObjectKey&)>;

/// Finds the objects of `Choices::objects` in the level, and keeps `Choices::route` in step with them. It also has the
/// views draw the objects, and lets the tools and the panel ask things of each other.
class ObjectChoice : public QObject {
    Q_OBJECT

public:
    static ObjectChoice& of(Workspace& workspace);
    Workspace& workspace() const { return workspace_; }

    /// Those that the level has.
    const ObjectKeys& keys() const { return found().keys; }
    bool isOnly(const ObjectKey& key) const { return keys().size() == 1 && *keys().begin() == key; }
    /// The noun that all of them share, or else an empty one.
    std::string_view noun() const;
    /// "Move Marker" or "Move 3 Objects" from "Move %1".
    QString label(const QString& pattern) const;
    void select(ObjectKeys objects);

    /// `level` is the workspace's, or a copy of it whose lists are still in the same order.
    template <class AnyLevel, class Visit>
    void forEach(AnyLevel& level, Visit&& visit) const {
        const auto& positions = found().positions;
        forEachObjectList(
            [&](auto& items) {
                for (const std::size_t position : positions.at(ItemOf<decltype(items)>::noun))
                    visit(items[position]);
            },
            level);
    }

    /// Pointers to those that are an `Item`.
    template <class Item, class AnyLevel>
    auto all(AnyLevel& level) const {
        std::vector<std::conditional_t<std::is_const_v<AnyLevel>, const Item, Item>*> items;
        forEach(level, [&]<class Chosen>(Chosen& item) {
            if constexpr (std::derived_from<Chosen, Item>) items.push_back(&item);
        });
        return items;
    }

    /// Null unless one `Item` is all that is selected.
    template <class Item>
    const Item* only() const {
        return keys().size() == 1 && noun() == Item::noun ? all<Item>(workspace_.level()).front() : nullptr;
    }

    bool showsChecks() const { return showsChecks_; }
    void setShowsChecks(bool shown);

signals:
    /// A tool has placed or picked an object.
    void panelWanted();
    void searchWanted();
    void renameWanted();
    /// Opens the editor of kinds, at this one if it is not empty.
    void kindsWanted(const std::string& kind, cairn::KindOf of);
    /// The next object that is clicked on the map goes to `take`, and is not selected.
    void pickWanted(const cairn::ObjectTaker& take);

private:
    struct Found {
        LevelPtr level;
        std::shared_ptr<const ObjectKeys> asked;
        ObjectKeys keys = {};
        std::map<std::string_view, std::vector<std::size_t>> positions = {}; ///< by noun
    };

    explicit ObjectChoice(Workspace& workspace);
    const Found& found() const;
    void followRoute();

    Workspace& workspace_;
    mutable Found found_;
    // As last seen, to tell which of the two somebody has changed.
    std::string route_;
    std::shared_ptr<const ObjectKeys> objects_;
    bool showsChecks_ = false;
};

/// Null for none.
std::shared_ptr<const ObjectKeys> sharedKeys(ObjectKeys keys);

template <HasKind Item>
inline constexpr KindOf kindOfItem = std::derived_from<Item, Marker> ? KindOf::Marker : KindOf::Area;

} // namespace cairn
