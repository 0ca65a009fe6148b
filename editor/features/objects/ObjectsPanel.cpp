#include "editor/features/objects/ObjectForms.h"
#include "editor/framework/forms/Icons.h"
#include "editor/framework/forms/ListPanel.h"
#include "editor/framework/forms/RaisePanel.h"
#include "engine/authoring/edit/ListEdits.h"

#include <QKeyEvent>
#include <QLayout>
#include <QTreeWidget>

namespace cairn {
namespace {

/// The markers, then the links, then the checks.
class ObjectsPanel final : public ListPanel {
public:
    explicit ObjectsPanel(Workspace& workspace)
        : ListPanel(workspace, "objects",
                    tr("Nothing here yet.\nPress M for a marker, N for a link or T for a check.")),
          choice_(ObjectChoice::of(workspace)) {
        addButton(
            "remove", tr("Remove"), [this] { choice_.removeSelected(); }, [this] { return hasItem(); });
        form().hide();
        for (const ObjectKind kind : kinds) {
            LevelForm* fields = makeObjectForm(workspace, kind);
            layout()->addWidget(fields);
            const auto follow = [this, fields, kind] {
                const std::optional<ObjectRef> object = choice_.selected();
                fields->setVisible(object && object->kind == kind);
                fields->refresh();
            };
            connect(&choice_, &ObjectChoice::changed, fields, follow);
            connect(&workspace, &Workspace::levelChanged, fields, follow);
            follow();
        }
        connect(&choice_, &ObjectChoice::changed, this, [this] { refresh(); });
        connect(&choice_, &ObjectChoice::panelWanted, this, [this] {
            if (isVisible()) raisePanel(*this); // opening a closed dock would move the canvas under the pointer
        });
        list().installEventFilter(this);
        refresh();
    }

private:
    static constexpr std::array kinds{ObjectKind::Marker, ObjectKind::Link, ObjectKind::Check};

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
        for (const ObjectKind kind : kinds)
            visitObjects(level(), kind, [&](const auto& items) {
                for (const auto& item : items)
                    all.push_back({kind, item.name});
            });
        return all;
    }

    std::vector<Row> rows() const override {
        std::vector<Row> result;
        const auto add = [&](const std::string& name, const QString& detail, const char* icon) {
            result.push_back({QString::fromStdString(name), detail, icon, [icon] { return themedIcon(icon); }});
        };
        for (const Marker& marker : level().markers)
            add(marker.name, QString::fromStdString(marker.kind), "marker");
        for (const Link& link : level().links)
            add(link.name, (link.oneWay ? tr("one way, %1") : tr("both ways, %1")).arg(link.cost, 0, 'g', 12), "link");
        for (const Check& check : level().checks)
            add(check.name, expectationText(check), "check");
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
        const ObjectRef object = objects()[row];
        const Place place = visitObjects(level(), object.kind,
                                         [&](const auto& items) { return *endsOf(*findNamed(items, object.name))[0]; });
        if (level().grid.contains(place.cell())) emit workspace().revealWanted(level().spotOf(place));
    }

    bool rename(int row, const std::string& name) override {
        const std::vector<ObjectRef> all = objects();
        if (row >= std::ssize(all)) return true;
        const ObjectRef& object = all[row];
        bool renamed = false;
        workspace().document().edit(tr("Rename Object"), [&](Level& level) {
            renamed = visitObjects(level, object.kind, [&](auto& items) {
                return renameObject(level, items, findNamed(items, object.name) - items.data(), name);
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
