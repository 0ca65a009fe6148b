import { CairnError } from "../CairnError.js";
import * as check from "./checks.js";
import { start } from "./instance.js";
import { putText } from "./layout.js";
import { encode, putBytes } from "./memory.js";

/** @type {(file: unknown) => Promise<Uint8Array>} */
async function bytesOf(file) {
    if (ArrayBuffer.isView(file)) return new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
    // Not instanceof, which fails for a buffer from another frame or a test runner's sandbox.
    if (Object.prototype.toString.call(file).endsWith("ArrayBuffer]"))
        return new Uint8Array(/** @type {ArrayBuffer} */ (file));
    if (typeof file === "string" && file.trimStart().startsWith("{")) return encode(file);
    if (file instanceof Response && !file.ok)
        throw new CairnError("file", `${file.url || "the file"}: the server answered ${file.status}`);
    if (file instanceof Response || file instanceof Blob) return new Uint8Array(await file.arrayBuffer());
    throw check.wrongType("the file", "its bytes, a Response, a Blob or the text of a level", file);
}

/**
 * Starts the engine, and gives a function that passes it the file.
 * @type {(file: unknown, name: unknown) => Promise<() => [bytes: number, size: number, name: number]>}
 */
export async function receive(file, name) {
    const [bytes] = await Promise.all([bytesOf(file), start()]);
    return () => [putBytes(bytes), bytes.length, name === undefined ? 0 : putText(name, "the file's name")];
}
