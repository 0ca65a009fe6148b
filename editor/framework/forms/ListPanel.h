#pragma once

#include "editor/framework/forms/DescribedFields.h"

#include <QIcon>

class QLabel;
class QToolBar;
class QTreeWidget;

namespace cairn {

class PropertyTable;

/// A list of named things in the level, a row of buttons, and a form for the one that is chosen.
class ListPanel : public QWidget {
    Q_OBJECT

protected:
    struct Row {
        QString name;
        QString detail = {};
        QString iconKey = {}; ///< the icon is made again only when this changes
        std::function<QIcon()> icon = {};
        QString toolTip = {}; ///< plain text
        bool renamable = true;
        bool operator==(const Row& other) const {
            return name == other.name && detail == other.detail && iconKey == other.iconKey && toolTip == other.toolTip;
        }
    };

    /// `id` is the list's object name, and `emptyText` stands in for it while it has no rows.
    ListPanel(Workspace& workspace, const char* id, const QString& emptyText = {});

    virtual std::vector<Row> rows() const = 0;
    /// -1 for none.
    virtual int chosenRow() const = 0;
    virtual void chooseRow(int row) = 0;
    /// False if the name is empty or taken.
    virtual bool rename(int row, const std::string& name) = 0;
    virtual void rowClicked(int /*row*/) {}
    /// Whether the form applies.
    virtual bool hasItem() const { return chosenRow() >= 0; }

    QAction* addButton(const char* icon, const QString& text, const std::function<void()>& action,
                       std::function<bool()> enabled);
    /// Adds a button for a new property of the chosen item, and their table under the form.
    void addProperties(const Field<Properties>& field);
    /// For a subclass whose rows are one of the level's lists: the chosen item's fields, and its properties.
    template <class Item, class Locate>
    void addFieldsOf(Locate locate, void (*tidy)(Item&) = nullptr) {
        addDescribedFields<Item>(form(), Item::noun, locate, tidy);
        addProperties(fieldAt<Properties>([locate](auto& level) -> auto& { return locate(level).properties; }));
    }
    void startRenaming();
    /// Subclasses call it last in their constructors.
    void refresh();

    Workspace& workspace() const { return workspace_; }
    const Level& level() const { return workspace_.level(); }
    LevelForm& form() const { return *form_; }
    QTreeWidget& list() const { return *list_; }

private:
    Workspace& workspace_;
    QTreeWidget* list_;
    QLabel* empty_;
    QToolBar* buttons_;
    LevelForm* form_;
    PropertyTable* properties_ = nullptr;
    std::vector<Row> shown_;
    std::vector<std::pair<QAction*, std::function<bool()>>> enablers_;
    bool refreshing_ = false;
};

QStringList agentNames(const Level& level);

} // namespace cairn
