#include "editor/headless/import/tiled/Meaning.h"

#include "engine/runtime/support/Text.h"

#include <QRegularExpression>

namespace cairn::tiled {

void Meaning::readName(const std::string& name) {
    static const QRegularExpression wordBreak("(?<=[a-z])(?=[A-Z])|[^A-Za-z]+");
    static const QRegularExpression blocking(
        R"((?<!\bno )(?<!\bnon )(?<!\bnot )\b(coll?isions?\w*|collid\w+|walls?|solids?|obstacles?|block(ed|ing|ers?)|impassable|unwalkable)\b)");
    const QString words = QString::fromStdString(name).split(wordBreak, Qt::SkipEmptyParts).join(u' ').toLower();
    blocked = blocked || blocking.match(words).hasMatch();
}

void Meaning::readProperties(const Element& owner, Source& source) {
    const Element* properties = owner.child("properties");
    if (!properties) return;
    std::optional<bool> saysBlocked;
    for (const Element& property : properties->children) {
        const std::string name = lowerCase(property.text("name"));
        const std::string value = lowerCase(trimmed(property.text("value", property.content)));
        bool understood = false;
        const double number = QByteArray::fromStdString(value).replace(',', '.').toDouble(&understood);
        understood = understood && std::isfinite(number);
        std::string wanted;
        if (name == "blocked" || name == "collides" || name == "solid") {
            const bool yes = value == "true" || value == "yes" || (understood && number != 0);
            understood = understood || yes || value == "false" || value == "no";
            if (understood) saysBlocked = yes || saysBlocked.value_or(false);
            wanted = "true or false";
        } else if (name == "penalty" || name == "cost") {
            understood = understood && number >= lowestPenalty && number <= highestPenalty;
            if (understood) penalty = number;
            wanted = "a number from " + numberText(lowestPenalty) + " to " + numberText(highestPenalty);
        } else if (name == "height") {
            understood = understood && std::abs(number) <= maxHeight;
            if (understood) height = static_cast<int>(std::lround(number));
            wanted = "a number within " + std::to_string(maxHeight) + " of 0";
        }
        if (!understood && !wanted.empty())
            addNote(source, printable(property.file) + ": " + property.place + ": the property " + excerpt(name) +
                                " was left out, as " + excerpt(value) + " is not " + wanted + ".");
    }
    blocked = saysBlocked.value_or(blocked);
}

SourceValue valueOf(const Tile& tile, const std::string& layerName, const Meaning& ofLayer, Source& source) {
    SourceValue value{layerName + "/" + tile.set->name + ":" + std::to_string(tile.id), {}, layerName};
    for (const Element* element : tile.elements)
        if (value.label.empty()) value.label = element->className();
    Meaning meaning = ofLayer;
    meaning.readName(value.label);
    for (const Element* element : tile.elements)
        meaning.readProperties(*element, source);

    // Tiles that share a name but not a meaning need terrain layers of their own.
    const auto differs = [&](const auto& other) {
        return other.blocked != meaning.blocked || other.penalty != meaning.penalty;
    };
    std::string name = value.label.empty() ? layerName : value.label;
    const Layer* namesake = findNamed(source.layers, name);
    if ((value.label.empty() && differs(ofLayer)) || (namesake && differs(*namesake)))
        name += meaning.blocked        ? " (blocked)"
                : meaning.penalty == 0 ? " (open)"
                                       : " (penalty " + numberText(meaning.penalty) + ")";
    if (!findNamed(source.layers, name)) source.layers.push_back({'a', name, meaning.penalty, meaning.blocked});
    value.rule = {name, meaning.height};
    return value;
}

} // namespace cairn::tiled
