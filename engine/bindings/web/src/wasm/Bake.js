import { pointer } from "./calls.js";
import { wrongType } from "./checks.js";
import { Handle } from "./Handle.js";
import { wasm } from "./instance.js";
import { putText } from "./layout.js";

/** One `cairn_navigation`, with all that has been taken from it. A Navigation may go through many. */
export class Bake extends Handle {
    /** @type {Map<string, Handle>} */
    #navigators = new Map();
    /** @type {Map<string, unknown>} */
    #known = new Map();

    /** @param {(out: number) => number} make */
    constructor(make) {
        super("the navigation", pointer(make));
    }

    /** @param {string} agent */
    navigator(agent) {
        let handle = this.#navigators.get(agent);
        if (!handle) {
            const address = pointer((out) => wasm.cairn_navigator_new(this.address, putText(agent, "the agent"), out));
            this.#navigators.set(agent, (handle = new Handle("the navigation", address)));
        }
        return handle.address;
    }

    /**
     * @template T
     * @param {string} key
     * @param {(bake: Bake) => T} find
     */
    remember(key, find) {
        if (!this.#known.has(key)) this.#known.set(key, find(this));
        return /** @type {T} */ (this.#known.get(key));
    }

    /** @override */
    free() {
        for (const navigator of this.#navigators.values()) navigator.free();
        this.#known.clear();
        super.free();
    }
}

/** @param {{current: Bake}} navigation */
export function bakeOf(navigation) {
    const bake = navigation?.current;
    if (!(bake instanceof Bake)) throw wrongType("the navigation", "a Navigation", navigation);
    return bake;
}
