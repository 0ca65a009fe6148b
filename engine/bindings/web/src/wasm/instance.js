// The one WebAssembly instance of this thread.
import { engine } from "./binary.js";

/**
 * The functions of cairn.h. The build exports those that these scripts name, so always spell a call out in full.
 * @type {Record<string, (...args: (number | bigint)[]) => number>}
 */
export let wasm;

// Growth replaces these two, so keep neither across a call.
/** @type {DataView} */
export let view;
/** @type {Uint8Array} */
export let heap;

/** @type {WebAssembly.Memory} */
let memory;
/** @type {Promise<void> | undefined} */
let starting;

function renewViews() {
    view = new DataView(memory.buffer);
    heap = new Uint8Array(memory.buffer);
}

/** @type {(clock: number, precision: bigint, out: number) => number} */
function readClock(_clock, _precision, out) {
    view.setBigUint64(out >>> 0, BigInt(Math.round(performance.now() * 1e6)), true);
    return 0;
}

function engineBytes() {
    const characters = atob(engine);
    const bytes = new Uint8Array(characters.length);
    for (let index = 0; index < bytes.length; ++index) bytes[index] = characters.charCodeAt(index);
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function instantiate() {
    const { instance: { exports } } = await WebAssembly.instantiate(await engineBytes(), {
        env: { emscripten_notify_memory_growth: renewViews },
        wasi_snapshot_preview1: { clock_time_get: readClock },
    });
    memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    wasm = /** @type {typeof wasm} */ (exports);
    renewViews();
    wasm._initialize();
}

export function start() {
    return (starting ??= instantiate());
}

/**
 * The engine's memory in bytes, which a browser's tools do not show. What is `reserved` never shrinks.
 * @returns {{used: number, reserved: number}}
 */
export function memoryUsage() {
    return wasm ? { used: wasm.cairn_heap_used() >>> 0, reserved: heap.length } : { used: 0, reserved: 0 };
}
