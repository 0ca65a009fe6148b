#ifndef CAIRN_CAIRN_H
#define CAIRN_CAIRN_H

// Cairn for C99, and for any language that can call C. Link `Cairn::c`, or ask pkg-config for `cairn`. Each call does
// what its namesake in the C++ headers does, and those have the finer points.
//
// Errors: a call that fails returns an error and changes nothing, but that a handle it should have made is NULL.
// Handles: give each to `cairn_free`, in any order. Each keeps alive what it needs.
// Threads: a call that takes a `const` handle may share it with other such calls. `cairn_requests` is always safe.
// Texts are UTF-8, file names too. A `const char*` that the library gives is never NULL.
//
// Growth: a struct that starts with `struct_size` is yours to fill, beginning from its `_INIT`; NULL means all the
// defaults. It may gain fields at its end, as may `cairn_result` and `cairn_object`. The others never change.
//
// Lists: a struct's `layers` has `layer_count` items, and a list with no count of its own has `count`.

// NOLINTBEGIN(readability-identifier-naming, modernize-*): this is C.
#include <math.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(CAIRN_BUILDING_C)
#define CAIRN_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define CAIRN_API __attribute__((visibility("default")))
#else
#define CAIRN_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/// A number, or `CAIRN_NONE` if it is not given. Test for that with `isnan`.
typedef double cairn_optional;
#define CAIRN_NONE ((double)NAN)

typedef int32_t cairn_bool;

/// Why a call failed.
typedef int32_t cairn_error;
enum {
    CAIRN_OK,
    CAIRN_ERROR_ARGUMENT,   ///< an unknown name, a number out of range, a bad index, a null or a wrong handle
    CAIRN_ERROR_FILE,       ///< a file or bytes that cannot be read, understood or written
    CAIRN_ERROR_MEMORY,     ///< there is not enough memory
    CAIRN_ERROR_QUEUE_FULL, ///< too many requests are waiting
    CAIRN_ERROR_REFUSED     ///< anything else, such as exporting a level that has errors
};

/// The answer to a question. "No" is not an error.
typedef int32_t cairn_status;
enum {
    CAIRN_STATUS_OK,
    CAIRN_STATUS_UNREACHABLE,   ///< no path leads there
    CAIRN_STATUS_START_BLOCKED, ///< the agent cannot stand at the start
    CAIRN_STATUS_GOAL_BLOCKED,  ///< the agent cannot stand at the goal
    CAIRN_STATUS_PARTIAL,       ///< the path goes only as near as it can
    CAIRN_STATUS_DETOUR,        ///< a line or route can be followed, but only by leaving it
    CAIRN_STATUS_BROKEN,        ///< a line or route cannot be followed
    CAIRN_STATUS_BLOCKED        ///< of sight, a surface, or a request that was not answered
};

/// How a point is reached from the one before: which animation to play.
typedef int32_t cairn_move;
enum {
    CAIRN_MOVE_WALK,  ///< on level ground
    CAIRN_MOVE_STEP,  ///< a small rise or fall
    CAIRN_MOVE_JUMP,  ///< up a ledge
    CAIRN_MOVE_DROP,  ///< down a ledge
    CAIRN_MOVE_LINK,  ///< by a link, such as a ladder
    CAIRN_MOVE_CROSS, ///< through a barrier
    CAIRN_MOVE_LEAP   ///< over a gap
};

/// The shape of a level's cells, and their neighbours.
typedef int32_t cairn_shape;
enum {
    CAIRN_SQUARE_4,   ///< squares, with no diagonal moves
    CAIRN_SQUARE_8,   ///< squares, with diagonal moves
    CAIRN_HEX_ODD_R,  ///< hexes in rows, the odd ones shifted
    CAIRN_HEX_EVEN_R, ///< hexes in rows, the even ones shifted
    CAIRN_HEX_ODD_Q,  ///< hexes in columns, the odd ones shifted
    CAIRN_HEX_EVEN_Q  ///< hexes in columns, the even ones shifted
};

/// What has a name and properties. The level itself needs no name.
typedef int32_t cairn_holder;
enum { CAIRN_LEVEL, CAIRN_LAYER, CAIRN_AGENT, CAIRN_ROUTE, CAIRN_MARKER, CAIRN_LINK, CAIRN_CHECK, CAIRN_AREA };

/// How a location is given: as a cell, a cell and a height in steps, or a position in the game.
typedef int32_t cairn_location_kind;
enum { CAIRN_AT_CELL, CAIRN_AT_PLACE, CAIRN_AT_WORLD };

/// What a property holds.
typedef int32_t cairn_property_type;
enum { CAIRN_TYPE_STRING, CAIRN_TYPE_INT, CAIRN_TYPE_FLOAT, CAIRN_TYPE_BOOL };

/// From worst to mildest. An error stops an export that is not forced.
typedef int32_t cairn_severity;
enum { CAIRN_SEVERITY_ERROR, CAIRN_SEVERITY_WARNING, CAIRN_SEVERITY_INFO };

/// How many of the two ways round a corner a diagonal needs: both, one or none.
typedef int32_t cairn_corners;
enum { CAIRN_CORNERS_STRICT, CAIRN_CORNERS_ONE, CAIRN_CORNERS_ANY };

/// Whose penalty a move pays: half of each end's, or all of that of the cell entered.
typedef int32_t cairn_costs;
enum { CAIRN_COSTS_MEAN, CAIRN_COSTS_ENTER };

/// Where the map's right, its down and the sky point in the game.
typedef int32_t cairn_axes;
enum {
    CAIRN_AXES_CAIRN,    ///< +X, +Y, +Z
    CAIRN_AXES_GODOT,    ///< +X, +Z, +Y
    CAIRN_AXES_UNITY,    ///< +X, -Z, +Y
    CAIRN_AXES_UNREAL,   ///< +X, +Y, +Z, in centimetres
    CAIRN_AXES_SOURCE,   ///< the pixels of the map that the level was imported from
    CAIRN_AXES_GODOT_2D, ///< the same, or for a level with no pixels its cell size
    CAIRN_AXES_UNITY_2D, ///< +X, -Y, -Z, with 100 pixels to the unit
    CAIRN_AXES_BLENDER   ///< +X, -Y, +Z
};

/// How a ticket ended.
typedef int32_t cairn_outcome;
enum {
    CAIRN_OUTCOME_DONE,       ///< it was answered, if only with no
    CAIRN_OUTCOME_SUPERSEDED, ///< its owner asked again
    CAIRN_OUTCOME_CANCELLED,
    CAIRN_OUTCOME_SHUT_DOWN, ///< the manager stopped
    CAIRN_OUTCOME_FAILED     ///< there was not enough memory
};

/// What a request asked for.
typedef int32_t cairn_asked;
enum {
    CAIRN_ASKED_NOTHING, ///< it is not done
    CAIRN_ASKED_PATH,
    CAIRN_ASKED_LINE,
    CAIRN_ASKED_RANGE,
    CAIRN_ASKED_FIELD, ///< a new or updated field
    CAIRN_ASKED_SEEN
};

/// What a unit is doing.
typedef int32_t cairn_unit_state;
enum {
    CAIRN_UNIT_RESTING,
    CAIRN_UNIT_WALKING,
    CAIRN_UNIT_QUEUING,    ///< others hold it up
    CAIRN_UNIT_GIVING_WAY, ///< it is stepping aside, or waits for others to pass
    CAIRN_UNIT_AT_STOP,    ///< of a route
    CAIRN_UNIT_MOVING,     ///< by a jump, drop, leap or link, or through a barrier
    CAIRN_UNIT_BLOCKED     ///< it rests as near to its goal as it can get
};

/// What has happened to a unit.
typedef int32_t cairn_event_kind;
enum {
    CAIRN_EVENT_ARRIVED,    ///< at its goal, at the end of its line, or beside its quarry
    CAIRN_EVENT_BLOCKED,    ///< it has no way or no room, and tries again when that may have changed
    CAIRN_EVENT_AT_STOP,    ///< of a route
    CAIRN_EVENT_MOVE_BEGAN, ///< a jump, drop, leap or link, or the move through a barrier
    CAIRN_EVENT_MOVE_ENDED, ///< it has landed
    CAIRN_EVENT_REMOVED     ///< an edit left no ground for it
};

/// What a part of a game's scene is. All but a mesh are flat.
typedef int32_t cairn_part_kind;
enum {
    CAIRN_PART_MESH,    ///< triangles, each of which faces the way of the cross product of b - a and c - a
    CAIRN_PART_FLOOR,   ///< a polygon that gives ground to the cells whose centres it holds
    CAIRN_PART_POLYGON, ///< it paints that ground, and is a barrier where it only comes between two centres
    CAIRN_PART_LINE     ///< a chain of such barriers
};

typedef struct cairn_navigation cairn_navigation; ///< a baked level; it never changes
typedef struct cairn_navigator cairn_navigator;   ///< one agent on it
typedef struct cairn_conditions cairn_conditions; ///< other units, zones of control and danger
typedef struct cairn_field cairn_field;           ///< a flow field
typedef struct cairn_requests cairn_requests;     ///< the request manager
typedef struct cairn_crowd cairn_crowd;           ///< units that walk a level together
typedef struct cairn_level cairn_level;           ///< a level that can be edited

// Plain values

/// In the game's own axes and units.
typedef struct cairn_vector {
    double x, y, z;
} cairn_vector;

/// Where a query starts or ends. Make one with the three functions below.
typedef struct cairn_location {
    double x, y, z; ///< whole numbers, except in the world
    cairn_location_kind kind;
} cairn_location;

/// The highest surface of a cell.
static inline cairn_location cairn_cell(int32_t x, int32_t y) {
    const cairn_location location = {(double)x, (double)y, 0, CAIRN_AT_CELL};
    return location;
}

/// The surface of a cell that is nearest to a height, in steps.
static inline cairn_location cairn_place(int32_t x, int32_t y, int32_t z) {
    const cairn_location location = {(double)x, (double)y, (double)z, CAIRN_AT_PLACE};
    return location;
}

/// The surface under somebody's feet.
static inline cairn_location cairn_world(double x, double y, double z) {
    const cairn_location location = {x, y, z, CAIRN_AT_WORLD};
    return location;
}

typedef struct cairn_point {
    int32_t x, y, z;       ///< in cells and steps
    cairn_move move;       ///< how it is reached from the point before
    cairn_vector position; ///< in the world
    double cost;           ///< of reaching it, in a range, among neighbours, and on a path of cells or turns; else 0
} cairn_point;

typedef struct cairn_property {
    const char* name;
    const char* text; ///< of a string
    int64_t integer;  ///< of an int, or 0 or 1 for a bool
    double number;    ///< of a float; the library gives an int's here too
    cairn_property_type type;
} cairn_property;

typedef struct cairn_stop {
    double wait;            ///< seconds
    cairn_optional facing;  ///< degrees clockwise from the map's +x
    cairn_vector direction; ///< the same in the world, of length 1
    const cairn_property* properties;
    int32_t property_count;
    int32_t point, curve_point; ///< indices into the route's `points` and `curve`
} cairn_stop;

/// A thin wall on one side of a surface.
typedef struct cairn_barrier {
    const char* layer;
    int32_t towards_x, towards_y; ///< the neighbouring cell
    cairn_bool one_way;
} cairn_barrier;

/// Solid from `bottom` to `top`. Its top is a surface.
typedef struct cairn_span {
    const char* const* layers;
    const cairn_barrier* barriers;
    int32_t layer_count, barrier_count;
    cairn_bool has_bottom; ///< the lowest span need not
    int32_t bottom, top;
} cairn_span;

typedef struct cairn_problem {
    const char *kind, *message, *agent, *subject;
    cairn_severity severity;
    int32_t x, y, z;
} cairn_problem;

/// An agent's own penalty for a layer.
typedef struct cairn_penalty {
    cairn_optional penalty; ///< `CAIRN_NONE` for "blocked"
    const char* layer;
} cairn_penalty;

/// One mesh or shape of a game's scene, or all the tiles or instances of one.
typedef struct cairn_part {
    double penalty; ///< of the layer, if it is new
    const cairn_vector* points;
    const int32_t* indices;     ///< of a mesh's corners; with none, the points are those
    const cairn_vector* copies; ///< how far each is moved; with none, there is one, as it is
    const char* layer;          ///< NULL for plain ground
    int32_t point_count, index_count, copy_count;
    cairn_part_kind kind;
    cairn_bool blocked; ///< the layer, if it is new
} cairn_part;

/// Two opposite corners.
typedef struct cairn_box {
    cairn_vector from, to;
} cairn_box;

/// A unit as a game draws it.
typedef struct cairn_pose {
    uint32_t unit;          ///< its id
    cairn_unit_state state; ///< what it is doing
    cairn_vector position;  ///< of its feet; a large agent's is that of its top left cell
    cairn_vector velocity;  ///< a second, seen from above
    cairn_vector facing;    ///< of length 1
} cairn_pose;

typedef struct cairn_event {
    uint32_t unit;         ///< its id
    cairn_event_kind kind; ///< what happened
    cairn_vector position; ///< where it happened, or where a move lands
    cairn_move move;       ///< that began or ended
    int32_t stop;          ///< an index into the route's stops, or -1
} cairn_event;

/// Where answers are written. Make one with `cairn_result_new`, read its fields, and use it again: each call replaces
/// all that it held, in the same memory. Fields that a call does not name are 0 or empty.
typedef struct cairn_result {
    uint32_t tag; ///< the library's
    cairn_status status;
    double cost;
    uint64_t ticket, owner; ///< of a request's answer
    cairn_point obstacle;   ///< what `reason` is about
    cairn_bool has_obstacle;
    int32_t goal;          ///< which of several a path leads to
    cairn_outcome outcome; ///< of a request
    cairn_asked asked;
    int32_t count; ///< of `points`, or of the other list that the call names
    int32_t layer_count;
    const char* reason; ///< for people, such as "fence at (4, 7) blocks cart"
    const cairn_point* points;
    const char* const* layers;
    const int32_t* indices;
    const cairn_property* properties;
    const cairn_span* spans;
    const cairn_problem* problems;
    const char* text;
    double smooth_cost;         ///< along the `points` of a line or of a smoothed path
    const int32_t* point_turns; ///< in which each point of a path is reached, from 1; each is 0 unless by turns
    int32_t point_turn_count;   ///< 0 unless the path has a `cost` at each point
    int32_t turns;              ///< that a path by turns takes
    double left;                ///< what the last of them may still spend
} cairn_result;

/// The level, or one of its layers, agents or objects. It lasts as long as the handle that gave it. Fields that do not
/// apply are 0 or empty.
typedef struct cairn_object {
    double cost;            ///< route, link
    cairn_optional facing;  ///< marker: degrees
    cairn_vector direction; ///< the same in the world, of length 1
    const char *name, *id;
    const char* kind;  ///< marker, area
    const char* agent; ///< route, check
    const char* opens; ///< marker: the layer that it is the key to
    const cairn_property* properties;
    const cairn_point* points; ///< a route's smoothed path, a marker's place, or the two ends of a link or a check
    const cairn_point* curve;  ///< route: with rounded corners, if the designer asked for that
    const cairn_stop* stops;   ///< route
    const char* const* agents; ///< link: who can take it
    const char* const* closed; ///< check: the layers that are shut
    int32_t property_count, point_count, curve_count, stop_count, agent_count, closed_count;
    int32_t surface_count; ///< area
    cairn_status status;   ///< route
    cairn_bool loop;       ///< route
    cairn_bool one_way;    ///< link
} cairn_object;

// Settings

/// For any query. Each reads what applies to it.
typedef struct cairn_options {
    uint32_t struct_size;
    int32_t closed_count;
    const char* const* closed;          ///< the layers that are shut
    const cairn_conditions* conditions; ///< may be NULL
    cairn_bool smooth;                  ///< paths: straight segments, or else every cell
    cairn_bool partial;                 ///< paths: go as near as possible to a goal that cannot be reached
    cairn_bool loop;                    ///< lines: go on to the first point again
    int32_t priority;                   ///< requests: the higher goes first
    cairn_optional within;              ///< paths: may end this many cells from a goal, in sight of it
    cairn_optional max_cost;            ///< paths: what costs more is unreachable
    double tolerance;                   ///< lines: how far the path may stray, in cells
    double height_tolerance;            ///< the same up and down, in steps
    cairn_optional smoothing;           ///< lines: the wobble to lose, in cells; 0.5, or 0.25 for world positions
    cairn_optional per_turn;            ///< paths: take the fewest turns, of which each may spend this
    cairn_optional left;                ///< paths: what the first of them may still spend
    cairn_optional heading;             ///< paths and ranges: degrees clockwise from the map's +x, for a `turn_cost`
    cairn_bool through_walls;           ///< paths: `within` needs no sight
} cairn_options;

typedef struct cairn_request_options {
    uint32_t struct_size;
    int32_t threads; ///< 0 to 256; with 0, only `cairn_requests_work` and `cairn_requests_wait` do any work
    /// Called when answers begin to wait, on any thread. It may drain, ask and cancel.
    void (*on_answers)(void* user);
    void* user;
    size_t queue_limit;
    size_t cache_bytes;
} cairn_request_options;

typedef struct cairn_crowd_options {
    uint32_t struct_size;
    cairn_bool one_per_cell;   ///< units move from centre to centre, and never share a cell
    int32_t threads;           ///< 0 to 256, which share a step's searches; the run is the same with any number
    int32_t searches_per_step; ///< units that need more wait for a later step
} cairn_crowd_options;

/// What an agent's body can do.
typedef struct cairn_mobility {
    uint32_t struct_size;
    int32_t height, step, jump, drop, radius, size, leap;
    double step_cost, jump_cost, drop_cost, leap_cost, turn_cost;
    double body_radius; ///< 0 to 0.5 cells, which smoothed paths keep from walls
    double speed;       ///< 0.01 to 100 cells a second
} cairn_mobility;

typedef struct cairn_grid_settings {
    uint32_t struct_size;
    cairn_corners corners;
    cairn_costs costs;
    double diagonal_cost, cell_size, height_unit;
} cairn_grid_settings;

typedef struct cairn_layer_settings {
    uint32_t struct_size;
    cairn_bool blocked, blur, low;
    double penalty;
    const char* color; ///< "#rrggbb"
} cairn_layer_settings;

/// For any object. Each reads what applies to it.
typedef struct cairn_object_settings {
    uint32_t struct_size;
    cairn_bool loop, rounded;           ///< route
    cairn_bool one_way;                 ///< link
    cairn_bool reachable;               ///< check
    int32_t agent_count;                ///< link
    const char* const* agents;          ///< link: who may take it; NULL for all
    const char* agent;                  ///< route, check: NULL for the first
    const char* kind;                   ///< marker, area
    double tolerance, height_tolerance; ///< route
    double cost;                        ///< link
    cairn_optional max_cost;            ///< check
    cairn_optional smoothing;           ///< route: the wobble to lose, in cells; 0.5 if not given
} cairn_object_settings;

typedef struct cairn_scene_settings {
    uint32_t struct_size;
    cairn_shape shape;
    cairn_axes axes;                             ///< meshes: any for 3D
    cairn_bool flat;                             ///< it has tiles and shapes in X and Y, and no meshes
    cairn_optional cell, height_unit;            ///< meshes
    double metre, slope;                         ///< meshes
    double agent_height, agent_step, agent_jump; ///< meshes, in metres
    double hex_slope;                            ///< flat: 1 for hexes, and 0 for rows of bricks
    cairn_vector centre, right, down;            ///< flat: of the tile (0, 0), and the steps to the next column and row
} cairn_scene_settings;

// clang-format off
#define CAIRN_OPTIONS_INIT {sizeof(cairn_options), 0, NULL, NULL, 1, 0, 0, 0, CAIRN_NONE, CAIRN_NONE, 1.5, 2, CAIRN_NONE, CAIRN_NONE, CAIRN_NONE, CAIRN_NONE, 0}
#define CAIRN_REQUEST_OPTIONS_INIT {sizeof(cairn_request_options), 1, NULL, NULL, 1 << 20, 16 << 20}
#define CAIRN_CROWD_OPTIONS_INIT {sizeof(cairn_crowd_options), 0, 0, 32}
#define CAIRN_MOBILITY_INIT {sizeof(cairn_mobility), 2, 1, 2, 3, 0, 1, 0, 0, 20, 5, 20, 0, 0.25, 3}
#define CAIRN_GRID_SETTINGS_INIT {sizeof(cairn_grid_settings), 0, 0, 14.142135623730951, 1, 0.5}
#define CAIRN_LAYER_SETTINGS_INIT {sizeof(cairn_layer_settings), 0, 1, 0, 0, NULL}
#define CAIRN_OBJECT_SETTINGS_INIT {sizeof(cairn_object_settings), 0, 0, 0, 1, 0, NULL, NULL, NULL, 1.5, 2, 10, CAIRN_NONE, CAIRN_NONE}
#define CAIRN_SCENE_SETTINGS_INIT {sizeof(cairn_scene_settings), 1, 1, 0, CAIRN_NONE, CAIRN_NONE, 1, 45, 1.8, 0.4, 1, 1, {0, 0, 0}, {0, 0, 0}, {0, 0, 0}}
// clang-format on

/// The usual budget for one agent's search tables.
#define CAIRN_TABLE_BYTES ((size_t)1 << 30)

// The library

CAIRN_API const char* cairn_version(void);
/// Why this thread's latest call that failed did so.
CAIRN_API const char* cairn_error_message(void);
/// The command line's word, such as "goal-blocked". Empty for an unknown number.
CAIRN_API const char* cairn_status_name(cairn_status status);
CAIRN_API const char* cairn_move_name(cairn_move move);
/// Frees any handle or result. NULL does nothing.
CAIRN_API void cairn_free(void* handle);
CAIRN_API cairn_error cairn_result_new(cairn_result** out);

// Loading

/// Reads a `.cairnnav`, or reads and bakes a `.cairn`.
CAIRN_API cairn_error cairn_navigation_open(const char* file, cairn_navigation** out);
/// The same from bytes, which are copied. `name` is for messages, and may be NULL.
CAIRN_API cairn_error cairn_navigation_load(const void* bytes, size_t size, const char* name, cairn_navigation** out);
/// A copy whose search tables are finished now; searches otherwise build them as they go. 0 turns them off.
CAIRN_API cairn_error cairn_navigation_with_tables(const cairn_navigation* navigation, size_t budget,
                                                   cairn_navigation** out);
/// Here and wherever a call has several answers, give NULL for those that you do not want.
CAIRN_API cairn_error cairn_navigation_grid(const cairn_navigation* navigation, cairn_shape* shape, int32_t* width,
                                            int32_t* height);
/// The text lasts as long as the handle.
CAIRN_API cairn_error cairn_navigation_hash(const cairn_navigation* navigation, const char** out);
/// Turns a place into a position or back, also off the map and over an empty column.
CAIRN_API cairn_error cairn_locate(const cairn_navigation* navigation, cairn_location at, cairn_point* out);
/// NULL or "" is the first agent.
CAIRN_API cairn_error cairn_navigator_new(const cairn_navigation* navigation, const char* agent, cairn_navigator** out);
/// `out` must start as `CAIRN_MOBILITY_INIT`.
CAIRN_API cairn_error cairn_navigator_mobility(const cairn_navigator* navigator, cairn_mobility* out);

// Objects and properties

CAIRN_API cairn_error cairn_object_count(const cairn_navigation* navigation, cairn_holder holder, int32_t* out);
CAIRN_API cairn_error cairn_object_at(const cairn_navigation* navigation, cairn_holder holder, int32_t index,
                                      const cairn_object** out);
/// An unknown name is an error.
CAIRN_API cairn_error cairn_object_named(const cairn_navigation* navigation, cairn_holder holder, const char* name,
                                         const cairn_object** out);
/// Gives the `indices` of the areas that hold the surface there.
CAIRN_API cairn_error cairn_areas_at(const cairn_navigation* navigation, cairn_location at, cairn_result* result);
/// Gives `points`.
CAIRN_API cairn_error cairn_area_surfaces(const cairn_navigation* navigation, const char* area, cairn_result* result);

// Crowds. A unit's id counts up from 1, and is never used twice. Each order replaces the one before.

CAIRN_API cairn_error cairn_crowd_new(const cairn_navigation* navigation, const cairn_crowd_options* options,
                                      cairn_crowd** out);
/// NULL or "" is the first agent. In a wall or on top of another, the unit is moved clear.
CAIRN_API cairn_error cairn_crowd_add(cairn_crowd* crowd, const char* agent, cairn_location at, uint32_t* unit);
CAIRN_API cairn_error cairn_crowd_remove(cairn_crowd* crowd, uint32_t unit);
CAIRN_API cairn_error cairn_crowd_contains(const cairn_crowd* crowd, uint32_t unit, cairn_bool* out);
CAIRN_API cairn_error cairn_crowd_size(const cairn_crowd* crowd, int32_t* out);
CAIRN_API cairn_error cairn_crowd_move_to(cairn_crowd* crowd, uint32_t unit, cairn_location goal);
/// One of the level's routes, by name. A `patrol` walks it there and back.
CAIRN_API cairn_error cairn_crowd_follow_route(cairn_crowd* crowd, uint32_t unit, const char* route, cairn_bool patrol);
/// Follows as much of a drawn line as can be walked. `result`, which may be NULL, is as from `cairn_validate`.
CAIRN_API cairn_error cairn_crowd_follow_line(cairn_crowd* crowd, uint32_t unit, const cairn_location* line,
                                              int32_t count, const cairn_options* options, cairn_result* result);
CAIRN_API cairn_error cairn_crowd_chase(cairn_crowd* crowd, uint32_t unit, uint32_t quarry);
CAIRN_API cairn_error cairn_crowd_stop(cairn_crowd* crowd, uint32_t unit);
CAIRN_API cairn_error cairn_crowd_set_velocity(cairn_crowd* crowd, uint32_t unit, cairn_vector velocity);
CAIRN_API cairn_error cairn_crowd_place(cairn_crowd* crowd, uint32_t unit, cairn_location at);
CAIRN_API cairn_error cairn_crowd_set_speed(cairn_crowd* crowd, uint32_t unit, double speed);
CAIRN_API cairn_error cairn_crowd_hold_ground(cairn_crowd* crowd, uint32_t unit, cairn_bool holds);
/// The closed layers that are open to this unit.
CAIRN_API cairn_error cairn_crowd_set_keys(cairn_crowd* crowd, uint32_t unit, const char* const* keys, int32_t count);
CAIRN_API cairn_error cairn_crowd_play_moves(cairn_crowd* crowd, uint32_t unit, cairn_bool plays);
CAIRN_API cairn_error cairn_crowd_finish_move(cairn_crowd* crowd, uint32_t unit);
CAIRN_API cairn_error cairn_crowd_set_level(cairn_crowd* crowd, const cairn_navigation* navigation);
/// Takes the `closed` layers and the `conditions`, as they are now, for all units.
CAIRN_API cairn_error cairn_crowd_set_situation(cairn_crowd* crowd, const cairn_options* options);
/// The events last until the next step.
CAIRN_API cairn_error cairn_crowd_step(cairn_crowd* crowd, double seconds, const cairn_event** events, int32_t* count);
CAIRN_API cairn_error cairn_crowd_pose(const cairn_crowd* crowd, uint32_t unit, cairn_pose* out);
/// Of all units. They last until this is called again.
CAIRN_API cairn_error cairn_crowd_poses(cairn_crowd* crowd, const cairn_pose** poses, int32_t* count);
/// Gives the `points` that the unit has yet to pass.
CAIRN_API cairn_error cairn_crowd_path_ahead(const cairn_crowd* crowd, uint32_t unit, cairn_result* result);
/// Gives all but the level and the number of threads as JSON in `text`, of `count` bytes.
CAIRN_API cairn_error cairn_crowd_save(const cairn_crowd* crowd, cairn_result* result);
/// Reads that JSON. `name` is for messages, and may be NULL.
CAIRN_API cairn_error cairn_crowd_restore(const cairn_navigation* navigation, const void* bytes, size_t size,
                                          const char* name, int32_t threads, cairn_crowd** out);

// Paths. These give a `status`, a `cost`, `points` and a `reason`.

CAIRN_API cairn_error cairn_find_path(const cairn_navigator* navigator, cairn_location from, cairn_location to,
                                      const cairn_options* options, cairn_result* result);
/// Also gives the `goal`.
CAIRN_API cairn_error cairn_find_nearest(const cairn_navigator* navigator, cairn_location from,
                                         const cairn_location* goals, int32_t count, const cairn_options* options,
                                         cairn_result* result);
/// Judges and smooths a drawn line as the editor does: ok, detour or broken. Also gives the `obstacle`.
/// The points of a broken line go as far as it can be walked.
CAIRN_API cairn_error cairn_validate(const cairn_navigator* navigator, const cairn_location* line, int32_t count,
                                     const cairn_options* options, cairn_result* result);
/// The way to one of the surfaces that `cairn_find_range` wrote into `range`, as `cairn_find_path` gives it.
CAIRN_API cairn_error cairn_range_path(const cairn_result* range, cairn_location to, const cairn_options* options,
                                       cairn_result* result);

// Other queries

/// Gives every surface within a cost as `points`, the cheapest first.
CAIRN_API cairn_error cairn_find_range(const cairn_navigator* navigator, cairn_location from, double budget,
                                       const cairn_options* options, cairn_result* result);
/// Straightens a stretch of an unsmoothed path into `points`. Broken if some cell is not one open move from the last.
CAIRN_API cairn_error cairn_smooth(const cairn_navigator* navigator, const cairn_point* cells, int32_t count,
                                   const cairn_options* options, cairn_result* result);
/// The index of the first point of a kept path that can no longer be reached, or -1 if the way is clear.
CAIRN_API cairn_error cairn_first_blocked(const cairn_navigator* navigator, const cairn_point* points, int32_t count,
                                          const cairn_options* options, int32_t* out);
/// The same for a unit that is anywhere on its way to the first of the points.
CAIRN_API cairn_error cairn_first_blocked_from(const cairn_navigator* navigator, cairn_location unit,
                                               const cairn_point* points, int32_t count, const cairn_options* options,
                                               int32_t* out);
/// Gives one point, its `layers`, and its penalty as the `cost`; or no point. Blocked unless the agent can stand there.
CAIRN_API cairn_error cairn_surface_at(const cairn_navigator* navigator, cairn_location at, cairn_result* result);
/// Gives all the `points` where the agent can stand, each with its penalty as the `cost`.
CAIRN_API cairn_error cairn_standing_places(const cairn_navigator* navigator, const cairn_options* options,
                                            cairn_result* result);
/// Ok or blocked, with a `reason` and an `obstacle`.
CAIRN_API cairn_error cairn_sight(const cairn_navigator* navigator, cairn_location from, cairn_location to,
                                  const cairn_options* options, cairn_result* result);
/// Gives the `points` that are seen within so many cells.
CAIRN_API cairn_error cairn_seen_from(const cairn_navigator* navigator, cairn_location from, double range,
                                      const cairn_options* options, cairn_result* result);
/// Gives one point within so many cells, or is blocked.
CAIRN_API cairn_error cairn_nearest_standing_place(const cairn_navigator* navigator, cairn_location at, double range,
                                                   const cairn_options* options, cairn_result* result);
/// Gives the end of each open move as `points`, with its cost.
CAIRN_API cairn_error cairn_neighbours(const cairn_navigator* navigator, cairn_location from,
                                       const cairn_options* options, cairn_result* result);
CAIRN_API cairn_error cairn_can_walk_straight(const cairn_navigator* navigator, cairn_location from, cairn_location to,
                                              const cairn_options* options, cairn_bool* out);
CAIRN_API cairn_error cairn_connected(const cairn_navigator* navigator, cairn_location from, cairn_location to,
                                      const cairn_options* options, cairn_bool* out);
/// Whether there is a path now, and would be none once the `built` surfaces are blocked.
CAIRN_API cairn_error cairn_would_cut(const cairn_navigator* navigator, cairn_location from, cairn_location to,
                                      const cairn_location* built, int32_t count, const cairn_options* options,
                                      cairn_bool* out);

// Conditions. A request keeps them as they were when it was made.

CAIRN_API cairn_error cairn_conditions_new(const cairn_navigation* navigation, cairn_conditions** out);
CAIRN_API cairn_error cairn_conditions_set_closed(cairn_conditions* conditions, cairn_location at, cairn_bool closed);
CAIRN_API cairn_error cairn_conditions_set_halt(cairn_conditions* conditions, cairn_location at, cairn_bool halt);
CAIRN_API cairn_error cairn_conditions_set_extra(cairn_conditions* conditions, cairn_location at, double cost);
CAIRN_API cairn_error cairn_conditions_at(const cairn_conditions* conditions, cairn_location at, cairn_bool* closed,
                                          cairn_bool* halt, double* extra);
CAIRN_API cairn_error cairn_conditions_clear(cairn_conditions* conditions);
/// Gives the `points` on which anything is set, each with its extra `cost`. `cairn_conditions_at` tells the rest.
CAIRN_API cairn_error cairn_conditions_list(const cairn_conditions* conditions, cairn_result* result);
/// Gives them as JSON in `text`, of `count` bytes.
CAIRN_API cairn_error cairn_conditions_text(const cairn_conditions* conditions, cairn_result* result);
/// Reads that JSON. `name` is for messages, and may be NULL.
CAIRN_API cairn_error cairn_conditions_load(const cairn_navigation* navigation, const void* bytes, size_t size,
                                            const char* name, cairn_conditions** out);
/// Looks locations up in a later bake of the same level from now on.
CAIRN_API cairn_error cairn_conditions_follow(cairn_conditions* conditions, const cairn_navigation* navigation);

// Flow fields

CAIRN_API cairn_error cairn_field_new(const cairn_navigator* navigator, const cairn_location* goals, int32_t count,
                                      const cairn_options* options, cairn_field** out);
/// Follows a later bake, or other doors or conditions, redoing only what they change. NULL keeps the goals.
CAIRN_API cairn_error cairn_field_update(cairn_field* field, const cairn_navigator* navigator,
                                         const cairn_location* goals, int32_t count, const cairn_options* options);
/// Ok or unreachable. Gives the `cost` that is left, and the next point; none at a goal.
CAIRN_API cairn_error cairn_field_next(const cairn_field* field, cairn_location from, cairn_result* result);
/// The same, with every point from here to the goal.
CAIRN_API cairn_error cairn_field_path(const cairn_field* field, cairn_location from, cairn_result* result);

// Requests. Each supersedes what its owner, such as a unit, asked before. `ticket` may be NULL.

CAIRN_API cairn_error cairn_requests_new(const cairn_request_options* options, cairn_requests** out);
CAIRN_API cairn_error cairn_request_path(cairn_requests* requests, uint64_t owner, const cairn_navigator* navigator,
                                         cairn_location from, const cairn_location* goals, int32_t count,
                                         const cairn_options* options, uint64_t* ticket);
CAIRN_API cairn_error cairn_request_line(cairn_requests* requests, uint64_t owner, const cairn_navigator* navigator,
                                         const cairn_location* line, int32_t count, const cairn_options* options,
                                         uint64_t* ticket);
CAIRN_API cairn_error cairn_request_range(cairn_requests* requests, uint64_t owner, const cairn_navigator* navigator,
                                          cairn_location from, double budget, const cairn_options* options,
                                          uint64_t* ticket);
CAIRN_API cairn_error cairn_request_seen(cairn_requests* requests, uint64_t owner, const cairn_navigator* navigator,
                                         cairn_location from, double range, const cairn_options* options,
                                         uint64_t* ticket);
CAIRN_API cairn_error cairn_request_field(cairn_requests* requests, uint64_t owner, const cairn_navigator* navigator,
                                          const cairn_location* goals, int32_t count, const cairn_options* options,
                                          uint64_t* ticket);
/// The answer is a new field, with the goals that `earlier` has now; `earlier` stays as it is.
CAIRN_API cairn_error cairn_request_field_update(cairn_requests* requests, uint64_t owner,
                                                 const cairn_navigator* navigator, const cairn_field* earlier,
                                                 const cairn_options* options, uint64_t* ticket);
/// `out`, which may be NULL, says whether the ticket was still open.
CAIRN_API cairn_error cairn_requests_cancel(cairn_requests* requests, uint64_t owner, uint64_t ticket, cairn_bool* out);
/// With no threads, works for about this long. `busy`, which may be NULL, says whether requests are left.
CAIRN_API cairn_error cairn_requests_work(cairn_requests* requests, double milliseconds, cairn_bool* busy);
/// Returns once no request is left.
CAIRN_API cairn_error cairn_requests_wait(cairn_requests* requests);
/// Call it once a frame. Moves the tickets that have ended into `answers`, and gives their `count`.
CAIRN_API cairn_error cairn_requests_drain(cairn_requests* requests, cairn_result* answers);
/// Gives one of them: its `ticket`, `owner`, `outcome` and `asked`, and what the query itself would.
CAIRN_API cairn_error cairn_answer_at(const cairn_result* answers, int32_t index, cairn_result* result);
/// The field of an answer that asked for one.
CAIRN_API cairn_error cairn_answer_field(const cairn_result* result, cairn_field** out);

// Editing. Locations are cells or places, not positions. A `set` replaces what has that name, or adds it.

/// Plain ground, with one agent. `agent` may be NULL.
CAIRN_API cairn_error cairn_level_new(cairn_shape shape, int32_t width, int32_t height, const char* agent,
                                      cairn_level** out);
CAIRN_API cairn_error cairn_level_open(const char* file, cairn_level** out);
/// From the bytes of a `.cairn`. `name` is for messages, and may be NULL.
CAIRN_API cairn_error cairn_level_load(const void* bytes, size_t size, const char* name, cairn_level** out);
/// From a game's own meshes or tiles, in its coordinates.
CAIRN_API cairn_error cairn_level_from_scene(const cairn_part* parts, int32_t count,
                                             const cairn_scene_settings* settings, cairn_level** out);
CAIRN_API cairn_error cairn_level_is_from_scene(const cairn_level* level, cairn_bool* out);
/// Brings in the scene's changes, and keeps all other work. `changed` holds them all. It and `conflicts` may be NULL.
CAIRN_API cairn_error cairn_level_update_scene(cairn_level* level, const cairn_part* parts, int32_t count,
                                               const cairn_scene_settings* settings, const cairn_box* changed,
                                               int32_t* conflicts);
CAIRN_API cairn_error cairn_level_copy(const cairn_level* level, cairn_level** out);
CAIRN_API cairn_error cairn_level_grid(const cairn_level* level, cairn_shape* shape, int32_t* width, int32_t* height);

CAIRN_API cairn_error cairn_level_set_grid(cairn_level* level, const cairn_grid_settings* settings);
CAIRN_API cairn_error cairn_level_set_world(cairn_level* level, cairn_axes axes, double scale, cairn_vector origin);
CAIRN_API cairn_error cairn_level_set_blur(cairn_level* level, int32_t radius, double edge);
CAIRN_API cairn_error cairn_level_set_layer(cairn_level* level, const char* name, const cairn_layer_settings* settings);
CAIRN_API cairn_error cairn_level_set_agent(cairn_level* level, const char* name, const cairn_mobility* mobility,
                                            const cairn_penalty* penalties, int32_t count);
/// An agent like another, or with NULL the first, but with a round body of this radius and at least this height, in
/// cells.
CAIRN_API cairn_error cairn_level_set_body(cairn_level* level, const char* name, const char* like, double radius,
                                           double height);

/// Gives `spans`, from the lowest up.
CAIRN_API cairn_error cairn_level_column(const cairn_level* level, int32_t x, int32_t y, cairn_result* result);
CAIRN_API cairn_error cairn_level_set_column(cairn_level* level, int32_t x, int32_t y, const cairn_span* spans,
                                             int32_t count);
CAIRN_API cairn_error cairn_level_paint(cairn_level* level, cairn_location at, const char* layer);
CAIRN_API cairn_error cairn_level_erase(cairn_level* level, cairn_location at, const char* layer);
CAIRN_API cairn_error cairn_level_set_barrier(cairn_level* level, cairn_location at, const cairn_barrier* barrier);
/// With a NULL `layer` in the barrier, removes all on that side.
CAIRN_API cairn_error cairn_level_remove_barrier(cairn_level* level, cairn_location at, const cairn_barrier* barrier);

/// `places` are a route's points, a marker's one place, the two ends of a link or a check, or an area's cells.
CAIRN_API cairn_error cairn_level_set_object(cairn_level* level, cairn_holder holder, const char* name,
                                             const cairn_location* places, int32_t count,
                                             const cairn_object_settings* settings);
/// `out`, which may be NULL, says whether there was one.
CAIRN_API cairn_error cairn_level_remove_object(cairn_level* level, cairn_holder holder, const char* name,
                                                cairn_bool* out);
/// Reads the stop's `point`, `wait`, `facing` and properties.
CAIRN_API cairn_error cairn_level_set_stop(cairn_level* level, const char* route, const cairn_stop* stop);
CAIRN_API cairn_error cairn_level_remove_stop(cairn_level* level, const char* route, int32_t point, cairn_bool* out);
/// In degrees.
CAIRN_API cairn_error cairn_level_set_facing(cairn_level* level, const char* marker, cairn_optional facing);
/// Makes the marker the key to a layer, or with NULL no key.
CAIRN_API cairn_error cairn_level_set_opens(cairn_level* level, const char* marker, const char* layer);
CAIRN_API cairn_error cairn_level_set_closed(cairn_level* level, const char* check, const char* const* layers,
                                             int32_t count);
/// Gives `properties`, and an object's id as the `text`. The level itself needs no name.
CAIRN_API cairn_error cairn_level_properties(const cairn_level* level, cairn_holder holder, const char* name,
                                             cairn_result* result);
CAIRN_API cairn_error cairn_level_set_properties(cairn_level* level, cairn_holder holder, const char* name,
                                                 const cairn_property* properties, int32_t count);

/// Makes every later bake finish its search tables; searches otherwise do that as they go. 0 turns them off.
CAIRN_API cairn_error cairn_level_keep_tables(cairn_level* level, size_t budget);
/// Bakes again only what has changed.
CAIRN_API cairn_error cairn_level_bake(cairn_level* level, cairn_navigation** out);
/// Gives the `problems` that `cairn check` would, the worst first.
CAIRN_API cairn_error cairn_level_problems(cairn_level* level, cairn_result* result);
/// Gives the `text` of a `.cairn` file, and its `count` of bytes.
CAIRN_API cairn_error cairn_level_text(const cairn_level* level, cairn_result* result);
CAIRN_API cairn_error cairn_level_save(const cairn_level* level, const char* file);
/// In the format that the ending names. Unless forced, it refuses a level that has errors.
CAIRN_API cairn_error cairn_level_export(cairn_level* level, const char* file, cairn_bool force);

#ifdef __cplusplus
}
#endif
// NOLINTEND(readability-identifier-naming, modernize-*)

#endif
