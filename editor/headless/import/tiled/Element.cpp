#include "editor/headless/import/tiled/Element.h"

#include "engine/runtime/support/Text.h"

#include <QByteArray>

#include <cairn/Types.h>

#include <algorithm>
#include <cmath>

namespace cairn::tiled {

void Element::fail(const std::string& cause) const {
    throw FileError(file, place, cause);
}

const Element* Element::child(std::string_view wanted) const {
    const auto found = std::ranges::find(children, wanted, &Element::tag);
    return found == children.end() ? nullptr : &*found;
}

std::string Element::text(const std::string& key, const std::string& otherwise) const {
    const auto found = attributes.find(key);
    return found == attributes.end() || found->second.empty() ? otherwise : found->second;
}

bool Element::flag(const std::string& key, bool otherwise) const {
    const std::string value = text(key);
    return value.empty() ? otherwise : value != "0" && value != "false";
}

double Element::number(const std::string& key, double otherwise) const {
    const auto found = attributes.find(key);
    if (found == attributes.end() || found->second.empty()) return otherwise;
    const std::string& written = found->second;
    bool ok = false;
    const double value = QByteArrayView(written).toDouble(&ok);
    if (!ok || !std::isfinite(value)) fail(jsonString(key) + " must be a number, but is " + excerpt(written));
    return value;
}

int Element::whole(const std::string& key, int otherwise, int lowest, int highest) const {
    const double value = number(key, otherwise);
    if (value < lowest || value > highest || value != std::floor(value))
        fail(jsonString(key) + " must be a whole number from " + std::to_string(lowest) + " to " +
             std::to_string(highest) + ", but is " + (has(key) ? excerpt(text(key)) : "missing"));
    return static_cast<int>(value);
}

std::string Element::className() const {
    return text("class", text("type"));
}

std::string Element::sourceKey(const std::string& noun, const std::string& attribute) const {
    const int id = parseInt(text(attribute)).value_or(0);
    return id == 0 ? "" : noun + " " + std::to_string(id);
}

} // namespace cairn::tiled
