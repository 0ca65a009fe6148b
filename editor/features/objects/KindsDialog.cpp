#include "editor/features/objects/KindsDialog.h"

#include "editor/features/objects/KindFieldsForm.h"
#include "editor/features/objects/ObjectCommands.h"
#include "editor/features/objects/ObjectRows.h"
#include "editor/framework/forms/ListPanel.h"
#include "editor/headless/render/looks/KindLooks.h"
#include "engine/authoring/edit/definitions/KindEdits.h"
#include "engine/runtime/support/PropertyText.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>
#include <QToolButton>

namespace cairn {
namespace {

/// The defined kinds, and then those that objects use undefined.
class KindList final : public ListPanel {
public:
    explicit KindList(Workspace& workspace)
        : ListPanel(workspace, "kinds",
                    tr("A kind, such as guard or chest, gives its markers or areas a look and fields.")) {
        addButton(
            "add", tr("Add Kind"), [this] { add(); }, [] { return true; });
        addButton(
            "remove", tr("Remove Kind. Its objects keep their values"), [this] { remove(); },
            [this] { return hasItem(); });
        addDescribedFields<Kind>(form(), Kind::noun, [this](auto& level) -> auto& { return level.kinds[chosen_]; });
        addIcons();
        define_->setObjectName("kinds.define");
        layout()->addWidget(define_);
        connect(define_, &QPushButton::clicked, this, [this] {
            const Entry entry = entries().at(chosen_);
            defineUsedKind(ObjectChoice::of(this->workspace()), entry.name, entry.of);
        });
        connect(&workspace, &Workspace::levelChanged, this, [this] { chooseRow(chosen_); });
        chooseRow(0);
    }

    /// Its position in the level's kinds, if it is defined.
    std::optional<std::size_t> chosen() const { return hasItem() ? std::optional<std::size_t>(chosen_) : std::nullopt; }

    void goTo(const std::string& name, KindOf of) {
        const std::vector<Entry> all = entries();
        const auto found = std::ranges::find(all, Entry{name, of});
        if (found != all.end()) chooseRow(static_cast<int>(found - all.begin()));
    }

    std::function<void()> onChosen = [] {};

private:
    struct Entry {
        std::string name;
        KindOf of;
        bool operator==(const Entry&) const = default;
    };

    std::vector<Entry> entries() const {
        std::vector<Entry> all;
        for (const Kind& kind : level().kinds)
            all.push_back({kind.name, kind.of});
        for (const KindOf of : {KindOf::Marker, KindOf::Area})
            for (const std::string& name : undefinedKinds(level(), of))
                all.push_back({name, of});
        return all;
    }

    std::vector<Row> rows() const override {
        std::vector<Row> result;
        for (const Entry& entry : entries()) {
            const KindLook look = lookOfKind(level(), entry.name, entry.of);
            const bool defined = result.size() < level().kinds.size();
            const QString made = entry.of == KindOf::Marker ? tr("marker") : tr("area");
            result.push_back({QString::fromStdString(entry.name),
                              defined ? made : tr("not defined"),
                              look.color.name() + made + look.icon.c_str(),
                              [look] { return kindIcon(look); },
                              {},
                              defined});
        }
        return result;
    }

    int chosenRow() const override { return chosen_; }
    bool hasItem() const override { return chosen_ >= 0 && chosen_ < std::ssize(level().kinds); }

    void chooseRow(int row) override {
        chosen_ = std::min(std::max(row, 0), static_cast<int>(entries().size()) - 1);
        define_->setVisible(chosen_ >= 0 && !hasItem());
        form().setVisible(hasItem());
        refresh();
        onChosen();
    }

    bool rename(int row, const std::string& name) override {
        bool renamed = true;
        workspace().document().edit(tr("Rename Kind"), [&](Level& level) {
            if (row < std::ssize(level.kinds)) renamed = renameKind(level, row, name);
        });
        return renamed;
    }

    void add() {
        Unused names(level().kinds, &Kind::name);
        for (const Entry& entry : entries())
            names.reserve(entry.name);
        workspace().document().edit(tr("Add Kind"), [&](Level& level) {
            // A colour of its own, since the one that follows from its name would change with that.
            const int hue = static_cast<int>((200 + level.kinds.size() * 137) % 360);
            addObject(level.kinds, {names.name(tr("kind").toStdString()), KindOf::Marker,
                                    QColor::fromHsv(hue, 150, 240).name().toStdString()});
        });
        chooseRow(static_cast<int>(level().kinds.size()) - 1);
        startRenaming();
    }

    void remove() {
        workspace().document().edit(tr("Remove Kind"),
                                    [this](Level& level) { level.kinds.erase(level.kinds.begin() + chosen_); });
    }

    void addIcons() {
        const auto field = fieldAt<std::string>([this](auto& level) -> auto& { return level.kinds[chosen_].icon; });
        auto* holder = new QWidget;
        auto* grid = new QGridLayout(holder);
        grid->setContentsMargins(0, 0, 0, 0);
        grid->setSpacing(0);
        std::vector<std::pair<QToolButton*, std::string>> buttons;
        for (const std::string& name : kindIconNames()) {
            auto* button = new QToolButton;
            button->setObjectName("kind.icon." + QString::fromStdString(name));
            button->setToolTip(QString::fromStdString(name));
            button->setAutoRaise(true);
            button->setCheckable(true);
            button->setIconSize({24, 24});
            connect(button, &QToolButton::clicked, this,
                    [this, field, name](bool on) { form().write(tr("Icon"), field, on ? name : std::string()); });
            const int count = static_cast<int>(buttons.size());
            grid->addWidget(button, count / 8, count % 8);
            buttons.emplace_back(button, name);
        }
        form().addRow({}, holder, [this, buttons] {
            const Kind& kind = level().kinds[chosen_];
            KindLook look = lookOfKind(level(), kind.name, kind.of);
            for (const auto& [button, name] : buttons) {
                look.icon = name;
                button->setIcon(kindIcon(look));
                button->setChecked(name == kind.icon);
            }
        });
    }

    int chosen_ = -1;
    QPushButton* define_ = new QPushButton(tr("Define It from Its Objects"));
};

/// The fields of the chosen kind.
class KindFieldList final : public ListPanel {
public:
    KindFieldList(Workspace& workspace, KindList& kinds)
        : ListPanel(workspace, "fields",
                    tr("A field, such as health or patrol, shows in the form of each object of the kind.")),
          kinds_(kinds) {
        addButton(
            "add", tr("Add Field"), [this] { add(); }, [this] { return kinds_.chosen().has_value(); });
        addButton(
            "remove", tr("Remove Field. Objects keep its values as properties"), [this] { remove(); },
            [this] { return hasItem(); });
        addButton(
            "up", tr("Move Up"), [this] { swapWith(chosenRow() - 1); }, [this] { return chosenRow() > 0; });
        addButton(
            "down", tr("Move Down"), [this] { swapWith(chosenRow() + 1); },
            [this] { return hasItem() && chosenRow() + 1 < std::ssize(fields()); });
        addTypeRows();
        const auto definition = [this] {
            if (!hasItem() || fields()[chosenRow()].type == FieldType::Reference) return std::vector<KindField>();
            const KindField& field = fields()[chosenRow()];
            return std::vector<KindField>{{"default", field.type, field.choices}};
        };
        const auto usual = [this](const KindField& /*field*/) {
            return fieldAt<KindFieldsForm::Value>(
                [this](auto& level) -> auto& { return fieldsIn(level)[chosenRow()].usual; });
        };
        usual_ = new KindFieldsForm(workspace, "kindField", {definition, usual, tr("Default")});
        layout()->addWidget(usual_);
        kinds.onChosen = [this] { chooseRow(chosen_); };
        chooseRow(0);
    }

private:
    template <class AnyLevel>
    std::conditional_t<std::is_const_v<AnyLevel>, const std::vector<KindField>, std::vector<KindField>>&
    fieldsIn(AnyLevel& level) const {
        return level.kinds[kinds_.chosen().value()].fields;
    }

    std::span<const KindField> fields() const {
        return kinds_.chosen() ? std::span(fieldsIn(level())) : std::span<const KindField>();
    }

    static QStringList typeLabels() { return {tr("number"), tr("text"), tr("boolean"), tr("choice"), tr("reference")}; }

    void addTypeRows() {
        form().addChoice("kindField.type", tr("Type"),
                         {[this](const Level& level) { return static_cast<int>(fieldsIn(level)[chosenRow()].type); },
                          [this](Level& level, int type) {
                              retypeField(level, kinds_.chosen().value(), chosenRow(), static_cast<FieldType>(type));
                          }},
                         typeLabels);
        const Field<std::string> choices{[this](const Level& level) {
                                             QStringList words;
                                             for (const std::string& word : fieldsIn(level)[chosenRow()].choices)
                                                 words << QString::fromStdString(word);
                                             return words.join(", ").toStdString();
                                         },
                                         [this](Level& level, const std::string& text) {
                                             std::vector<std::string> words;
                                             for (const QString& part : QString::fromStdString(text).split(','))
                                                 if (std::string word = part.trimmed().toStdString();
                                                     !word.empty() && std::ranges::count(words, word) == 0)
                                                     words.push_back(std::move(word));
                                             setChoices(level, kinds_.chosen().value(), chosenRow(), words);
                                         }};
        form().addText("kindField.choices", tr("Choices"), choices)->setPlaceholderText(tr("red, green, blue"));
    }

    std::vector<Row> rows() const override {
        std::vector<Row> result;
        for (const KindField& field : fields()) {
            QString detail = typeLabels().at(static_cast<int>(field.type));
            if (field.usual) detail += " = " + QString::fromStdString(propertyText(*field.usual)).simplified().left(16);
            result.push_back({QString::fromStdString(field.name), detail});
        }
        return result;
    }

    int chosenRow() const override { return std::min(chosen_, static_cast<int>(fields().size()) - 1); }

    void chooseRow(int row) override {
        chosen_ = row;
        form().setVisible(hasItem());
        form().showField("kindField.choices", hasItem() && fields()[chosenRow()].type == FieldType::Choice);
        refresh();
        usual_->refresh();
    }

    bool rename(int row, const std::string& name) override {
        bool renamed = true;
        if (row < std::ssize(fields()))
            workspace().document().edit(tr("Rename Field"), [&](Level& level) {
                renamed = renameField(level, kinds_.chosen().value(), row, name);
            });
        return renamed;
    }

    void add() {
        workspace().document().edit(tr("Add Field"), [this](Level& level) {
            addObject(fieldsIn(level), {tr("field").toStdString(), FieldType::Number});
        });
        chooseRow(static_cast<int>(fields().size()) - 1);
        startRenaming();
    }

    void remove() {
        workspace().document().edit(
            tr("Remove Field"), [this](Level& level) { fieldsIn(level).erase(fieldsIn(level).begin() + chosenRow()); });
    }

    void swapWith(int row) {
        workspace().document().edit(
            tr("Move Field"), [&](Level& level) { std::swap(fieldsIn(level)[chosenRow()], fieldsIn(level)[row]); });
        chooseRow(row);
    }

    const KindList& kinds_;
    KindFieldsForm* usual_ = nullptr;
    int chosen_ = 0;
};

class KindsDialog final : public QDialog {
public:
    KindsDialog(QWidget& window, Workspace& workspace) : QDialog(&window), kinds(*new KindList(workspace)) {
        setObjectName("dialog.kinds");
        setWindowTitle(tr("Kinds"));
        setAttribute(Qt::WA_DeleteOnClose);
        resize(620, 400);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::close);
        // The status bar may be out of sight.
        auto* message = new QLabel;
        message->setTextFormat(Qt::PlainText);
        message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(&workspace, &Workspace::messageWanted, message, &QLabel::setText);
        connect(&workspace, &Workspace::levelChanged, message, &QLabel::clear);
        auto* grid = new QGridLayout(this);
        grid->addWidget(new QLabel(tr("Kinds")), 0, 0);
        grid->addWidget(new QLabel(tr("Fields")), 0, 1);
        grid->addWidget(&kinds, 1, 0);
        grid->addWidget(new KindFieldList(workspace, kinds), 1, 1);
        grid->addWidget(message, 2, 0);
        grid->addWidget(buttons, 2, 1);
        for (const int column : {0, 1})
            grid->setColumnStretch(column, 1);
        new QShortcut(QKeySequence::Undo, this, this, [&workspace] { workspace.document().undo(); });
        new QShortcut(QKeySequence("Ctrl+Shift+Z"), this, this, [&workspace] { workspace.document().redo(); });
        connect(&workspace, &Workspace::documentSwitched, this, &QDialog::close);
    }

    KindList& kinds;

private:
    /// Enter ends the typing in a field, and presses no button.
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) QDialog::keyPressEvent(event);
    }
};

} // namespace

void showKindsDialog(QWidget& window, Workspace& workspace, const std::string& kind, KindOf of) {
    KindsDialog* dialog = nullptr;
    for (QDialog* open : window.findChildren<QDialog*>("dialog.kinds"))
        if (open->isVisible()) dialog = static_cast<KindsDialog*>(open);
    if (!dialog) dialog = new KindsDialog(window, workspace);
    dialog->kinds.goTo(kind, of);
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
}

} // namespace cairn
