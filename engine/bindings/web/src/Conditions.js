import { Resource } from "./Resource.js";
import { readPoints } from "./wasm/answers.js";
import { bakeOf } from "./wasm/Bake.js";
import { askOnce, pointer, run, value } from "./wasm/calls.js";
import * as check from "./wasm/checks.js";
import { Handle } from "./wasm/Handle.js";
import { wasm } from "./wasm/instance.js";
import { bool, double, struct } from "./wasm/layout.js";
import { putLocation } from "./wasm/locations.js";
import { encode, putBytes } from "./wasm/memory.js";
import { result } from "./wasm/structs.js";

/**
 * @import { Navigation } from "./Navigation.js"
 * @import { Location, SurfaceCondition } from "./types.js"
 */

const state = struct({ closed: bool, halt: bool, extra: double });

/**
 * What changes every frame: other units, zones of control and danger. Keep one, change it in place, and pass it with
 * each query. It serves every agent, and follows a level's edits.
 */
export class Conditions extends Resource {
    #handle;
    #navigation;
    #bake;

    /**
     * @param {Navigation} navigation
     * @param {string} [saved] what `text` gave
     */
    constructor(navigation, saved) {
        super(() => this.#handle.free());
        this.#navigation = navigation;
        const bake = (this.#bake = bakeOf(navigation));
        const bytes = saved === undefined ? null : encode(check.text(saved, "the saved conditions"));
        const address = pointer((out) => bytes
            ? wasm.cairn_conditions_load(bake.address, putBytes(bytes), bytes.length, 0, out)
            : wasm.cairn_conditions_new(bake.address, out));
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

    /**
     * Every surface on which anything is set, by y, then x, then z.
     * @returns {SurfaceCondition[]}
     */
    list() {
        const points = askOnce(readPoints, (out) => wasm.cairn_conditions_list(this.address, out));
        return points.map((point) => ({ ...point, ...this.at(point.place) }));
    }

    /**
     * The same as JSON, for a saved game or for `cairn path --conditions`.
     * @returns {string}
     */
    text() {
        return askOnce((answer) => result.get(answer, "text"), (out) => wasm.cairn_conditions_text(this.address, out));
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
