// The enums and structs of cairn.h, in its order. A field has the name that JavaScript's callers know it by.
import { bool, double, int, list, long, optional, struct, text, unsigned, word } from "./layout.js";

/** @type {<const Words extends string[]>(...words: Words) => Words} */
const names = (...words) => words;

export const STATUSES = names("ok", "unreachable", "start-blocked", "goal-blocked", "partial", "detour", "broken",
    "blocked");
export const MOVES = names("walk", "step", "jump", "drop", "link", "cross", "leap");
export const SHAPES = names("square-4", "square-8", "hex-odd-r", "hex-even-r", "hex-odd-q", "hex-even-q");
export const HOLDERS = names("level", "layer", "agent", "route", "marker", "link", "check", "area");
export const AXES = names("cairn", "godot", "unity", "unreal", "source", "godot-2d", "unity-2d");

export const vector = struct({ x: double, y: double, z: double });
export const location = struct({ x: double, y: double, z: double, kind: word(names("cell", "place", "world")) });
export const point = struct({ x: int, y: int, z: int, move: word(MOVES), position: vector, cost: double });

export const property = struct({
    name: text, string: text, int: long, float: double, type: word(names("string", "int", "float", "bool")),
});

export const stop = struct({
    wait: double, facing: optional, direction: vector, properties: list(property, "propertyCount"),
    propertyCount: int, point: int, curvePoint: int,
});

export const barrier = struct({ layer: text, towardsX: int, towardsY: int, oneWay: bool });

export const span = struct({
    layers: list(text, "layerCount"), barriers: list(barrier, "barrierCount"), layerCount: int, barrierCount: int,
    hasBottom: bool, bottom: int, top: int,
});

export const problem = struct({
    kind: text, message: text, agent: text, subject: text, severity: word(names("error", "warning", "info")),
    x: int, y: int, z: int,
});

export const penalty = struct({ penalty: optional, layer: text });

export const result = struct({
    tag: unsigned, status: word(STATUSES), cost: double, ticket: long, owner: long, obstacle: point, hasObstacle: bool,
    goal: int, outcome: word(names("done", "superseded", "cancelled", "shut-down", "failed")), asked: int,
    count: int, layerCount: int, reason: text, points: unsigned, layers: list(text, "layerCount"),
    indices: list(int, "count"), properties: list(property, "count"), spans: list(span, "count"),
    problems: list(problem, "count"), text,
});

export const object = struct({
    cost: double, facing: optional, direction: vector, name: text, id: text, kind: text, agent: text, opens: text,
    properties: list(property, "propertyCount"), points: unsigned, curve: unsigned, stops: list(stop, "stopCount"),
    agents: list(text, "agentCount"), closed: list(text, "closedCount"),
    propertyCount: int, pointCount: int, curveCount: int, stopCount: int, agentCount: int, closedCount: int,
    surfaceCount: int, status: word(STATUSES), loop: bool, oneWay: bool,
});

export const options = struct({
    structSize: unsigned, closedCount: int, closed: list(text, "closedCount"), conditionsHandle: unsigned,
    smooth: bool, partial: bool, loop: bool, priority: int,
    within: optional, maxCost: optional, tolerance: double, heightTolerance: double,
});

export const requestOptions = struct({
    structSize: unsigned, threads: int, onAnswers: unsigned, user: unsigned, queueLimit: unsigned, cacheBytes: unsigned,
});

export const mobility = struct({
    structSize: unsigned, height: int, step: int, jump: int, drop: int, radius: int, size: int, leap: int,
    stepCost: double, jumpCost: double, dropCost: double, leapCost: double, turnCost: double,
});

export const gridSettings = struct({
    structSize: unsigned, corners: word(names("strict", "one", "any")), costs: word(names("mean", "enter")),
    diagonalCost: double, cellSize: double, heightUnit: double,
});

export const layerSettings = struct({
    structSize: unsigned, blocked: bool, blur: bool, low: bool, penalty: double, color: text,
});

export const objectSettings = struct({
    structSize: unsigned, loop: bool, rounded: bool, oneWay: bool, reachable: bool, agentCount: int,
    agents: list(text, "agentCount"), agent: text, kind: text,
    tolerance: double, heightTolerance: double, cost: double, maxCost: optional,
});
