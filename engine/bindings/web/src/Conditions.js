import { Resource } from "./Resource.js";
import { Bake } from "./wasm/Bake.js";
import { pointer, run, value } from "./wasm/calls.js";
import * as check from "./wasm/checks.js";
import { Handle } from "./wasm/Handle.js";
import { wasm } from "./wasm/instance.js";
import { bool, double, struct } from "./wasm/layout.js";
import { putLocation } from "./wasm/locations.js";

/**
 * @import { Navigation } from "./Navigation.js"
 * @import { Location } from "./types.js"
 */

const state = struct({ closed: bool, halt: bool, extra: double });

/** @param {Navigation} navigation */
function bakeOf(navigation) {
    const bake = navigation?.current;
    if (!(bake instanceof Bake)) throw check.wrongType("the navigation", "a Navigation", navigation);
    return bake;
}

/**
 * What changes every frame: other units, zones of control and danger. Keep one, change it in place, and pass it with
 * each query. It serves every agent, and follows a level's edits.
 */
export class Conditions extends Resource {
    #handle;
    #navigation;
    #bake;

    /** @param {Navigation} navigation */
    constructor(navigation) {
        super(() => this.#handle.free());
        this.#navigation = navigation;
        const bake = (this.#bake = bakeOf(navigation));
        const address = pointer((out) => wasm.cairn_conditions_new(bake.address, out));
        this.#handle = new Handle("the set of conditions", address);
    }

    /**
     * Units walk round a closed surface. A unit's own is never in its way.
     * @param {Location} at
     */
    setClosed(at, closed = true) {
        run(() => wasm.cairn_conditions_set_closed(this.address, this.#put(at), check.flag(closed, "closed")));
    }

    /**
     * A halt may be entered, but not passed.
     * @param {Location} at
     */
    setHalt(at, halt = true) {
        run(() => wasm.cairn_conditions_set_halt(this.address, this.#put(at), check.flag(halt, "halt")));
    }

    /**
     * @param {Location} at
     * @param {number} cost added to each move that ends there
     */
    setExtra(at, cost) {
        run(() => wasm.cairn_conditions_set_extra(this.address, this.#put(at), check.number(cost, "the cost")));
    }

    /**
     * @param {Location} at
     * @returns {{closed: boolean, halt: boolean, extra: number}}
     */
    at(at) {
        const { halt, extra } = state.offsets;
        return value(state, (out) =>
            wasm.cairn_conditions_at(this.address, this.#put(at), out, out + halt, out + extra));
    }

    clear() {
        run(() => wasm.cairn_conditions_clear(this.address));
    }

    /**
     * Moves to another navigation of the same level, such as one that was loaded again.
     * @param {Navigation} navigation
     */
    follow(navigation) {
        const bake = bakeOf(navigation);
        run(() => wasm.cairn_conditions_follow(this.#handle.address, bake.address));
        [this.#navigation, this.#bake] = [navigation, bake];
    }

    /** @internal */
    get address() {
        if (this.#navigation.current !== this.#bake) this.follow(this.#navigation);
        return this.#handle.address;
    }

    /** @param {Location} at */
    #put(at) {
        return putLocation(at, "the location", this.#navigation);
    }
}
