#include "tests/editor/headless/incoming/TaggedLevel.h"

#include "engine/authoring/edit/Resize.h"
#include "engine/authoring/edit/definitions/KindEdits.h"
#include "engine/authoring/edit/definitions/ListEdits.h"
#include "engine/authoring/edit/objects/ObjectEdits.h"
#include "engine/authoring/edit/objects/References.h"
#include "engine/authoring/levelfile/FieldWriter.h"
#include "engine/runtime/support/Text.h"

namespace cairn::test {
namespace {

constexpr int taggedSide = 6;

template <class Item>
std::string tagOf(const Item& item) {
    if constexpr (requires { item.color; })
        return item.color;
    else if constexpr (std::same_as<Item, KindField>)
        return std::get<std::string>(item.usual.value());
    else
        return item.properties.contains("tag") ? std::get<std::string>(item.properties.at("tag")) : "";
}

template <class Item>
std::string tagOfNamed(const std::vector<Item>& items, const std::string& name) {
    const Item* item = findNamed(items, name);
    return item ? tagOf(*item) : "";
}

std::string firstCellText(const Level& level, Cell cell) {
    return cellText({cell.x - level.resized.left, cell.y - level.resized.top});
}

} // namespace

Facts factsOf(const Level& level) {
    Facts facts;
    const auto about = [&](const auto& item) {
        facts[{tagOf(item), "name"}] = withoutCount(item.name);
        facts[{tagOf(item), "exists"}] = "yes";
        return [&facts, tag = tagOf(item)](const std::string& trait, const std::string& value) {
            if (!value.empty()) facts[{tag, trait}] = value;
        };
    };
    for (const Layer& layer : level.layers) {
        about(layer)("penalty", numberText(layer.penalty));
        about(layer)("blocked", layer.blocked ? "yes" : "");
    }
    for (const Agent& agent : level.agents) {
        about(agent)("jump", numberText(agent.mobility.jump));
        for (const auto& [layer, penalty] : agent.layers)
            about(agent)(tagOfNamed(level.layers, layer), jsonOf(penalty));
    }
    for (const Kind& kind : level.kinds) {
        about(kind)("icon", kind.icon);
        for (const KindField& field : kind.fields)
            about(field)("of " + tagOf(kind), "yes");
    }
    for (const Marker& marker : level.markers) {
        const auto fact = about(marker);
        fact("place", firstCellText(level, marker.place.cell()));
        fact("opens", tagOfNamed(level.layers, marker.opens));
        fact("kind", tagOfNamed(level.kinds, marker.kind));
        // A value says which field it was given for.
        const Kind* kind = findNamed(level.kinds, marker.kind);
        for (const auto& [name, value] : marker.properties) {
            const std::string text = propertyText(value), field = text.substr(0, text.find('='));
            const bool isDefined = kind && std::ranges::count(kind->fields, field, tagOf<KindField>) > 0;
            if (name != "tag") fact(field, isDefined && tagOfNamed(kind->fields, name) != field ? "misfiled" : text);
        }
    }
    for (const Area& area : level.areas)
        about(area)("place", firstCellText(level, area.cells.runs().front().first.cell()) +
                                 numberText(static_cast<double>(area.cells.size())));
    level.grid.bounds().forEach([&](Cell cell) {
        for (const Span& span : level.columns.at(cell)) {
            facts[{firstCellText(level, cell), "top"}] = numberText(span.top);
            for (const Layer& layer : level.layers)
                if ((span.layers & layerMask(layer.key)) != 0)
                    facts[{firstCellText(level, cell), tagOf(layer)}] = "yes";
        }
    });
    return facts;
}

bool isInConflict(const Level& level, const std::string& subject) {
    std::set<std::string> ids;
    const auto note = [&](const auto& items) {
        for (const auto& item : items)
            if (tagOf(item) == subject) ids.insert(item.id);
    };
    note(level.layers), note(level.agents), note(level.kinds), note(level.markers), note(level.areas);
    for (const Kind& kind : level.kinds) {
        note(kind.fields);
        if (std::ranges::count(kind.fields, subject, tagOf<KindField>) > 0) ids.insert(kind.id);
    }
    return std::ranges::any_of(level.conflicts, [&](const Conflict& conflict) {
        bool found = !conflict.theirs.empty() && firstCellText(level, conflict.place->cell()) == subject;
        for (const CellRun& run : conflict.cells)
            for (int step = 0; step < run.count; ++step)
                found = found || firstCellText(level, {run.first.x + step, run.first.y}) == subject;
        for (const FieldEdit& edit : conflict.edits)
            found = found || edit.value.find('"' + subject + '"') != std::string::npos ||
                    std::ranges::any_of(edit.at, [&](const std::string& key) { return ids.contains(key); });
        return found;
    });
}

Level RandomEditor::start() {
    Level level(Grid{Shape::Square4, taggedSide, taggedSide}, {groundSpan(0)});
    level.agents.front().properties["tag"] = nextTag();
    for (int round = 0; round < 3; ++round) {
        editLayers(level, 0);
        editAgents(level, 0);
        editKinds(level, round);
    }
    for (int round = 0; round < 8; ++round)
        editObjects(level, round < 4 ? round / 3 : round);
    for (int round = 0; round < 40; ++round)
        editCell(level);
    giveIds(level);
    return level;
}

Level RandomEditor::edited(Level level, EditScope scope) {
    for (int left = random_.between(1, 8); left > 0; --left) {
        const int what = random_.between(0, 7);
        switch (random_.between(0, 5)) {
        case 0: scope.definitions ? editLayers(level, what) : void(); break;
        case 1: scope.definitions ? editKinds(level, what) : void(); break;
        case 2: scope.definitions&& scope.agents ? editAgents(level, what) : void(); break;
        case 3: scope.map ? editCell(level) : void(); break;
        default: scope.map ? editObjects(level, what) : void();
        }
        if (scope.size && random_.chance(5))
            resizeLevel(level, {random_.between(0, 2), random_.between(0, 2), random_.between(0, 1), 0});
    }
    return level;
}

std::string RandomEditor::nextTag() {
    return "#" + std::to_string(100000 + ++tags_);
}

std::string RandomEditor::anyName() {
    return std::string(3, static_cast<char>('a' + random_.between(0, 5)));
}

Place RandomEditor::anyPlace(const Level& level) {
    return {random_.between(0, taggedSide - 2) + level.resized.left,
            random_.between(0, taggedSide - 1) + level.resized.top};
}

void RandomEditor::editLayers(Level& level, int what) {
    std::vector<Layer>& layers = level.layers;
    if (what == 0 || layers.empty()) {
        Layer& layer = *addLayer(level, anyName());
        layer.id = layer.color = nextTag();
        return;
    }
    const std::size_t index = anyOf(layers);
    switch (what) {
    case 1:
    case 2: {
        const Layer old = layers[index];
        removeLayer(level, index);
        if (what == 2) layers.push_back({.key = old.key, .name = old.name, .color = nextTag(), .id = nextTag()});
        break;
    }
    case 3:
    case 4: renameLayer(level, index, anyName()); break;
    case 5: std::swap(layers[index], layers[anyOf(layers)]); break;
    case 6: layers[index].blocked = !layers[index].blocked; break;
    default: layers[index].penalty = random_.between(1, 9);
    }
}

void RandomEditor::editAgents(Level& level, int what) {
    const std::size_t index = anyOf(level.agents);
    switch (what) {
    case 0:
        level.agents.push_back(
            {.name = unusedName(level.agents, anyName()), .properties = {{"tag", nextTag()}}, .id = nextTag()});
        break;
    case 1: removeAgent(level, index); break;
    case 2:
    case 3: renameAgent(level, index, anyName()); break;
    case 4: std::swap(level.agents[index], level.agents[anyOf(level.agents)]); break;
    case 5: level.agents[index].mobility.jump = random_.between(3, 9); break;
    default:
        if (!level.layers.empty())
            level.agents[index].layers[level.layers[anyOf(level.layers)].name] = random_.between(1, 9);
    }
}

void RandomEditor::editKinds(Level& level, int what) {
    if (what == 0 || level.kinds.empty()) {
        level.kinds.push_back({.name = unusedName(level.kinds, anyName()), .color = nextTag(), .id = nextTag()});
        return;
    }
    const std::size_t index = anyOf(level.kinds);
    Kind& kind = level.kinds[index];
    // With their values, or a name that is used again would take those up on one side already.
    const auto forget = [&](const std::function<void(Marker&)>& change) {
        for (Marker& marker : level.markers)
            if (marker.kind == kind.name) change(marker);
    };
    if (what <= 2 || kind.fields.empty()) {
        kind.fields.push_back({.name = unusedName(kind.fields, anyName()), .usual = nextTag(), .id = nextTag()});
    } else if (what == 3) {
        renameKind(level, index, anyName());
    } else if (what == 4) {
        renameField(level, index, anyOf(kind.fields), anyName());
    } else if (what == 5) {
        forget([&](Marker& marker) { marker.properties.erase(kind.fields.back().name); });
        kind.fields.pop_back();
    } else if (what == 6) {
        kind.icon = anyName();
    } else {
        forget([](Marker& marker) {
            marker.kind.clear();
            marker.properties = {{"tag", tagOf(marker)}};
        });
        level.kinds.erase(level.kinds.begin() + static_cast<std::ptrdiff_t>(index));
    }
}

void RandomEditor::editObjects(Level& level, int what) {
    const auto tagged = [&](auto& items, auto item) {
        item.name = unusedName(items, anyName());
        item.properties["tag"] = item.id = nextTag();
        items.push_back(item);
    };
    if (what == 0 || level.markers.empty())
        return tagged(level.markers,
                      Marker{"", level.kinds.empty() ? "" : level.kinds[anyOf(level.kinds)].name, anyPlace(level)});
    const PlaceSet cells({{anyPlace(level), 2}});
    if (what == 1)
        return level.areas.empty() ? tagged(level.areas, Area{"", "", cells}) : void(level.areas[0].cells = cells);
    const std::size_t index = anyOf(level.markers);
    Marker& marker = level.markers[index];
    const Kind* kind = findNamed(level.kinds, marker.kind);
    if (what == 2) removeObjects(level, {keyOf(marker)});
    if (what == 3) renameObject(level, level.markers, index, anyName());
    if (what == 4) marker.place = anyPlace(level);
    if (what == 5 && !level.layers.empty()) marker.opens = level.layers[anyOf(level.layers)].name;
    if (what == 6) std::swap(marker, level.markers[anyOf(level.markers)]);
    if (what >= 7 && kind && !kind->fields.empty()) {
        const KindField& field = kind->fields[anyOf(kind->fields)];
        marker.properties[field.name] = tagOf(field) + '=' + anyName();
    }
}

void RandomEditor::editCell(Level& level) {
    const Cell cell = anyPlace(level).cell();
    Span span = level.columns.at(cell).front();
    if (level.layers.empty() || random_.chance(30))
        span.top = static_cast<std::int16_t>(random_.between(0, 5));
    else
        span.layers ^= layerMask(level.layers[anyOf(level.layers)].key);
    level.columns.set(cell, {span});
}

} // namespace cairn::test
