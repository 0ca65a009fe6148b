// A `cairn_result`, as plain data.
import { doubleAt, intAt } from "./layout.js";
import { MOVE_WORDS, point, result, vector } from "./structs.js";

/** @import * as Cairn from "../types.js" */

const { x: X, y: Y, z: Z, move: MOVE, position: POSITION, cost: COST } = point.offsets;

/** @type {(address: number) => Cairn.Spot} */
const spotAt = (address) => [intAt(address + X), intAt(address + Y), intAt(address + Z)];

/** @type {(address: number) => Cairn.Vector} */
const positionAt = (address) => ({
    x: doubleAt(address + POSITION + vector.offsets.x),
    y: doubleAt(address + POSITION + vector.offsets.y),
    z: doubleAt(address + POSITION + vector.offsets.z),
});

/** @param {number} address */
const moveAt = (address) => MOVE_WORDS[intAt(address + MOVE)];

/** @param {number} address */
const costAt = (address) => doubleAt(address + COST);

/** @type {(address: number) => Cairn.Point} */
export const pointAt = (address) => ({ place: spotAt(address), position: positionAt(address) });

/** @type {<T>(read: (address: number) => T, first: number, count: number) => T[]} */
function each(read, first, count) {
    const items = [];
    for (let index = 0; index < count; ++index) items.push(read(first + index * point.size));
    return items;
}

/** @type {<T>(read: (address: number) => T, answer: number) => T[]} */
const eachIn = (read, answer) => each(read, result.get(answer, "points"), result.get(answer, "count"));

/** @type {(first: number, count: number) => Cairn.Way} */
export const wayAt = (first, count) => ({
    points: each(spotAt, first, count),
    moves: each(moveAt, first + point.size, count - 1),
    positions: each(positionAt, first, count),
});

/** @param {number} answer */
export const isOk = (answer) => result.get(answer, "status") === "ok";

/** @param {number} answer */
export const readWay = (answer) => wayAt(result.get(answer, "points"), result.get(answer, "count"));

/** @param {number} answer */
const readObstacle = (answer) => (result.get(answer, "hasObstacle") ? pointAt(answer + result.offsets.obstacle) : null);

/** @type {(answer: number) => Cairn.Path} */
export function readPath(answer) {
    const status = /** @type {Cairn.PathStatus} */ (result.get(answer, "status"));
    const { points, moves, positions } = readWay(answer);
    const [cost, goal] = points.length > 0 ? [result.get(answer, "cost"), result.get(answer, "goal")] : [null, null];
    /** @type {Cairn.Path} */
    const path = { status, cost, points, moves, positions, goal, reason: result.get(answer, "reason") };
    if (result.get(answer, "pointTurnCount") === 0) return path;
    path.costs = eachIn(costAt, answer);
    const turns = result.get(answer, "turns");
    if (turns === 0) return path;
    return { ...path, turns, inTurn: result.get(answer, "pointTurns"), left: result.get(answer, "left") };
}

/** @type {(answer: number) => Cairn.Verdict} */
export function readVerdict(answer) {
    const status = /** @type {Cairn.LineStatus} */ (result.get(answer, "status"));
    const cost = status === "broken" ? null : result.get(answer, "cost");
    const [smoothCost, reason] = [result.get(answer, "smoothCost"), result.get(answer, "reason")];
    return { status, cost, smoothCost, ...readWay(answer), reason, obstacle: readObstacle(answer) };
}

/** @type {(answer: number) => Cairn.Surfaces} */
export const readSurfaces = (answer) => ({ points: eachIn(spotAt, answer), positions: eachIn(positionAt, answer) });

/** @type {(answer: number) => Cairn.Reach} */
export const readReach = (answer) => ({
    status: isOk(answer) ? "ok" : "start-blocked",
    ...readSurfaces(answer),
    costs: eachIn(costAt, answer),
});

/** @type {(answer: number) => Cairn.Point[]} */
export const readPoints = (answer) => eachIn(pointAt, answer);

/** @type {(answer: number) => Cairn.Point | null} */
export const readPoint = (answer) => eachIn(pointAt, answer)[0] ?? null;

/** @type {(answer: number) => Cairn.Step[]} */
export const readSteps = (answer) =>
    eachIn((at) => ({ place: spotAt(at), position: positionAt(at), move: moveAt(at), cost: costAt(at) }), answer);

/** @type {(answer: number) => Cairn.Surface | null} */
export function readSurface(answer) {
    const at = readPoint(answer);
    const [penalty, layers] = [result.get(answer, "cost"), result.get(answer, "layers")];
    return at && { ...at, walkable: isOk(answer), penalty, layers };
}

/** @type {(answer: number) => Cairn.Sight} */
export const readSight = (answer) => ({
    visible: isOk(answer),
    reason: result.get(answer, "reason"),
    obstacle: readObstacle(answer),
});
