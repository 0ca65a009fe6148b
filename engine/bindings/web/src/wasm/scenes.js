// A game's own scene, from plain data to the structs of cairn.h.
import * as check from "./checks.js";
import { put, putAll, setDouble, setInt } from "./layout.js";
import { borrow } from "./memory.js";
import { box, part, sceneSettings } from "./structs.js";

const PART_KEYS = ["kind", "points", "indices", "copies", "layer", "penalty", "blocked"];
const SETTING_KEYS =
    ["shape", "axes", "cell", "heightUnit", "metre", "slope", "agentHeight", "agentStep", "agentJump", "tiles"];

/** @type {(given: unknown, what: string) => ArrayLike<unknown>} */
const listOf = (given, what) =>
    (ArrayBuffer.isView(given) ? /** @type {Float32Array} */ (given) : check.array(given, what));

/**
 * Spreads a flat list of numbers over vectors.
 * @type {(given: unknown, stride: number, what: string) => [address: number, count: number]}
 */
function putVectors(given, stride, what) {
    const numbers = listOf(given, what);
    if (numbers.length % stride !== 0) throw new RangeError(`${what} must have ${stride} numbers for each point`);
    const count = numbers.length / stride;
    const first = borrow(24 * count);
    for (let index = 0; index < numbers.length; ++index)
        setDouble(first + 24 * Math.floor(index / stride) + 8 * (index % stride), check.number(numbers[index], what));
    return [first, count];
}

/** @type {(given: unknown, what: string) => [address: number, count: number]} */
function putIndices(given, what) {
    const indices = listOf(given, what);
    const first = borrow(4 * indices.length);
    for (let index = 0; index < indices.length; ++index) setInt(first + 4 * index, check.whole(indices[index], what));
    return [first, indices.length];
}

/** @type {(address: number, given: unknown, what: string) => void} */
function writePart(address, given, what) {
    const { points, indices = [], copies = [], ...rest } = check.record(given, what, PART_KEYS);
    const stride = (rest.kind ?? "mesh") === "mesh" ? 3 : 2;
    const { offsets } = part;
    part.write(address, rest, what);
    for (const [items, count, [first, length]] of /** @type {const} */ ([
        [offsets.points, offsets.pointCount, putVectors(points, stride, `${what}.points`)],
        [offsets.copies, offsets.copyCount, putVectors(copies, stride, `${what}.copies`)],
        [offsets.indices, offsets.indexCount, putIndices(indices, `${what}.indices`)],
    ])) {
        setInt(address + items, first);
        setInt(address + count, length);
    }
}

/** @type {(parts: unknown, settings: unknown) => [parts: number, count: number, settings: number]} */
export function putScene(parts, settings) {
    const { tiles, ...rest } = check.record(settings, "settings", SETTING_KEYS);
    const layout = tiles ? check.record(tiles, "settings.tiles", ["centre", "right", "down", "hexSlope"]) : {};
    return [...putAll({ ...part, write: writePart }, parts, "parts"),
        sceneSettings.overDefaults({ ...rest, ...layout, flat: Boolean(tiles) }, "settings")];
}

/** @param {unknown} changed */
export const putBox = (changed) =>
    (changed ? put(box, check.record(changed, "changed", ["from", "to"]), "changed") : 0);
