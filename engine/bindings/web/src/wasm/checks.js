// Checks of what a caller passes, which WebAssembly would otherwise turn into some number. `what` names the argument.

/**
 * @param {unknown} value
 * @returns {string}
 */
function describe(value) {
    if (typeof value === "string") return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
    if (Array.isArray(value)) return `an array of ${value.length}`;
    if (value instanceof Promise) return "a promise; await it";
    if (typeof value === "function") return "a function";
    if (typeof value === "bigint") return `${value}n`;
    if (typeof value !== "object" || value === null) return String(value);
    const kind = Object.getPrototypeOf(value)?.constructor?.name;
    return kind && kind !== "Object" ? `an instance of ${kind}` : "an object";
}

/** @type {(what: string, wanted: string, value: unknown) => TypeError} */
export const wrongType = (what, wanted, value) => new TypeError(`${what} must be ${wanted}, but is ${describe(value)}`);

/** @type {(what: string, wanted: string, value: unknown) => RangeError} */
const outOfRange = (what, wanted, value) => new RangeError(`${what} must be ${wanted}, but is ${describe(value)}`);

/** @type {(value: unknown, what: string) => number} */
export function number(value, what) {
    if (typeof value !== "number") throw wrongType(what, "a number", value);
    if (Number.isNaN(value)) throw outOfRange(what, "a number", value);
    return value;
}

/** @type {(value: unknown, what: string) => number} */
export function finite(value, what) {
    if (!Number.isFinite(number(value, what))) throw outOfRange(what, "finite", value);
    return /** @type {number} */ (value);
}

/** @type {(value: unknown, what: string, lowest?: number, highest?: number) => number} */
export function whole(value, what, lowest = -(2 ** 31), highest = 2 ** 31 - 1) {
    const given = number(value, what);
    if (!Number.isInteger(given)) throw outOfRange(what, "a whole number", value);
    if (given < lowest || given > highest) throw outOfRange(what, `${lowest} to ${highest}`, value);
    return given;
}

/** @type {(value: unknown, what: string) => number} */
export const size = (value, what) => whole(value, what, 0, 2 ** 32 - 1);

/** @type {(value: unknown, what: string) => number} */
export function flag(value, what) {
    if (typeof value !== "boolean") throw wrongType(what, "true or false", value);
    return value ? 1 : 0;
}

/** @type {(value: unknown, what: string) => string} */
export function text(value, what) {
    if (typeof value !== "string") throw wrongType(what, "a string", value);
    // C would end the text at the first, and UTF-8 cannot hold the second.
    if (/[\0\p{Surrogate}]/u.test(value)) throw outOfRange(what, "free of NULs and lone surrogates", value);
    return value;
}

/** @type {(value: unknown, what: string, words: readonly string[]) => number} */
export function choice(value, what, words) {
    const index = words.indexOf(text(value, what));
    if (index < 0) throw outOfRange(what, `one of ${words.join(", ")}`, value);
    return index;
}

/** @type {(value: unknown, what: string) => readonly unknown[]} */
export function array(value, what) {
    if (!Array.isArray(value)) throw wrongType(what, "an array", value);
    return value;
}

/**
 * A plain object, which has no other keys than `keys` if those are given.
 * @type {(value: unknown, what: string, keys?: readonly string[]) => Record<string, unknown>}
 */
export function record(value, what, keys) {
    if (Object.prototype.toString.call(value) !== "[object Object]") throw wrongType(what, "a plain object", value);
    const given = /** @type {Record<string, unknown>} */ (value);
    if (!keys) return given;
    // An instance, such as a Conditions in place of {conditions}, would pass for having no keys at all.
    const prototype = Object.getPrototypeOf(given);
    if (prototype && Object.getPrototypeOf(prototype)) throw wrongType(what, "a plain object", value);
    const unknown = Object.keys(given).find((key) => !keys.includes(key));
    if (unknown === undefined) return given;
    throw new TypeError(`${what} has the unknown key ${describe(unknown)}; it takes ${keys.join(", ")}`);
}

/** @type {<T>(value: unknown, what: string, kind: Function & {prototype: T}, wanted: string) => T} */
export function instance(value, what, kind, wanted) {
    if (!(value instanceof kind)) throw wrongType(what, wanted, value);
    return /** @type {never} */ (value);
}
