#pragma once

// What a level remembers of the work on it: intended problems, resizes, conflicts, its source, its projects and how it
// is exported.

#include "engine/authoring/level/Fields.h"
#include "engine/runtime/grid/WorldMapping.h"

namespace cairn {

constexpr FieldInfo requiredField(const char* key) {
    return {.key = key, .label = key, .presence = Presence::Required};
}

/// A problem that the designer means to be there.
struct Intended {
    std::string kind;    ///< such as "trap"
    std::string agent;   ///< empty where the problem is no one agent's
    std::string subject; ///< the name of the object; if empty, `place` says which problem it is
    Place place;
    UnknownKeys unknown = {};

    bool operator==(const Intended&) const = default;
};

void describe(Of<Intended> /*tag*/, auto&& field) {
    field(&Intended::kind, requiredField("kind"));
    field(&Intended::agent, {"agent", "agent"});
    field(&Intended::subject, {"subject", "subject"});
    field(&Intended::place, requiredField("place"));
    field(&Intended::unknown, unknownField);
}

/// Columns of cells to add on each side; below 0 crops.
struct Margins {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    static constexpr std::array sides{&Margins::left, &Margins::top, &Margins::right, &Margins::bottom};

    bool operator==(const Margins&) const = default;
};

void describe(Of<Margins> /*tag*/, auto&& field) {
    field(&Margins::left, {"left", "left", -farthestPlace, farthestPlace});
    field(&Margins::top, {"top", "top", -farthestPlace, farthestPlace});
    field(&Margins::right, {"right", "right", -farthestPlace, farthestPlace});
    field(&Margins::bottom, {"bottom", "bottom", -farthestPlace, farthestPlace});
}

/// A barrier that a file put where there is no surface. It has no effect.
struct StrayBarrier {
    std::string text;
    Place place;

    bool operator==(const StrayBarrier&) const = default;
};

void describe(Of<StrayBarrier> /*tag*/, auto&& field) {
    field(&StrayBarrier::text, requiredField("barrier"));
    field(&StrayBarrier::place, requiredField("place"));
}

/// The keys that lead to something in a level's file. In a list, an item goes by its id.
using FieldPath = std::vector<std::string>;

/// One change to a level's file. At a list of items, the value is their order; at no path, it is the whole level.
struct FieldEdit {
    FieldPath at;
    std::string value = "null"; ///< JSON; null removes

    bool operator==(const FieldEdit&) const = default;
};

void describe(Of<FieldEdit> /*tag*/, auto&& field) {
    field(&FieldEdit::at, requiredField("at"));
    field(&FieldEdit::value, {.key = "value", .label = "value", .role = Role::JsonText});
}

/// Equal columns, from a cell rightwards.
struct CellRun {
    Cell first;
    int count = 1;
    std::string column; ///< as a row spells it

    bool operator==(const CellRun&) const = default;
};

void describe(Of<CellRun> /*tag*/, auto&& field) {
    field(&CellRun::first, requiredField("at"));
    field(&CellRun::count, {"count", "count", 1, maxGridSide});
    field(&CellRun::column, requiredField("column"));
}

/// Where the other side of a merge came from.
enum class Incoming : std::uint8_t { Branch, Source, Project, Prefab };
inline constexpr std::array<std::string_view, 4> incomingNames{"branch", "source", "project", "prefab"};

/// What a merge could not settle. The level holds our side and this holds theirs, until the designer has chosen.
struct Conflict {
    std::string message;
    std::optional<Place> place = {};
    std::string theirs = {};           ///< for one cell, their column as a row spells it
    std::vector<CellRun> cells = {};   ///< their columns, for many cells
    std::vector<FieldEdit> edits = {}; ///< their side of anything else
    Cell shift = {};                   ///< how far resizing has moved the level under the places in `edits`
    bool rebase = false;               ///< so "theirs" is the designer's own commit
    Incoming from = Incoming::Branch;
    UnknownKeys unknown = {};

    /// For people: the message, their column, and whose side is which.
    std::string text() const {
        return (from == Incoming::Branch ? "" : "against the " + std::string(nameIn(incomingNames, from)) + ", ") +
               message + (theirs.empty() ? "" : "; theirs is " + theirs) +
               (rebase ? " (in a rebase, ours is the upstream branch and theirs is your own commit)" : "");
    }
    bool operator==(const Conflict&) const = default;
};

/// Ends the message of a conflict whose other way is to remove something after all.
inline constexpr std::string_view keptBecauseUsed = "one side removed it, but it is still used, so it is kept";

void describe(Of<Conflict> /*tag*/, auto&& field) {
    field(&Conflict::message, requiredField("message"));
    field(&Conflict::place, {"place", "place"});
    field(&Conflict::theirs, {"theirs", "theirs"});
    field(&Conflict::cells, {"theirCells", "their cells"});
    field(&Conflict::edits, {"theirEdits", "their edits"});
    field(&Conflict::shift, {"shift", "shift"});
    field(&Conflict::rebase, {"rebase", "rebase"});
    field(&Conflict::from, {.key = "from", .choices = incomingNames});
    field(&Conflict::unknown, unknownField);
}

void describe(Of<Point> /*tag*/, auto&& field) {
    for (const auto& [member, key] : {std::pair(&Point::x, "x"), std::pair(&Point::y, "y")})
        field(member, {.key = key,
                       .label = key,
                       .lowest = -farthestWorldOrigin,
                       .highest = farthestWorldOrigin,
                       .presence = Presence::Required});
}

void describe(Of<PixelMap> /*tag*/, auto&& field) {
    field(&PixelMap::origin, requiredField("origin"));
    field(&PixelMap::right, requiredField("right"));
    field(&PixelMap::down, requiredField("down"));
    field(&PixelMap::hexSlope, {"hexSlope", "slope of the hexes", 0, steepestHexSlope});
    field(&PixelMap::diamondInset,
          {"diamondInset", "inset of the first tile", -farthestWorldOrigin, farthestWorldOrigin});
}

inline std::string contradictionIn(const PixelMap& pixels, const Grid& /*grid*/) {
    return pixels.isUsable() ? "" : "right and down must lead in two different directions";
}

/// What a source or a project knows by one id, and the level by another. An id never changes, so neither can give way.
struct Alias {
    std::string theirs; ///< as "layer/ID"
    std::string ours;

    bool operator==(const Alias&) const = default;
};
using Aliases = std::vector<Alias>;

void describe(Of<Alias> /*tag*/, auto&& field) {
    field(&Alias::theirs, requiredField("theirs"));
    field(&Alias::ours, requiredField("ours"));
}

/// What a project shared when the level was last synced, so that the next sync can tell who has changed what.
struct SyncRecord {
    std::string project; ///< the name of its file, without the folder
    std::string base;    ///< as the text of a project, with the level's ids
    Aliases aliases = {};

    bool operator==(const SyncRecord&) const = default;
};

void describe(Of<SyncRecord> /*tag*/, auto&& field) {
    field(&SyncRecord::project, requiredField("project"));
    field(&SyncRecord::aliases, {"aliases"});
    field(&SyncRecord::base, {.key = "base", .role = Role::JsonText, .presence = Presence::Required});
}

/// Where a level was imported from.
struct SourceRecord {
    std::string file;
    std::string mapping = "{}"; ///< only the importer reads it
    std::string base = {};      ///< the last import, packed, so that the next can tell our edits from the artist's
    std::string digest = {};    ///< of the files as they were then
    Cell origin = {};           ///< where the cell (0, 0) of `base` lies in the level
    UnknownKeys unknown = {};
    std::optional<PixelMap> pixels = {}; ///< counted from the centre of that cell, so that resizing leaves it alone
    Aliases aliases = {};
    Aliases groups = {}; ///< from the source's key for each of its own layers to the name that the mapping uses
    bool keyed = false;  ///< the objects of `base` follow from the source's own ids, where it has any

    bool operator==(const SourceRecord&) const = default;
};

void describe(Of<SourceRecord> /*tag*/, auto&& field) {
    using enum Presence;
    field(&SourceRecord::file, {.key = "file", .label = "file", .role = Role::FileName, .presence = Required});
    field(&SourceRecord::mapping,
          {.key = "mapping", .label = "mapping", .role = Role::JsonText, .presence = AlwaysWritten});
    field(&SourceRecord::origin, {.key = "origin", .label = "origin", .presence = AlwaysWritten});
    field(&SourceRecord::pixels, {"pixels", "pixels"});
    field(&SourceRecord::digest, {"digest", "digest"});
    field(&SourceRecord::keyed, {"keyed"});
    field(&SourceRecord::groups, {"groups"});
    field(&SourceRecord::aliases, {"aliases"});
    field(&SourceRecord::base, {"base", "last import"});
    field(&SourceRecord::unknown, unknownField);
}

/// A picture under the canvas.
struct Backdrop {
    std::string file = {}; ///< empty for the source's own art
    double strength = 0.6; ///< how much it shows through the terrain
    UnknownKeys unknown = {};

    bool operator==(const Backdrop&) const = default;
};

void describe(Of<Backdrop> /*tag*/, auto&& field) {
    field(&Backdrop::file, {.key = "file", .label = "file", .role = Role::FileName});
    field(&Backdrop::strength,
          {.key = "strength", .label = "strength", .highest = 1, .presence = Presence::AlwaysWritten});
    field(&Backdrop::unknown, unknownField);
}

void describe(Of<WorldFrame> /*tag*/, auto&& field) {
    field(&WorldFrame::axes, {.key = "axes", .label = "export axes", .choices = axesNames});
    field(&WorldFrame::scale, {"scale", "export scale", smallestWorldScale, largestWorldScale});
    field(&WorldFrame::origin, {"origin", "export origin", -farthestWorldOrigin, farthestWorldOrigin});
}

/// How a level is exported. Which agents are is each agent's own `exported`.
struct ExportOptions {
    std::string file = {}; ///< where the editor exports to, or empty
    WorldFrame world = {};
    bool onSave = false; ///< the editor exports to `file` whenever it has saved
    UnknownKeys unknown = {};

    bool operator==(const ExportOptions&) const = default;
};

void describe(Of<ExportOptions> /*tag*/, auto&& field) {
    field(&ExportOptions::file, {.key = "file", .label = "export file", .role = Role::FileName, .editorOnly = true});
    describePart(&ExportOptions::world, field);
    field(&ExportOptions::onSave, {.key = "onSave", .label = "export on save", .editorOnly = true});
    field(&ExportOptions::unknown, unknownField);
}

} // namespace cairn
