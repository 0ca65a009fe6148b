#include "editor/framework/forms/PropertyTable.h"

#include "editor/framework/forms/Icons.h"
#include "engine/authoring/level/Identity.h"
#include "engine/runtime/support/PropertyText.h"

#include <QComboBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScopedValueRollback>

namespace cairn {
namespace {

enum PropertyColumn : std::uint8_t { NameColumn, TypeColumn, ValueColumn, RemoveColumn };

/// The value of this type that a text spells, if any.
std::optional<PropertyValue> propertyFrom(const QString& text, std::size_t type) {
    bool parsed = false;
    const std::int64_t whole = text.trimmed().toLongLong(&parsed);
    if (type == PropertyValue(whole).index()) return parsed ? std::optional<PropertyValue>(whole) : std::nullopt;
    double number = text.toDouble(&parsed);
    if (!parsed && QLocale().decimalPoint() == ",") number = QString(text).replace(',', '.').toDouble(&parsed);
    if (type == PropertyValue(number).index())
        return parsed && std::isfinite(number) ? std::optional<PropertyValue>(number) : std::nullopt;
    if (type == PropertyValue(true).index())
        return text.trimmed().compare("true", Qt::CaseInsensitive) == 0 || number != 0;
    return text.toStdString();
}

/// As much of a value as another type can hold.
PropertyValue retyped(const PropertyValue& value, std::size_t type) {
    constexpr double largestWhole = 9e18;
    QString text = QString::fromStdString(propertyText(value));
    if (const bool* flag = std::get_if<bool>(&value); flag && type != 0) text = *flag ? "1" : "0";
    if (auto same = propertyFrom(text, type)) return std::move(*same);
    const double number = text.toDouble();
    return propertyFrom(std::abs(number) < largestWhole ? QString::number(std::llround(number)) : "0", type).value();
}

} // namespace

PropertyTable::PropertyTable(Workspace& workspace, const QString& id, const Field<Properties>& field,
                             std::function<bool()> applies)
    : PropertyTable(workspace, id,
                    Source{[field](const Level& level) { return std::vector{field.get(level)}; },
                           [field](Level& level, const Edit& edit) {
                               Properties all = field.get(level);
                               edit(all);
                               field.set(level, all);
                           }},
                    std::move(applies)) {}

PropertyTable::PropertyTable(Workspace& workspace, const QString& id, Source source, std::function<bool()> applies)
    : QTableWidget(0, RemoveColumn + 1), workspace_(workspace), source_(std::move(source)),
      applies_(std::move(applies)) {
    setObjectName(id);
    setHorizontalHeaderLabels({tr("Property"), tr("Type"), tr("Value"), {}});
    QHeaderView& columns = *horizontalHeader();
    columns.setMinimumSectionSize(20);
    columns.setHighlightSections(false);
    columns.setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    for (const int column : {NameColumn, TypeColumn, ValueColumn, RemoveColumn})
        columns.setSectionResizeMode(column, column % 2 == 0 ? QHeaderView::Stretch : QHeaderView::Fixed);
    setColumnWidth(TypeColumn, fontMetrics().horizontalAdvance("string") + 32);
    setColumnWidth(RemoveColumn, 24);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
    setSelectionMode(SingleSelection);
    setWordWrap(false);
    setEditTriggers(DoubleClicked | SelectedClicked | EditKeyPressed | AnyKeyPressed);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();

    connect(this, &QTableWidget::itemChanged, this, &PropertyTable::takeEdit);
    connect(this, &QTableWidget::cellClicked, this, [this](int row, int column) {
        if (column == RemoveColumn) remove(row);
    });
    for (const auto changed : {&Workspace::levelChanged, &Workspace::choicesChanged})
        connect(&workspace, changed, this, &PropertyTable::refresh);
}

int PropertyTable::heightFor(int rows) const {
    return horizontalHeader()->sizeHint().height() + rows * verticalHeader()->defaultSectionSize() + 2 * frameWidth();
}

QSize PropertyTable::sizeHint() const {
    constexpr int mostRows = 6;
    return {200, heightFor(std::min(rowCount(), mostRows))};
}

QSize PropertyTable::minimumSizeHint() const {
    return {120, heightFor(std::min(rowCount(), 2))};
}

/// Here letters start an edit and Delete means a property, so neither may reach the window's shortcuts.
bool PropertyTable::event(QEvent* event) {
    const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
    if (!key || key->text().isEmpty() || key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return QTableWidget::event(event);
    event->accept();
    return true;
}

void PropertyTable::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Delete && currentRow() >= 0)
        remove(currentRow());
    else
        QTableWidget::keyPressEvent(event);
}

void PropertyTable::refresh() {
    const std::vector<Properties> owners = applies_() ? source_.read(workspace_.level()) : std::vector<Properties>();
    Properties now;
    std::map<std::string, std::size_t> agreeing;
    for (const Properties& own : owners)
        for (const auto& [name, value] : own)
            agreeing[name] += now.try_emplace(name, value).first->second == value ? 1 : 0;
    std::set<std::string> mixed;
    for (const auto& [name, count] : agreeing)
        if (count < owners.size()) mixed.insert(name);
    if (now == shown_ && mixed == mixed_) return;
    mixed_ = std::move(mixed);
    const QScopedValueRollback guard(refreshing_, true);
    if (state() == EditingState) reset(); // what is being typed may be meant for something else
    shown_ = now;
    setRowCount(static_cast<int>(now.size()));
    for (int row = 0; const auto& [name, value] : now)
        showRow(row++, name, value);
    setVisible(!now.empty());
    updateGeometry();
}

void PropertyTable::showRow(int row, const std::string& name, const PropertyValue& value) {
    if (!item(row, NameColumn)) {
        for (const int column : {NameColumn, ValueColumn, RemoveColumn})
            setItem(row, column, new QTableWidgetItem);
        item(row, RemoveColumn)->setFlags(Qt::ItemIsEnabled);
        item(row, RemoveColumn)->setIcon(themedIcon("close"));
        item(row, RemoveColumn)->setToolTip(tr("Remove Property"));
        auto* types = new QComboBox;
        types->setFrame(false);
        types->setFocusPolicy(Qt::NoFocus);
        for (const std::string_view type : propertyTypeNames)
            types->addItem(QString::fromStdString(std::string(type)));
        connect(types, &QComboBox::activated, this, [this, row](int type) {
            change(tr("Change Property"), [type, chosen = nameAt(row)](Properties& all) {
                if (all.contains(chosen)) all[chosen] = retyped(all[chosen], type);
            });
        });
        setCellWidget(row, TypeColumn, types);
    }
    static_cast<QComboBox*>(cellWidget(row, TypeColumn))->setCurrentIndex(static_cast<int>(value.index()));
    for (const auto& [column, text] : {std::pair(NameColumn, name), std::pair(ValueColumn, propertyText(value))}) {
        item(row, column)->setText(QString::fromStdString(text));
        item(row, column)->setToolTip(plainToolTip(QString::fromStdString(text)));
    }
    const bool* flag = std::get_if<bool>(&value);
    QTableWidgetItem& shown = *item(row, ValueColumn);
    shown.setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | (flag ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable));
    const bool mixed = mixed_.contains(name);
    const Qt::CheckState tick = flag && *flag ? Qt::Checked : Qt::Unchecked;
    shown.setData(Qt::CheckStateRole, flag ? QVariant(mixed ? Qt::PartiallyChecked : tick) : QVariant());
    shown.setData(Qt::ForegroundRole, mixed ? QVariant(palette().placeholderText()) : QVariant());
    if (!mixed) return;
    shown.setText(tr("(mixed)"));
    shown.setToolTip(tr("It differs, or some lack it. A value typed here goes to all."));
}

std::string PropertyTable::nameAt(int row) const {
    return std::next(shown_->begin(), row)->first;
}

void PropertyTable::change(const QString& label, const Edit& edit) {
    workspace_.document().edit(label, [&](Level& level) {
        if (applies_()) source_.editEach(level, edit);
    });
}

void PropertyTable::addProperty() {
    refresh();
    const std::string name = Unused(shown_.value(), &Properties::value_type::first).name(tr("property").toStdString());
    change(tr("Add Property"), [&](Properties& all) { all.try_emplace(name, std::string()); });
    if (!shown_ || !shown_->contains(name)) return;
    setCurrentCell(static_cast<int>(std::distance(shown_->begin(), shown_->find(name))), NameColumn);
    setFocus();
    editItem(currentItem());
}

void PropertyTable::takeEdit(const QTableWidgetItem* edited) {
    if (refreshing_) return;
    // Later, so that the view has closed its editor before the rows change under it.
    const auto apply = [this, before = shown_, row = edited->row(), column = edited->column(), text = edited->text(),
                        checked = edited->checkState() == Qt::Checked] {
        if (before != shown_) return;
        const std::string name = nameAt(row);
        const PropertyValue old = shown_->at(name);
        const auto value = std::holds_alternative<bool>(old) ? checked : propertyFrom(text, old.index());
        if (column == NameColumn)
            rename(name, text.trimmed().toStdString());
        else if (value)
            change(tr("Change Property"), [&](Properties& all) { all[name] = *value; });
        else
            emit workspace_.messageWanted(
                (std::holds_alternative<double>(old) ? tr("“%1” is not a number.") : tr("“%1” is not a whole number."))
                    .arg(text));
        if (before != shown_) return;
        shown_.reset(); // so that a refused text goes
        refresh();
    };
    QMetaObject::invokeMethod(this, apply, Qt::QueuedConnection);
}

void PropertyTable::rename(const std::string& old, const std::string& name) {
    if (name == old) return;
    if (name.empty() || shown_->contains(name)) {
        emit workspace_.messageWanted(name.empty() ? tr("A name cannot be empty.")
                                                   : tr("The name “%1” is taken.").arg(QString::fromStdString(name)));
        return;
    }
    change(tr("Rename Property"), [&](Properties& all) {
        if (const auto entry = all.extract(old)) all[name] = entry.mapped();
    });
    if (shown_->contains(name))
        setCurrentCell(static_cast<int>(std::distance(shown_->begin(), shown_->find(name))), ValueColumn);
}

void PropertyTable::remove(int row) {
    change(tr("Remove Property"), [name = nameAt(row)](Properties& all) { all.erase(name); });
}

} // namespace cairn
