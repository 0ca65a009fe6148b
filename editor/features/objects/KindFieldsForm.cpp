#include "editor/features/objects/KindFieldsForm.h"

#include "editor/features/objects/ReferenceBox.h"
#include "engine/runtime/support/PropertyText.h"

#include <QDoubleSpinBox>
#include <QVBoxLayout>

namespace cairn {
namespace {

using KindValue = KindFieldsForm::Value;

template <class Shown, class Read, class Write>
Field<Shown> kindValueAs(const Field<KindValue>& value, Read read, Write write) {
    return {[=](const Level& level) { return read(value.get(level)); },
            [=](Level& level, const Shown& shown) { value.set(level, write(shown)); }, value.differs};
}

std::optional<double> numberInValue(const KindValue& value) {
    if (!value) return std::nullopt;
    if (const auto* whole = std::get_if<std::int64_t>(&*value)) return static_cast<double>(*whole);
    const auto* number = std::get_if<double>(&*value);
    return number ? std::optional(*number) : std::nullopt;
}

/// A whole number is kept as one, so that a game can read it as an integer.
KindValue valueOfNumber(const std::optional<double>& number) {
    if (!number) return std::nullopt;
    return *number == std::floor(*number) ? PropertyValue(static_cast<std::int64_t>(*number)) : PropertyValue(*number);
}

} // namespace

KindFieldsForm::KindFieldsForm(Workspace& workspace, QString prefix, Source source)
    : workspace_(workspace), prefix_(std::move(prefix)), source_(std::move(source)) {
    (new QVBoxLayout(this))->setContentsMargins(0, 0, 0, 0);
    hide();
    for (const auto changed : {&Workspace::levelChanged, &Workspace::choicesChanged})
        connect(&workspace, changed, this, &KindFieldsForm::refresh);
}

void KindFieldsForm::refresh() {
    if (std::vector<KindField> now = source_.fields(); now != shown_) {
        shown_ = std::move(now);
        if (form_) {
            disconnect(&workspace_, nullptr, form_, nullptr);
            form_->hide();
            form_->deleteLater(); // the change may have come from one of its widgets
        }
        form_ = new LevelForm(workspace_, [this, own = shown_] { return source_.fields() == own; });
        for (const KindField& field : shown_)
            addRow(field);
        layout()->addWidget(form_);
        form_->show();
        setVisible(!shown_.empty());
    }
    if (form_) form_->refresh();
}

void KindFieldsForm::addRow(const KindField& field) {
    const QString name = QString::fromStdString(field.name), id = prefix_ + '.' + name;
    const QString label = source_.label.isEmpty() ? name : source_.label;
    const Field<KindValue> value = source_.valueOf(field);
    // No text stands for no value, unless that would bring the default back.
    const bool keepsEmpty = field.usual && field.type != FieldType::Choice;
    const auto text = kindValueAs<std::string>(
        value, [](const KindValue& held) { return held ? propertyText(*held) : std::string(); },
        [keepsEmpty](const std::string& typed) {
            return typed.empty() && !keepsEmpty ? KindValue() : KindValue(typed);
        });
    form_->setPaired(field.type == FieldType::Number || field.type == FieldType::Boolean);
    switch (field.type) {
    case FieldType::Number:
        form_->addOptionalNumber(id, label, kindValueAs<std::optional<double>>(value, numberInValue, valueOfNumber),
                                 -1e15, 1e15, 6);
        break;
    case FieldType::Boolean:
        form_->addFlag(id, label,
                       kindValueAs<bool>(
                           value, [](const KindValue& held) { return held == PropertyValue(true); },
                           [](bool flag) { return KindValue(flag); }));
        break;
    case FieldType::Choice: {
        std::vector<std::string> words = field.choices;
        if (!field.usual) words.emplace(words.begin());
        form_->addWord(
            id, label, text, [words](const Level& /*level*/) { return words; }, tr("none"));
        break;
    }
    case FieldType::Text: form_->addText(id, label, text); break;
    case FieldType::Reference: addReferenceRow(*form_, id, label, text); break;
    }
}

} // namespace cairn
