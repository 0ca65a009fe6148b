#include "editor/features/objects/ObjectChoice.h"
#include "editor/framework/forms/Icons.h"
#include "editor/framework/forms/ListPanel.h"
#include "editor/framework/forms/RaisePanel.h"
#include "engine/authoring/edit/ListEdits.h"

#include <QKeyEvent>
#include <QLayout>
#include <QTreeWidget>

namespace cairn {
namespace {

/// The objects, kind by kind.
class ObjectsPanel final : public ListPanel {
public:
    explicit ObjectsPanel(Workspace& workspace)
        : ListPanel(workspace, "objects",
                    tr("Nothing here yet.\nPress M for a marker, N for a link or T for a check.")),
          choice_(ObjectChoice::of(workspace)) {
        addButton(
            "remove", tr("Remove"), [this] { choice_.removeSelected(); }, [this] { return hasItem(); });
        form().hide();
        forEachPlacedList(level(), [this]<class Item>(const std::vector<Item>& /*items*/) { addFormFor<Item>(); });
        addProperties(
            fieldAt<Properties>([this](auto& level) -> auto& { return selectedIn<Object>(level).properties; }));
        connect(&choice_, &ObjectChoice::changed, this, [this] { refresh(); });
        connect(&choice_, &ObjectChoice::panelWanted, this, [this] {
            if (isVisible()) raisePanel(*this); // opening a closed dock would move the canvas under the pointer
        });
        list().installEventFilter(this);
        refresh();
    }

private:
    /// There must be a selected object, and it must be an `Item`.
    template <class Item, class AnyLevel>
    std::conditional_t<std::is_const_v<AnyLevel>, const Item, Item>& selectedIn(AnyLevel& level) const {
        std::conditional_t<std::is_const_v<AnyLevel>, const Item, Item>* found = nullptr;
        visitObject(level, choice_.selected().value(), [&](auto& item) {
            if constexpr (std::derived_from<std::remove_cvref_t<decltype(item)>, Item>) found = &item;
        });
        return *found;
    }

    template <class Item>
    void addFormFor() {
        const auto applies = [this] { return choice_.selected().value_or(ObjectRef{}).kind == Item::noun; };
        auto* fields = new LevelForm(workspace(), applies);
        addDescribedFields<Item>(*fields, Item::noun, [this](auto& level) -> auto& { return selectedIn<Item>(level); });
        layout()->addWidget(fields);
        const auto follow = [fields, applies] {
            fields->setVisible(applies());
            fields->refresh();
        };
        connect(&choice_, &ObjectChoice::changed, fields, follow);
        connect(&workspace(), &Workspace::levelChanged, fields, follow);
        follow();
    }

    bool event(QEvent* event) override {
        if (event->type() == QEvent::ParentChange)
            if (const auto* dock = qobject_cast<QDockWidget*>(parentWidget()))
                connect(dock, &QDockWidget::visibilityChanged, &choice_, &ObjectChoice::setPanelInUse);
        return ListPanel::event(event);
    }

    /// In the list, Delete means the object and not the selected cells.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) return false;
        if (static_cast<QKeyEvent*>(event)->key() != Qt::Key_Delete) return false;
        event->accept();
        if (event->type() == QEvent::KeyPress) choice_.removeSelected();
        return true;
    }

    std::vector<ObjectRef> objects() const {
        std::vector<ObjectRef> all;
        forEachPlacedList(level(), [&](const auto& items) {
            for (const auto& item : items)
                all.push_back({item.noun, item.name});
        });
        return all;
    }

    std::vector<Row> rows() const override {
        std::vector<Row> result;
        forEachPlacedList(level(), [&]<class Item>(const std::vector<Item>& items) {
            const QString icon = QString::fromStdString(std::string(Item::noun));
            for (const Item& item : items)
                result.push_back(
                    {QString::fromStdString(item.name), objectDetail(item), icon, [icon] { return themedIcon(icon); }});
        });
        return result;
    }

    int chosenRow() const override {
        const std::optional<ObjectRef> object = choice_.selected();
        if (!object) return -1;
        const std::vector<ObjectRef> all = objects();
        return static_cast<int>(std::ranges::find(all, *object) - all.begin());
    }

    void chooseRow(int row) override { choice_.select(objects()[row]); }

    void rowClicked(int row) override {
        std::optional<Place> first;
        visitObject(level(), objects()[row], [&](const auto& item) {
            forEachPlace(item, [&](const Place& place) { first = first.value_or(place); });
        });
        if (first && level().grid.contains(first->cell())) emit workspace().revealWanted(level().spotOf(*first));
    }

    bool rename(int row, const std::string& name) override {
        const std::vector<ObjectRef> all = objects();
        if (row >= std::ssize(all)) return true;
        const ObjectRef& object = all[row];
        bool renamed = false;
        workspace().document().edit(tr("Rename Object"), [&](Level& level) {
            forEachPlacedList(level, [&]<class Item>(std::vector<Item>& items) {
                if (const Item* item = Item::noun == object.kind ? findNamed(items, object.name) : nullptr)
                    renamed = renameObject(level, items, item - items.data(), name);
            });
        });
        if (renamed) choice_.select(ObjectRef{object.kind, name});
        return renamed;
    }

    ObjectChoice& choice_;
};

} // namespace

QWidget* makeObjectsPanel(Workspace& workspace) {
    return new ObjectsPanel(workspace);
}

} // namespace cairn
