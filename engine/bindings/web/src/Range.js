import { putOptions } from "./queryOptions.js";
import { Resource } from "./Resource.js";
import { readPath, readReach } from "./wasm/answers.js";
import { ask, newResult, run } from "./wasm/calls.js";
import { Handle } from "./wasm/Handle.js";
import { wasm } from "./wasm/instance.js";

/**
 * @import * as Cairn from "./types.js"
 * @import { Navigator } from "./Navigator.js"
 */

/** Where an agent can go within a cost, and how. */
export class Range extends Resource {
    #handle = new Handle("the range", newResult());
    #navigator;
    #reach;

    /**
     * @internal
     * @param {Navigator} navigator
     * @param {(result: number) => number} fill
     */
    constructor(navigator, fill) {
        super(() => this.#handle.free());
        this.#navigator = navigator;
        try {
            this.#reach = this.#refill(fill);
        } catch (error) {
            this.dispose();
            throw error;
        }
    }

    get status() { return this.#reach.status; }
    /** @returns {Cairn.Spot[]} the cheapest first */
    get points() { return this.#reach.points; }
    /** @returns {Cairn.Vector[]} */
    get positions() { return this.#reach.positions; }
    get costs() { return this.#reach.costs; }

    /**
     * The path to one of the points that `findPath` gives.
     * @param {Cairn.Location} to
     * @param {{smooth?: boolean}} [options]
     * @returns {Cairn.Path}
     */
    pathTo(to, options) {
        return ask(readPath, (out) => wasm.cairn_range_path(
            this.#handle.address, this.#navigator.put(to, "to"), putOptions(options, ["smooth"]), out));
    }

    /**
     * Searches again, in the same memory.
     * @param {Cairn.Location} from
     * @param {number} maxCost
     * @param {Cairn.RangeOptions} [options]
     * @returns {this}
     */
    update(from, maxCost, options) {
        this.#reach = this.#refill((out) => this.#navigator.searchRange(from, maxCost, options, out));
        return this;
    }

    /** @param {(result: number) => number} fill */
    #refill(fill) {
        run(() => fill(this.#handle.address));
        return readReach(this.#handle.address);
    }
}
