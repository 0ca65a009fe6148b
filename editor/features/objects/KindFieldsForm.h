#pragma once

#include "editor/framework/forms/LevelForm.h"

namespace cairn {

/// Rows for fields that the designer defines, made again whenever their definitions change.
class KindFieldsForm final : public QWidget {
public:
    using Value = std::optional<PropertyValue>;

    struct Source {
        std::function<std::vector<KindField>()> fields;
        std::function<Field<Value>(const KindField&)> valueOf;
        QString label = {}; ///< instead of each field's name
    };

    /// Each widget is named `prefix`, a dot and its field's name.
    KindFieldsForm(Workspace& workspace, QString prefix, Source source);

    void refresh();

private:
    void addRow(const KindField& field);

    Workspace& workspace_;
    QString prefix_;
    Source source_;
    std::vector<KindField> shown_;
    LevelForm* form_ = nullptr;
};

} // namespace cairn
