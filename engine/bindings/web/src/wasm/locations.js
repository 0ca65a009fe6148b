// Places and positions, on their way in.
import { value } from "./calls.js";
import * as check from "./checks.js";
import { wasm } from "./instance.js";
import { setDouble, setInt } from "./layout.js";
import { borrow } from "./memory.js";
import { LOCATION_KIND_WORDS, MOVE_WORDS, location, point } from "./structs.js";

/**
 * @import { Bake } from "./Bake.js"
 * @typedef {{current: Bake}} World what positions lie in; asking for its bake may bake a level's edits
 */

const [CELL, PLACE, WORLD] = /** @type {const} */ (["cell", "place", "world"]).map((kind) =>
    LOCATION_KIND_WORDS.indexOf(kind));

/** @type {(address: number, kind: number, x: number, y: number, z: number) => number} */
function fill(address, kind, x, y, z) {
    setDouble(address + location.offsets.x, x);
    setDouble(address + location.offsets.y, y);
    setDouble(address + location.offsets.z, z);
    setInt(address + location.offsets.kind, kind);
    return address;
}

/** @type {(bake: Bake, kind: number, x: number, y: number, z: number) => ReturnType<typeof point.read>} */
const locateAs = (bake, kind, x, y, z) =>
    value(point, (out) => wasm.cairn_locate(bake.address, fill(borrow(location.size), kind, x, y, z), out));

/** @param {Bake} bake */
function upAxis(bake) {
    const [low, high] = [0, 1].map((z) => locateAs(bake, PLACE, -1, -1, z).position);
    return low.z === high.z ? "y" : "z";
}

/** @type {(address: number, at: unknown, what: string, world: World | null) => number} */
function write(address, at, what, world) {
    if (Array.isArray(at) && (at.length === 2 || at.length === 3)) {
        const z = at.length === 3 ? check.whole(at[2], `${what}'s z`) : 0;
        const kind = at.length === 3 ? PLACE : CELL;
        return fill(address, kind, check.whole(at[0], `${what}'s x`), check.whole(at[1], `${what}'s y`), z);
    }
    if (!world) throw check.wrongType(what, "a place, [x, y] or [x, y, z]", at);
    if (typeof at !== "object" || at === null || !("x" in at))
        throw check.wrongType(what, "a place, [x, y] or [x, y, z], or a position, {x, y, z}", at);

    const given = /** @type {Record<string, unknown>} */ (at);
    const missing = (given.y === undefined || given.z === undefined) && world.current.remember("up", upAxis);
    const onGround = missing && given[missing] === undefined;
    /** @param {string} axis */
    const part = (axis) => (onGround && axis === missing ? 0 : check.finite(given[axis], `${what}.${axis}`));
    if (!onGround) return fill(address, WORLD, part("x"), part("y"), part("z"));
    const { x, y } = locateAs(world.current, WORLD, part("x"), part("y"), part("z"));
    const top = locateAs(world.current, CELL, x, y, 0).position;
    return fill(address, WORLD, part("x"), missing === "y" ? top.y : part("y"), missing === "z" ? top.z : part("z"));
}

/** @type {(at: unknown, what: string, world: World | null) => number} */
export const putLocation = (at, what, world) => write(borrow(location.size), at, what, world);

/** @type {(at: unknown, what: string, world: World) => ReturnType<typeof point.read>} */
export const locate = (at, what, world) =>
    value(point, (out) => wasm.cairn_locate(world.current.address, putLocation(at, what, world), out));

/** @type {(all: unknown, what: string, world: World | null) => [address: number, count: number]} */
export function putLocations(all, what, world) {
    const items = check.array(all, what);
    const count = items.length;
    const first = borrow(count * location.size);
    for (let index = 0; index < count; ++index)
        write(first + index * location.size, items[index], `${what}[${index}]`, world);
    return [first, count];
}

/** @type {(cell: unknown, what: string) => [x: number, y: number]} */
export function cellOf(cell, what) {
    if (!Array.isArray(cell) || cell.length < 2 || cell.length > 3) throw check.wrongType(what, "a cell, [x, y]", cell);
    return [check.whole(cell[0], `${what}'s x`), check.whole(cell[1], `${what}'s y`)];
}

/**
 * The points of a path. One that has a z is taken as it is, since that surface may have gone.
 * @type {(places: unknown, moves: unknown, what: string, world: World, positions?: unknown) =>
 *     [address: number, count: number]}
 */
export function putPoints(places, moves, what, world, positions = []) {
    const items = check.array(places, what);
    const count = items.length;
    const kinds = moves === null ? null : check.array(moves, "the path's moves");
    if (kinds && kinds.length !== Math.max(count - 1, 0))
        throw new RangeError(`a path of ${count} points must have a move between each two, but has ${kinds.length}`);
    const exactly = check.array(positions, "the path's positions");
    const first = borrow(count * point.size);
    for (let index = 0; index < count; ++index) {
        const [address, item, name] = [first + index * point.size, items[index], `${what}[${index}]`];
        const exact = Array.isArray(item) && item.length === 3;
        point.write(address, exact ? { x: item[0], y: item[1], z: item[2] } : locate(item, name, world), name);
        if (exactly[index] === undefined) setDouble(address + point.offsets.position, NaN); // the centre
        else point.set(address, "position", exactly[index], `positions[${index}]`);
        if (kinds && index > 0)
            setInt(address + point.offsets.move, check.choice(kinds[index - 1], `moves[${index - 1}]`, MOVE_WORDS));
    }
    return [first, count];
}
