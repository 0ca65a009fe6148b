#include "editor/features/objects/ObjectForm.h"

#include "editor/features/objects/KindFieldsForm.h"
#include "editor/features/objects/ObjectCommands.h"
#include "editor/features/objects/ObjectModel.h"
#include "editor/framework/forms/DescribedFields.h"
#include "editor/framework/forms/PropertyTable.h"
#include "engine/authoring/edit/definitions/KindEdits.h"
#include "engine/authoring/level/KindValues.h"

#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace cairn {

ObjectForm::ObjectForm(ObjectChoice& choice) : choice_(choice) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    forEachObjectList([this]<class Item>(const std::vector<Item>& /*items*/) { addFormFor<Item>(); },
                      choice.workspace().level());
    addKindFields();
    addOtherProperties();
    column->addStretch();
}

void ObjectForm::addProperty() {
    properties_->addProperty();
}

template <class Item>
void ObjectForm::addFormFor() {
    const auto applies = [this] { return choice_.noun() == Item::noun; };
    auto* form = new LevelForm(choice_.workspace(), applies);
    if constexpr (std::same_as<Item, Route>) addRouteStatus(*form);
    if constexpr (HasKind<Item>) addKindRows<Item>(*form);
    addFieldsOfAll<Item>(
        *form, Item::noun, [this](auto& level) { return choice_.all<Item>(level); }, nullptr, "kind");
    layout()->addWidget(form);
    form->hide();
    for (const auto changed : {&Workspace::levelChanged, &Workspace::choicesChanged})
        connect(&choice_.workspace(), changed, form, [form, applies] { form->setVisible(applies()); });
}

template <class Item>
void ObjectForm::addKindRows(LevelForm& form) {
    constexpr KindOf of = kindOfItem<Item>;
    const QString id = QString::fromStdString(std::string(Item::noun)) + ".kind";
    const Field<std::string> kind = fieldOfAll<std::string>(
        [this](auto& level) { return choice_.all<Item>(level); }, [](const Item& item) { return item.kind; },
        [](const Level& /*level*/, Item& item, const std::string& name) { item.kind = name; });
    form.setPaired(true);
    form.addWord(
        id, tr("Kind"), kind, [](const Level& level) { return kindsOnOffer(level, of); }, tr("plain"));

    const auto isUndefined = [this, kind] {
        const Level& level = choice_.workspace().level();
        return !kind.isMixed(level) && !kind.get(level).empty() && !kindNamed(level.kinds, kind.get(level), of);
    };
    auto* edit = new QPushButton;
    edit->setObjectName(id + ".edit");
    edit->setToolTip(tr("A kind has a colour, an icon and fields"));
    connect(edit, &QPushButton::clicked, this, [this, kind, isUndefined] {
        const std::string name = kind.get(choice_.workspace().level());
        if (isUndefined())
            defineUsedKind(choice_, name, of);
        else
            emit choice_.kindsWanted(name, of);
    });
    form.addRow({}, edit,
                [edit, isUndefined] { edit->setText(isUndefined() ? tr("Define Kind…") : tr("Edit Kinds…")); });
}

void ObjectForm::addRouteStatus(LevelForm& form) {
    auto* reason = new QLabel;
    reason->setObjectName("route.reason");
    reason->setTextFormat(Qt::PlainText);
    reason->setWordWrap(true);
    reason->setAlignment(Qt::AlignTop);
    reason->setFixedHeight(2 * fontMetrics().lineSpacing());
    reason->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const auto refresh = [this, reason] {
        const Route* route = choice_.only<Route>();
        reason->setVisible(route != nullptr);
        reason->setText(route ? routeSummary(choice_.workspace().analysis(), route->name) : QString());
    };
    form.addRow({}, reason, refresh);
    connect(&choice_.workspace(), &Workspace::analysisChanged, reason, refresh);
}

std::vector<KindField> ObjectForm::sharedFields(const Level& level) const {
    std::set<const Kind*> kinds;
    choice_.forEach(level, [&]<class Item>([[maybe_unused]] const Item& item) {
        if constexpr (HasKind<Item>)
            kinds.insert(kindNamed(level.kinds, item.kind, kindOfItem<Item>));
        else
            kinds.insert(nullptr);
    });
    if (kinds.empty() || kinds.contains(nullptr)) return {};
    std::vector<KindField> fields = (*kinds.begin())->fields;
    for (const Kind* kind : kinds)
        std::erase_if(fields, [kind](const KindField& field) { return std::ranges::count(kind->fields, field) == 0; });
    return fields;
}

void ObjectForm::addKindFields() {
    using Value = KindFieldsForm::Value;
    const auto valueOf = [this](const KindField& field) {
        return fieldOfAll<Value>([this](auto& level) { return choice_.all<Object>(level); },
                                 [field](const Object& object) {
                                     const auto own = object.properties.find(field.name);
                                     return own == object.properties.end() ? field.usual : Value(own->second);
                                 },
                                 [name = field.name](const Level& /*level*/, Object& object, const Value& value) {
                                     if (value)
                                         object.properties[name] = *value;
                                     else
                                         object.properties.erase(name);
                                 });
    };
    layout()->addWidget(new KindFieldsForm(choice_.workspace(), "field",
                                           {[this] { return sharedFields(choice_.workspace().level()); }, valueOf}));
}

void ObjectForm::addOtherProperties() {
    const auto read = [this](const Level& level) {
        const auto fields = sharedFields(level);
        std::vector<Properties> all;
        for (const Object* object : choice_.all<Object>(level)) {
            all.push_back(object->properties);
            for (const KindField& field : fields)
                all.back().erase(field.name);
        }
        return all;
    };
    const auto editEach = [this](Level& level, const PropertyTable::Edit& edit) {
        for (Object* object : choice_.all<Object>(level))
            edit(object->properties);
    };
    properties_ = new PropertyTable(choice_.workspace(), "objects.properties", PropertyTable::Source{read, editEach},
                                    [this] { return !choice_.keys().empty(); });
    layout()->addWidget(properties_);
}

} // namespace cairn
