// The one WebAssembly instance of this thread.
import binary from "./binary.js";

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

const NOT_SUPPORTED = 52;

function renewViews() {
    view = new DataView(memory.buffer);
    heap = new Uint8Array(memory.buffer);
}

/** All that the engine asks of a system. */
const system = {
    emscripten_notify_memory_growth: renewViews,
    /** @type {(clock: number, precision: bigint, out: number) => number} */
    clock_time_get(clock, _precision, out) {
        const milliseconds = clock === 0 ? Date.now() : performance.now();
        view.setBigUint64(out >>> 0, BigInt(Math.round(milliseconds * 1e6)), true);
        return 0;
    },
    /** @type {(count: number, size: number) => number} */
    environ_sizes_get(count, size) {
        view.setUint32(count >>> 0, 0, true);
        view.setUint32(size >>> 0, 0, true);
        return 0;
    },
    environ_get: () => 0,
};

async function instantiate() {
    const packed = Uint8Array.from(atob(binary), (character) => character.charCodeAt(0));
    const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
    const module = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
    /** @type {WebAssembly.Imports} */
    const imports = {};
    // The C library also names calls on files, which nothing here reaches.
    for (const { module: group, name } of WebAssembly.Module.imports(module))
        (imports[group] ??= {})[name] = Reflect.get(system, name) ?? (() => NOT_SUPPORTED);
    const { exports } = await WebAssembly.instantiate(module, imports);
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
