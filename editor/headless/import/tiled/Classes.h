#pragma once

#include "editor/headless/import/Source.h"
#include "editor/headless/import/tiled/Element.h"

namespace cairn::tiled {

/// The classes of the Tiled project that a map belongs to, which give their members' defaults. A member of a property
/// that is itself of a class is named like "body.solid". A list is JSON text; but the items of one that refers to
/// objects are named like "targets.0", so that each is a reference of its own.
class Classes {
public:
    /// Reads the nearest `.tiled-project` in the map's folder or above it, if there is one.
    Classes(const std::filesystem::path& map, Source& source);

    const Properties& defaultsOf(const std::string& className) const;
    /// Lays an element's own properties over `properties`.
    void addOwn(const Element& owner, Properties& properties, const std::string& prefix = {}) const;
    /// Its class's defaults and its own.
    Properties propertiesOf(const Element& owner) const;
    /// Null if the project has no such class.
    const Kind* asKind(const std::string& className) const;

private:
    void addValue(const Element& property, const std::string& name, Properties& properties) const;
    void defineKind(const Element& type, const std::map<std::string, const Element*>& enums);
    void define(const std::string& name, std::map<std::string, const Element*>& undefined, int depth);

    std::map<std::string, Properties> defaults_;
    std::map<std::string, Kind> kinds_;
};

} // namespace cairn::tiled
