/** @typedef {{x: number, y: number}} Vector */

/** @param {Vector} a @param {Vector} b */
export const distance = (a, b) => Math.hypot(b.x - a.x, b.y - a.y);

/** @param {Vector} a @param {Vector} b */
export const sum = (a, b) => ({ x: a.x + b.x, y: a.y + b.y });

/** @param {Vector} a @param {Vector} b @param {number} part */
export const between = (a, b, part) => ({ x: a.x + (b.x - a.x) * part, y: a.y + (b.y - a.y) * part });

/** Points after `from`, up to `to`, so close that they miss no cell. @param {Vector} from @param {Vector} to */
export function pointsAlong(from, to) {
    const length = Math.max(1, Math.ceil(distance(from, to) * 5));
    return Array.from({ length }, (_, index) => between(from, to, (index + 1) / length));
}
