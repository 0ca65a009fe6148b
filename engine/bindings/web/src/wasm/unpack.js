import { CairnError } from "../CairnError.js";
import { engineSize, packedEngine, unpacker } from "./binary.js";

/** @param {string} base64 */
function bytesOf(base64) {
    const characters = atob(base64);
    const bytes = new Uint8Array(characters.length);
    for (let index = 0; index < bytes.length; ++index) bytes[index] = characters.charCodeAt(index);
    return bytes;
}

/** The bytes of the engine's module. */
export async function unpackEngine() {
    const imports = { env: { emscripten_notify_memory_growth() {} } };
    const { exports } = (await WebAssembly.instantiate(bytesOf(unpacker), imports)).instance;
    const { _initialize, take, unpack } = /** @type {Record<string, (...args: number[]) => number>} */ (exports);
    const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    _initialize();
    const packed = bytesOf(packedEngine);
    const from = take(packed.length);
    new Uint8Array(memory.buffer).set(packed, from);
    const to = unpack(from, packed.length, engineSize);
    if (!to) throw new CairnError("file", "cairn-nav's own binary.js is damaged");
    return new Uint8Array(memory.buffer, to, engineSize);
}
