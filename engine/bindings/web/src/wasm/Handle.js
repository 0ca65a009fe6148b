import { CairnError } from "../CairnError.js";
import { wasm } from "./instance.js";

/** @type {FinalizationRegistry<number>} */
const forgotten = new FinalizationRegistry((address) => wasm.cairn_free(address));

/** Owns one of the C interface's handles, and frees it when it is collected if nobody did before. */
export class Handle {
    #address = 0;
    #noun;

    /**
     * @param {string} noun
     * @param {number} address
     */
    constructor(noun, address) {
        this.#noun = noun;
        this.#hold(address);
    }

    get address() {
        if (!this.#address) throw new CairnError("disposed", `${this.#noun} has been disposed of`);
        return this.#address;
    }

    get freed() {
        return !this.#address;
    }

    /** @param {number} address */
    replace(address) {
        this.free();
        this.#hold(address);
    }

    free() {
        forgotten.unregister(this);
        wasm.cairn_free(this.#address);
        this.#address = 0;
    }

    /** @param {number} address */
    #hold(address) {
        this.#address = address;
        forgotten.register(this, address, this);
    }
}
