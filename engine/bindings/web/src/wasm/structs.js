// Generated from cairn.h.
import * as c from "./layout.js";

export const ERROR_WORDS = /** @type {const} */ ([
    "ok",
    "argument",
    "file",
    "memory",
    "queue-full",
    "refused",
]);

export const STATUS_WORDS = /** @type {const} */ ([
    "ok",
    "unreachable",
    "start-blocked",
    "goal-blocked",
    "partial",
    "detour",
    "broken",
    "blocked",
]);

export const MOVE_WORDS = /** @type {const} */ ([
    "walk",
    "step",
    "jump",
    "drop",
    "link",
    "cross",
    "leap",
]);

export const SHAPE_WORDS = /** @type {const} */ ([
    "square-4",
    "square-8",
    "hex-odd-r",
    "hex-even-r",
    "hex-odd-q",
    "hex-even-q",
]);

export const HOLDER_WORDS = /** @type {const} */ ([
    "level",
    "layer",
    "agent",
    "route",
    "marker",
    "link",
    "check",
    "area",
]);

export const LOCATION_KIND_WORDS = /** @type {const} */ ([
    "cell",
    "place",
    "world",
]);

export const PROPERTY_TYPE_WORDS = /** @type {const} */ ([
    "string",
    "int",
    "float",
    "bool",
]);

export const SEVERITY_WORDS = /** @type {const} */ ([
    "error",
    "warning",
    "info",
]);

export const CORNERS_WORDS = /** @type {const} */ ([
    "strict",
    "one",
    "any",
]);

export const COSTS_WORDS = /** @type {const} */ ([
    "mean",
    "enter",
]);

export const AXES_WORDS = /** @type {const} */ ([
    "cairn",
    "godot",
    "unity",
    "unreal",
    "source",
    "godot-2d",
    "unity-2d",
    "blender",
]);

export const OUTCOME_WORDS = /** @type {const} */ ([
    "done",
    "superseded",
    "cancelled",
    "shut-down",
    "failed",
]);

export const ASKED_WORDS = /** @type {const} */ ([
    "nothing",
    "path",
    "line",
    "range",
    "field",
    "seen",
]);

export const UNIT_STATE_WORDS = /** @type {const} */ ([
    "resting",
    "walking",
    "queuing",
    "giving-way",
    "at-stop",
    "moving",
    "blocked",
]);

export const EVENT_KIND_WORDS = /** @type {const} */ ([
    "arrived",
    "blocked",
    "at-stop",
    "move-began",
    "move-ended",
    "removed",
]);

export const PART_KIND_WORDS = /** @type {const} */ ([
    "mesh",
    "floor",
    "polygon",
    "line",
]);

export const vector = c.struct({
    x: c.double,
    y: c.double,
    z: c.double,
});

export const location = c.struct({
    x: c.double,
    y: c.double,
    z: c.double,
    kind: c.word(LOCATION_KIND_WORDS),
});

export const point = c.struct({
    x: c.int,
    y: c.int,
    z: c.int,
    move: c.word(MOVE_WORDS),
    position: vector,
    cost: c.double,
});

export const property = c.struct({
    name: c.text,
    text: c.text,
    integer: c.long,
    number: c.double,
    type: c.word(PROPERTY_TYPE_WORDS),
});

export const stop = c.struct({
    wait: c.double,
    facing: c.optional,
    direction: vector,
    properties: c.list(property, "propertyCount"),
    propertyCount: c.int,
    point: c.int,
    curvePoint: c.int,
});

export const barrier = c.struct({
    layer: c.text,
    towardsX: c.int,
    towardsY: c.int,
    oneWay: c.bool,
});

export const span = c.struct({
    layers: c.list(c.text, "layerCount"),
    barriers: c.list(barrier, "barrierCount"),
    layerCount: c.int,
    barrierCount: c.int,
    hasBottom: c.bool,
    bottom: c.int,
    top: c.int,
});

export const problem = c.struct({
    kind: c.text,
    message: c.text,
    agent: c.text,
    subject: c.text,
    severity: c.word(SEVERITY_WORDS),
    x: c.int,
    y: c.int,
    z: c.int,
});

export const penalty = c.struct({
    penalty: c.optional,
    layer: c.text,
});

export const part = c.struct({
    penalty: c.double,
    points: c.list(vector, "pointCount"),
    indices: c.list(c.int, "indexCount"),
    copies: c.list(vector, "copyCount"),
    layer: c.text,
    pointCount: c.int,
    indexCount: c.int,
    copyCount: c.int,
    kind: c.word(PART_KIND_WORDS),
    blocked: c.bool,
});

export const box = c.struct({
    from: vector,
    to: vector,
});

export const pose = c.struct({
    unit: c.unsigned,
    state: c.word(UNIT_STATE_WORDS),
    position: vector,
    velocity: vector,
    facing: vector,
});

export const event = c.struct({
    unit: c.unsigned,
    kind: c.word(EVENT_KIND_WORDS),
    position: vector,
    move: c.word(MOVE_WORDS),
    stop: c.int,
});

export const result = c.struct({
    tag: c.unsigned,
    status: c.word(STATUS_WORDS),
    cost: c.double,
    ticket: c.long,
    owner: c.long,
    obstacle: point,
    hasObstacle: c.bool,
    goal: c.int,
    outcome: c.word(OUTCOME_WORDS),
    asked: c.word(ASKED_WORDS),
    count: c.int,
    layerCount: c.int,
    reason: c.text,
    points: c.unsigned,
    layers: c.list(c.text, "layerCount"),
    indices: c.list(c.int, "count"),
    properties: c.list(property, "count"),
    spans: c.list(span, "count"),
    problems: c.list(problem, "count"),
    text: c.text,
    smoothCost: c.double,
    pointTurns: c.list(c.int, "pointTurnCount"),
    pointTurnCount: c.int,
    turns: c.int,
    left: c.double,
});

export const object = c.struct({
    cost: c.double,
    facing: c.optional,
    direction: vector,
    name: c.text,
    id: c.text,
    kind: c.text,
    agent: c.text,
    opens: c.text,
    properties: c.list(property, "propertyCount"),
    points: c.unsigned,
    curve: c.unsigned,
    stops: c.list(stop, "stopCount"),
    agents: c.list(c.text, "agentCount"),
    closed: c.list(c.text, "closedCount"),
    propertyCount: c.int,
    pointCount: c.int,
    curveCount: c.int,
    stopCount: c.int,
    agentCount: c.int,
    closedCount: c.int,
    surfaceCount: c.int,
    status: c.word(STATUS_WORDS),
    loop: c.bool,
    oneWay: c.bool,
});

export const options = c.struct({
    structSize: c.unsigned,
    closedCount: c.int,
    closed: c.list(c.text, "closedCount"),
    conditionsHandle: c.unsigned,
    smooth: c.bool,
    partial: c.bool,
    loop: c.bool,
    priority: c.int,
    within: c.optional,
    maxCost: c.optional,
    tolerance: c.double,
    heightTolerance: c.double,
    smoothing: c.optional,
    perTurn: c.optional,
    left: c.optional,
    heading: c.optional,
    throughWalls: c.bool,
}, {
    smooth: true,
    within: null,
    maxCost: null,
    tolerance: 1.5,
    heightTolerance: 2,
    smoothing: null,
    perTurn: null,
    left: null,
    heading: null,
});

export const requestOptions = c.struct({
    structSize: c.unsigned,
    threads: c.int,
    onAnswers: c.unsigned,
    user: c.unsigned,
    queueLimit: c.unsigned,
    cacheBytes: c.unsigned,
}, {
    threads: 1,
    queueLimit: 1 << 20,
    cacheBytes: 16 << 20,
});

export const crowdOptions = c.struct({
    structSize: c.unsigned,
    onePerCell: c.bool,
    threads: c.int,
    searchesPerStep: c.int,
}, {
    searchesPerStep: 32,
});

export const mobility = c.struct({
    structSize: c.unsigned,
    height: c.int,
    step: c.int,
    jump: c.int,
    drop: c.int,
    radius: c.int,
    size: c.int,
    leap: c.int,
    stepCost: c.double,
    jumpCost: c.double,
    dropCost: c.double,
    leapCost: c.double,
    turnCost: c.double,
    bodyRadius: c.double,
    speed: c.double,
}, {
    height: 2,
    step: 1,
    jump: 2,
    drop: 3,
    size: 1,
    jumpCost: 20,
    dropCost: 5,
    leapCost: 20,
    bodyRadius: 0.25,
    speed: 3,
});

export const gridSettings = c.struct({
    structSize: c.unsigned,
    corners: c.word(CORNERS_WORDS),
    costs: c.word(COSTS_WORDS),
    diagonalCost: c.double,
    cellSize: c.double,
    heightUnit: c.double,
}, {
    diagonalCost: 14.142135623730951,
    cellSize: 1,
    heightUnit: 0.5,
});

export const layerSettings = c.struct({
    structSize: c.unsigned,
    blocked: c.bool,
    blur: c.bool,
    low: c.bool,
    penalty: c.double,
    color: c.text,
}, {
    blur: true,
});

export const objectSettings = c.struct({
    structSize: c.unsigned,
    loop: c.bool,
    rounded: c.bool,
    oneWay: c.bool,
    reachable: c.bool,
    agentCount: c.int,
    agents: c.list(c.text, "agentCount"),
    agent: c.text,
    kind: c.text,
    tolerance: c.double,
    heightTolerance: c.double,
    cost: c.double,
    maxCost: c.optional,
    smoothing: c.optional,
}, {
    reachable: true,
    tolerance: 1.5,
    heightTolerance: 2,
    cost: 10,
    maxCost: null,
    smoothing: null,
});

export const sceneSettings = c.struct({
    structSize: c.unsigned,
    shape: c.word(SHAPE_WORDS),
    axes: c.word(AXES_WORDS),
    flat: c.bool,
    cell: c.optional,
    heightUnit: c.optional,
    metre: c.double,
    slope: c.double,
    agentHeight: c.double,
    agentStep: c.double,
    agentJump: c.double,
    hexSlope: c.double,
    centre: vector,
    right: vector,
    down: vector,
}, {
    shape: SHAPE_WORDS[1],
    axes: AXES_WORDS[1],
    cell: null,
    heightUnit: null,
    metre: 1,
    slope: 45,
    agentHeight: 1.8,
    agentStep: 0.4,
    agentJump: 1,
    hexSlope: 1,
});
