#pragma once

#include "editor/framework/forms/LevelForm.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>

namespace cairn {

/// One field's widget, by the type of its value. `id` is the widget's object name.
void addFieldRow(LevelForm& form, const QString& id, const FieldInfo& info, const Field<std::string>& field);
void addFieldRow(LevelForm& form, const QString& id, const FieldInfo& info, const Field<std::optional<double>>& field);
void addFieldRow(LevelForm& form, const QString& id, const FieldInfo& info,
                 const Field<std::optional<std::vector<std::string>>>& field);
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

/// Adds a row for each field of a struct whose description has a tip. `locate(level)` gives the struct, and each widget
/// is named `prefix.key`. `tidy` may bring other fields into line after a change; one that still contradicts them is
/// refused.
template <class Item, class Locate>
void addDescribedFields(LevelForm& form, std::string_view prefix, Locate locate, void (*tidy)(Item&) = nullptr) {
    describe(Of<Item>{}, [&](auto member, const FieldInfo& info) {
        using Value = std::remove_cvref_t<decltype(std::invoke(member, std::declval<Item&>()))>;
        if constexpr (HasFieldRow<Value>) {
            if (!info.tip) return;
            const auto set = [=, &form](Level& level, const Value& value) {
                Item changed = locate(level);
                std::invoke(member, changed) = value;
                if (tidy) tidy(changed);
                std::string cause;
                if constexpr (CanContradict<Item>) cause = contradictionIn(changed, level.grid);
                if (cause.empty())
                    locate(level) = std::move(changed);
                else
                    emit form.workspace().messageWanted(QObject::tr("Not changed: %1.").arg(cause.c_str()));
            };
            const Field<Value> field{[=](const Level& level) { return std::invoke(member, locate(level)); }, set};
            addFieldRow(form, QString::fromStdString(std::string(prefix) + '.' + info.key), info, field);
        }
    });
    form.setPaired(false);
}

} // namespace cairn
