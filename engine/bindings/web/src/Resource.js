/// <reference lib="esnext.disposable" preserve="true" />

/** Something that holds some of the engine's memory. */
export class Resource {
    #free;

    /**
     * @protected
     * @param {() => void} free
     */
    constructor(free) {
        this.#free = free;
    }

    /** Frees that memory now, instead of when this is garbage collected. A second call does nothing. */
    dispose() {
        this.#free();
    }

    /** For `using`. */
    [Symbol.dispose]() {
        this.#free();
    }
}
