#pragma once

#include "editor/features/objects/ObjectChoice.h"
#include "editor/framework/tools/Tool.h"

#include <QColor>

namespace cairn {

/// Places objects of one kind with a click for each end, and drags the ends of those that are there.
class ObjectTool : public Tool {
public:
    /// `like` is any object of the kind.
    template <class Item>
    ObjectTool(Workspace& workspace, Info info, const Item& like)
        : Tool(workspace, std::move(info)), kind_(Item::noun), color_(objectColor(like)),
          choice_(ObjectChoice::of(workspace)) {
        forEachPlace(like, [this](const Place& /*place*/) { ++ends_; });
    }

    QString hint() const override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void rightClick(const Pointer& /*pointer*/) override { cancel(); }
    bool keyPress(const QKeyEvent& event) override;
    void finish() override;
    void cancel() override;
    void paint(QPainter& painter, const Projection& view) const override;

protected:
    /// Returns the new object's name. For a marker both places are the same.
    virtual std::string add(Level& level, const Place& from, const Place& to) const = 0;

private:
    struct Handle {
        ObjectRef object;
        std::size_t end = 0;
    };

    std::optional<Handle> handleAt(const Pointer& pointer) const;
    void place(Spot from, Spot to);

    std::string_view kind_;
    QColor color_;
    int ends_ = 0;
    ObjectChoice& choice_;
    std::optional<Spot> first_; ///< of an object that waits for its second end
    std::optional<Handle> held_;
    std::optional<Spot> heldAt_;
};

} // namespace cairn
