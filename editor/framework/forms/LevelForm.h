#pragma once

#include "editor/framework/document/Workspace.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QGridLayout;
class QLineEdit;

namespace cairn {

/// Reads and writes one value of a level.
template <class Value>
struct Field {
    std::function<Value(const Level&)> get;
    std::function<void(Level&, const Value&)> set;
    /// For a field of several things at once: whether they differ in it.
    std::function<bool(const Level&)> differs = {};

    bool isMixed(const Level& level) const { return differs && differs(level); }
};

/// A field from a generic lambda that returns a reference into the level.
template <class Value, class Access>
Field<Value> fieldAt(Access access) {
    return {[access](const Level& level) { return static_cast<Value>(access(level)); },
            [access](Level& level, const Value& value) {
                access(level) = static_cast<std::remove_reference_t<decltype(access(level))>>(value);
            }};
}

/// The same field, seen as another type.
template <class To, class From>
Field<To> converted(const Field<From>& field) {
    return {[field](const Level& level) { return static_cast<To>(field.get(level)); },
            [field](Level& level, const To& value) { field.set(level, static_cast<From>(value)); }, field.differs};
}

/// One field of several things. `locateAll(level)` gives pointers to them, and at least one.
template <class Value, class LocateAll, class Get, class Set>
Field<Value> fieldOfAll(LocateAll locateAll, Get get, Set set) {
    return {[=](const Level& level) { return Value(get(*locateAll(level).front())); },
            [=](Level& level, const Value& value) {
                for (auto* item : locateAll(level))
                    set(level, *item, value);
            },
            [=](const Level& level) {
                const auto items = locateAll(level);
                const Value first(get(*items.front()));
                return std::ranges::any_of(items, [&](const auto* item) { return Value(get(*item)) != first; });
            }};
}

/// Labelled widgets that show values of the level, and make each change an undo step. `id` is a widget's object name.
class LevelForm : public QWidget {
    Q_OBJECT

public:
    /// While `applies` says no, the form is disabled and no field is read.
    explicit LevelForm(
        Workspace& workspace, std::function<bool()> applies = [] { return true; });

    QDoubleSpinBox* addNumber(const QString& id, const QString& label, const Field<double>& field, double lowest,
                              double highest, int decimals = 0);
    /// Clearing the box means no number.
    QDoubleSpinBox* addOptionalNumber(const QString& id, const QString& label,
                                      const Field<std::optional<double>>& field, double lowest, double highest,
                                      int decimals);
    QLineEdit* addText(const QString& id, const QString& label, const Field<std::string>& field);
    QCheckBox* addFlag(const QString& id, const QString& label, const Field<bool>& field);
    /// The field is an index into `choices`, which are asked for again at every refresh.
    QComboBox* addChoice(const QString& id, const QString& label, const Field<int>& field,
                         const std::function<QStringList()>& choices);
    /// The same for a field that holds one of the `words`, or is empty, which shows as `none`.
    QComboBox* addWord(const QString& id, const QString& label, const Field<std::string>& field,
                       const std::function<std::vector<std::string>(const Level&)>& words, const QString& none);
    /// Any other widget, with what brings it up to date. With no label it takes the whole row.
    void addRow(const QString& label, QWidget* widget, std::function<void()> refresh = {});
    /// The rows added from now on stand two to a line, until this is called again with false.
    void setPaired(bool paired) { paired_ = paired; }

    /// Shows or hides a widget with its label.
    void showField(const QString& id, bool shown);

    void refresh();

    Workspace& workspace() const { return workspace_; }

    /// One undo step, unless the form is only being refreshed.
    template <class Value>
    void write(const QString& label, const Field<Value>& field, const Value& value) {
        if (refreshing_) return;
        workspace_.document().edit(tr("Change %1").arg(label), [&](Level& level) {
            if (applies_()) field.set(level, value);
        });
    }

private:
    Workspace& workspace_;
    std::function<bool()> applies_;
    QGridLayout* grid_;
    std::vector<std::function<void()>> refreshers_;
    int rows_ = 0;
    bool paired_ = false;
    bool halfFull_ = false;
    bool refreshing_ = false;
};

} // namespace cairn
