// How C lays values out in a 32-bit memory. Writing a value checks it, and borrows the memory that it points to.
import * as check from "./checks.js";
import { heap, view } from "./instance.js";
import { borrow, encode, pointerAt, putBytes, textAt } from "./memory.js";

/**
 * @template T
 * @typedef {object} Type
 * @property {number} size
 * @property {number} align
 * @property {(address: number, count: number) => T} read only a list uses the count
 * @property {(address: number, value: unknown, what: string) => number | void} write a list gives its count
 * @property {string} [counter] the field that holds a list's count
 */

/** @type {<T>(size: number, read: Type<T>["read"], write: Type<T>["write"]) => Type<T>} */
const scalar = (size, read, write) => ({ size, align: size, read, write });

// Functions, so that `view` is read only once the value has been worked out.
/** @type {(address: number, value: number) => void} */
export const setInt = (address, value) => view.setInt32(address, value, true);
/** @type {(address: number, value: number) => void} */
export const setDouble = (address, value) => view.setFloat64(address, value, true);
/** @param {number} address */
export const intAt = (address) => view.getInt32(address, true);
/** @param {number} address */
export const doubleAt = (address) => view.getFloat64(address, true);

/** @type {(value: unknown, what: string) => number} */
export const putText = (value, what) => putBytes(encode(check.text(value, what)));

export const int = scalar(4, intAt, (at, value, what) => setInt(at, check.whole(value, what)));
export const unsigned = scalar(4, pointerAt, (at, value, what) => setInt(at, check.size(value, what)));
export const double = scalar(8, doubleAt, (at, value, what) => setDouble(at, check.number(value, what)));
export const bool = scalar(4, (at) => intAt(at) !== 0, (at, value, what) => setInt(at, check.flag(value, what)));
export const text = scalar(4, (at) => textAt(pointerAt(at)), (at, value, what) => setInt(at, putText(value, what)));

export const long = scalar(
    8,
    (at) => view.getBigInt64(at, true),
    (at, value, what) => {
        const given = BigInt(/** @type {number | bigint} */ (value));
        if (BigInt.asIntN(64, given) !== given) throw new RangeError(`${what} must fit in 64 bits, but is ${given}`);
        view.setBigInt64(at, given, true);
    },
);

/** Null stands for `CAIRN_NONE`. */
export const optional = scalar(
    8,
    (at) => (Number.isNaN(doubleAt(at)) ? null : doubleAt(at)),
    (at, value, what) => setDouble(at, value === null ? NaN : check.number(value, what)),
);

/** @type {<Word extends string>(words: readonly Word[]) => Type<Word>} */
export const word = (words) =>
    scalar(4, (at) => words[intAt(at)], (at, value, what) => setInt(at, check.choice(value, what, words)));

/** @type {<T>(type: Type<T>, first: number, count: number) => T[]} */
export const readAll = (type, first, count) =>
    Array.from({ length: count }, (_, index) => type.read(first + index * type.size, 0));

/** @type {(type: Type<unknown>, values: unknown, what: string) => [address: number, count: number]} */
export function putAll(type, values, what) {
    const items = check.array(values, what);
    const count = items.length;
    const first = borrow(count * type.size);
    for (let index = 0; index < count; ++index)
        type.write(first + index * type.size, items[index], `${what}[${index}]`);
    return [first, count];
}

/** @type {(type: Type<unknown>, value: unknown, what: string) => number} */
export function put(type, value, what) {
    const address = borrow(type.size);
    type.write(address, value, what);
    return address;
}

/** @type {<T>(type: Type<T>, counter: string) => Type<T[]>} */
export const list = (type, counter) => ({
    size: 4,
    align: 4,
    counter,
    read: (at, count) => readAll(type, pointerAt(at), count),
    write(at, values, what) {
        const [first, count] = putAll(type, values, what);
        setInt(at, first);
        return count;
    },
});

/**
 * A struct, from its fields in their order. Writing one sets only the fields that are given.
 * @template {Record<string, Type<unknown>>} Fields
 * @param {Fields} fields
 * @param {{[Name in keyof Fields]?: unknown}} [defaults] of settings, which start with their size
 */
export function struct(fields, defaults) {
    /** @typedef {{[Name in keyof Fields]: ReturnType<Fields[Name]["read"]>}} Values */
    const offsets = /** @type {Record<keyof Fields, number>} */ ({});
    const names = /** @type {(keyof Fields & string)[]} */ (Object.keys(fields));
    const align = Math.max(...names.map((name) => fields[name].align));
    let end = 0;
    for (const name of names) {
        offsets[name] = Math.ceil(end / fields[name].align) * fields[name].align;
        end = offsets[name] + fields[name].size;
    }
    const size = Math.ceil(end / align) * align;

    /** @type {<Name extends keyof Fields>(address: number, name: Name) => Values[Name]} */
    const get = (address, name) => {
        const { read, counter } = fields[name];
        return /** @type {never} */ (read(address + offsets[name], counter ? intAt(address + offsets[counter]) : 0));
    };
    /** @type {(address: number, name: keyof Fields, value: unknown, what: string) => void} */
    const set = (address, name, value, what) => {
        const { write, counter } = fields[name];
        const count = write(address + offsets[name], value, what);
        if (counter) setInt(address + offsets[counter], count ?? 0);
    };
    /** @type {(address: number, values: unknown, what: string) => void} */
    const write = (address, values, what) => {
        const given = check.record(values, what);
        for (const name of names) if (given[name] !== undefined) set(address, name, given[name], `${what}.${name}`);
    };
    /** @param {number} address */
    const read = (address) => /** @type {Values} */ (Object.fromEntries(names.map((key) => [key, get(address, key)])));
    /** @type {Uint8Array | undefined} */
    let initial;
    /** @type {(values: unknown, what: string) => number} */
    const overDefaults = (values, what) => {
        const address = borrow(size);
        if (!initial) {
            write(address, { ...defaults, structSize: size }, what);
            initial = heap.slice(address, address + size);
        }
        heap.set(initial, address);
        write(address, values, what);
        return address;
    };
    return { size, align, offsets, settingKeys: names.slice(1), get, set, read, write, overDefaults };
}
