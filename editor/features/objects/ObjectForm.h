#pragma once

#include "editor/features/objects/ObjectChoice.h"

#include <QWidget>

namespace cairn {

class LevelForm;
class PropertyTable;

/// The fields of the selected objects: those of their type, those of their kind, and then their other properties.
class ObjectForm final : public QWidget {
public:
    explicit ObjectForm(ObjectChoice& choice);

    void addProperty();

private:
    template <class Item>
    void addFormFor();
    template <class Item>
    void addKindRows(LevelForm& form);
    void addRouteStatus(LevelForm& form);
    void addKindFields();
    void addOtherProperties();
    /// Those that the kinds of all the selected objects have alike.
    std::vector<KindField> sharedFields(const Level& level) const;

    ObjectChoice& choice_;
    PropertyTable* properties_ = nullptr;
};

} // namespace cairn
