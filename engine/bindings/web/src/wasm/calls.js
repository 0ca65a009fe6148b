// The ways in which cairn.h answers. Each runs a call in a scope of its own, and throws if that fails.
import { CairnError } from "../CairnError.js";
import { wasm } from "./instance.js";
import { borrow, scoped, textAt } from "./memory.js";
import { unsigned } from "./layout.js";
import { ERROR_WORDS } from "./structs.js";

/** @import { Type } from "./layout.js" */

let sharedResult = 0;

/** @param {number} code what a call returned */
export function throwIfFailed(code) {
    const error = ERROR_WORDS[code];
    if (error === "ok") return;
    const message = textAt(wasm.cairn_error_message() >>> 0);
    throw error === "argument" ? new RangeError(message) : new CairnError(error, message);
}

/** @param {() => number} call */
export const run = (call) => throwIfFailed(scoped(call));

/** @type {<T>(type: Type<T>, call: (out: number) => number) => T} */
export const value = (type, call) =>
    scoped(() => {
        const out = borrow(type.size);
        run(() => call(out));
        return type.read(out, 0);
    });

/** @param {(out: number) => number} call */
export const pointer = (call) => value(unsigned, call);

export const newResult = () => pointer((out) => wasm.cairn_result_new(out));

/**
 * For a small answer, in the one result that all such calls share.
 * @type {<T>(read: (result: number) => T, call: (result: number) => number) => T}
 */
export function ask(read, call) {
    sharedResult ||= newResult();
    run(() => call(sharedResult));
    return read(sharedResult);
}

/**
 * For an answer that may be large or keep a bake alive, in a result that is freed at once.
 * @type {typeof ask}
 */
export function askOnce(read, call) {
    const result = newResult();
    try {
        run(() => call(result));
        return read(result);
    } finally {
        wasm.cairn_free(result);
    }
}
