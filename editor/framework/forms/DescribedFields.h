#pragma once

#include "editor/framework/forms/LevelForm.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>

#include <array>

namespace cairn {

/// One field's widget, by the type of its value. `id` is the widget's object name.
void addFieldRow(LevelForm& form, const QString& id, const FieldInfo& info, const Field<std::string>& field);
void addFieldRow(LevelForm& form, const QString& id, const FieldInfo& info, const Field<std::optional<double>>& field);
void addFieldRow(LevelForm& form, const QString& id, const FieldInfo& info,
                 const Field<std::optional<std::vector<std::string>>>& field);
/// A list of layers.
void addFieldRow(LevelForm& form, const QString& id, const FieldInfo& info,
                 const Field<std::vector<std::string>>& field);
QString formLabel(const FieldInfo& info);

template <class Value>
    requires std::is_arithmetic_v<Value> || std::is_enum_v<Value>
void addFieldRow(LevelForm& form, const QString& id, const FieldInfo& info, const Field<Value>& field) {
    QWidget* widget = nullptr;
    form.setPaired(info.choices.empty());
    if (!info.choices.empty()) {
        QStringList labels;
        for (const std::string_view label : info.choiceLabels.empty() ? info.choices : info.choiceLabels)
            labels << QObject::tr(std::string(label).c_str());
        widget = form.addChoice(id, formLabel(info), converted<int>(field), [labels] { return labels; });
    } else {
        if constexpr (std::same_as<Value, bool>) widget = form.addFlag(id, formLabel(info), field);
        if constexpr (std::is_arithmetic_v<Value> && !std::same_as<Value, bool>)
            widget = form.addNumber(id, formLabel(info), converted<double>(field), info.lowest, info.highest,
                                    std::is_integral_v<Value> ? 0 : 4);
    }
    widget->setToolTip(QObject::tr(info.tip));
}

template <class Value>
concept HasFieldRow = requires(LevelForm& form, const Field<Value>& field) { addFieldRow(form, {}, {}, field); };

/// Adds a row for each field of a struct whose description has a tip, but for the one whose key is `except`.
/// `locateAll(level)` gives pointers to the structs that are edited together, and each widget is named `prefix.key`.
/// `tidy` may bring other fields into line after a change; one that still contradicts them is refused.
template <class Item, class LocateAll>
void addFieldsOfAll(LevelForm& form, std::string_view prefix, LocateAll locateAll, void (*tidy)(Item&) = nullptr,
                    std::string_view except = {}) {
    describe(Of<Item>{}, [&](auto member, const FieldInfo& info) {
        using Value = std::remove_cvref_t<decltype(std::invoke(member, std::declval<Item&>()))>;
        if constexpr (HasFieldRow<Value>) {
            if (!info.tip || info.key == except) return;
            const auto get = [member](const Item& item) { return std::invoke(member, item); };
            const auto set = [member, tidy, &form]([[maybe_unused]] const Level& level, Item& item,
                                                   const Value& value) {
                Item changed = item;
                std::invoke(member, changed) = value;
                if (tidy) tidy(changed);
                std::string cause;
                if constexpr (CanContradict<Item>) cause = contradictionIn(changed, level.grid);
                if (cause.empty())
                    item = std::move(changed);
                else
                    emit form.workspace().messageWanted(QObject::tr("Not changed: %1.").arg(cause.c_str()));
            };
            addFieldRow(form, QString::fromStdString(std::string(prefix) + '.' + info.key), info,
                        fieldOfAll<Value>(locateAll, get, set));
        }
    });
    form.setPaired(false);
}

/// The same for the one struct that `locate(level)` gives.
template <class Item, class Locate>
void addDescribedFields(LevelForm& form, std::string_view prefix, Locate locate, void (*tidy)(Item&) = nullptr) {
    addFieldsOfAll<Item>(
        form, prefix, [locate](auto& level) { return std::array{&locate(level)}; }, tidy);
}

} // namespace cairn
