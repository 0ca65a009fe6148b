// Memory for the arguments of a call.
import { CairnError } from "../CairnError.js";
import { heap, view, wasm } from "./instance.js";

const BLOCK_SIZE = 16384;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

let block = 0;
let used = 0;
/** @type {number[]} what did not fit in the block */
const large = [];

/** @param {number} size */
export function allocate(size) {
    const address = size < 2 ** 32 ? wasm.malloc(size) >>> 0 : 0;
    if (!address) throw new CairnError("memory", "there is not enough memory");
    return address;
}

/**
 * Runs `work`, and then takes back what it borrowed.
 * @template T
 * @param {() => T} work
 */
export function scoped(work) {
    const usedBefore = used;
    const largeBefore = large.length;
    try {
        return work();
    } finally {
        used = usedBefore;
        while (large.length > largeBefore) wasm.free(large.pop() ?? 0);
    }
}

/**
 * Zeroed bytes that last until the end of `scoped`.
 * @param {number} size
 */
export function borrow(size) {
    const rounded = Math.ceil(size / 8) * 8;
    let address = (block ||= allocate(BLOCK_SIZE)) + used;
    if (used + rounded <= BLOCK_SIZE) used += rounded;
    else large.push((address = allocate(rounded)));
    heap.fill(0, address, address + size);
    return address;
}

/**
 * A borrowed copy, with a zero after it.
 * @param {Uint8Array} bytes
 */
export function putBytes(bytes) {
    const address = borrow(bytes.length + 1);
    heap.set(bytes, address);
    return address;
}

/** @param {string} text */
export const encode = (text) => encoder.encode(text);

/** @param {number} address */
export function textAt(address) {
    return heap[address] ? decoder.decode(heap.subarray(address, heap.indexOf(0, address))) : "";
}

/** @param {number} address */
export const pointerAt = (address) => view.getUint32(address, true);
