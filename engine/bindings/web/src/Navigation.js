import { CairnError } from "./CairnError.js";
import { Navigator } from "./Navigator.js";
import { Resource } from "./Resource.js";
import { readSurfaces } from "./wasm/answers.js";
import { Bake } from "./wasm/Bake.js";
import { ask, askOnce, value } from "./wasm/calls.js";
import * as check from "./wasm/checks.js";
import { receive } from "./wasm/files.js";
import { gridOf } from "./wasm/grid.js";
import { wasm } from "./wasm/instance.js";
import { putText, text } from "./wasm/layout.js";
import { locate, putLocation } from "./wasm/locations.js";
import { allOf, oneOf } from "./wasm/objects.js";
import { result } from "./wasm/structs.js";

/**
 * @import * as Cairn from "./types.js"
 * @import { Level } from "./Level.js"
 */

/** A baked level. One that a Level gave follows its edits. */
export class Navigation extends Resource {
    #bake;
    #level;
    #outdated = false;
    /** @type {Map<string, Navigator>} */
    #navigators = new Map();

    /**
     * Reads a `.cairnnav`, or reads and bakes a `.cairn`.
     * @param {Cairn.FileData} file
     * @param {string} [name] for error messages
     */
    static async load(file, name) {
        const put = await receive(file, name);
        return new Navigation(new Bake((out) => wasm.cairn_navigation_load(...put(), out)));
    }

    /**
     * @internal
     * @param {Bake} bake
     * @param {Level} [level]
     */
    constructor(bake, level) {
        super(() => this.#bake.free());
        if (!(bake instanceof Bake)) throw new TypeError("a Navigation comes from await Navigation.load(bytes)");
        this.#bake = bake;
        this.#level = level;
    }

    /**
     * Finishes the search tables now, as behind a loading screen. Searches otherwise build them as they go.
     * @param {number} [memoryBytes] the most that one agent's tables may take; 0 turns them off
     * @returns {this}
     */
    withSearchTables(memoryBytes = 2 ** 30) {
        const [bake, budget] = [this.current, check.size(memoryBytes, "memoryBytes")];
        this.#level?.keepTables(budget);
        this.#use(this.#level?.newBake()
            ?? new Bake((out) => wasm.cairn_navigation_with_tables(bake.address, budget, out)));
        return this;
    }

    /**
     * What answers for one agent. A name always gives the same object, which needs no disposing of.
     * @param {string} [agent] the first, if none is named
     */
    navigator(agent = "") {
        const name = check.text(agent, "the agent") || this.agents[0];
        this.current.navigator(name);
        let navigator = this.#navigators.get(name);
        if (!navigator) this.#navigators.set(name, (navigator = new Navigator(this, name)));
        return navigator;
    }

    /** @returns {Cairn.Shape} */
    get shape() { return this.#grid.shape; }
    /** In cells. */
    get width() { return this.#grid.width; }
    /** In cells. */
    get height() { return this.#grid.height; }
    /** Equal for two exports of the same level with the same options. */
    get hash() { return value(text, (out) => wasm.cairn_navigation_hash(this.current.address, out)); }

    /** @returns {string[]} */
    get agents() { return allOf(this.current, "agent").map(({ name }) => name); }
    /** @returns {string[]} */
    get layers() { return allOf(this.current, "layer").map(({ name }) => name); }
    /** @returns {readonly Cairn.Route[]} */
    get routes() { return allOf(this.current, "route"); }
    /** @returns {readonly Cairn.Marker[]} */
    get markers() { return allOf(this.current, "marker"); }
    /** @returns {readonly Cairn.Link[]} */
    get links() { return allOf(this.current, "link"); }
    /** @returns {readonly Cairn.Check[]} */
    get checks() { return allOf(this.current, "check"); }
    /** @returns {readonly Cairn.Area[]} */
    get areas() { return allOf(this.current, "area"); }
    /** @returns {Cairn.Properties} the level's own */
    get properties() { return allOf(this.current, "level")[0].properties; }

    /** @param {string} name @returns {Cairn.Route} */
    route(name) { return oneOf(this.current, "route", name); }
    /** @param {string} name @returns {Cairn.Marker} */
    marker(name) { return oneOf(this.current, "marker", name); }
    /** @param {string} name @returns {Cairn.Link} */
    link(name) { return oneOf(this.current, "link", name); }
    /** @param {string} name @returns {Cairn.Check} */
    check(name) { return oneOf(this.current, "check", name); }
    /** @param {string} name @returns {Cairn.Area} */
    area(name) { return oneOf(this.current, "area", name); }
    /** @param {string} name @returns {Cairn.Properties} */
    layerProperties(name) { return oneOf(this.current, "layer", name).properties; }

    /**
     * Turns a place into a position or back, also off the map and over an empty column.
     * @param {Cairn.Location} at
     * @returns {Cairn.Point}
     */
    locate(at) {
        const { x, y, z, position } = locate(at, "the location", this);
        return { place: [x, y, z], position };
    }

    /**
     * The areas that hold the surface there.
     * @param {Cairn.Location} at
     * @returns {Cairn.Area[]}
     */
    areasAt(at) {
        const [bake, areas] = [this.current, this.areas];
        return ask((answer) => result.get(answer, "indices").map((index) => areas[index]),
            (answer) => wasm.cairn_areas_at(bake.address, putLocation(at, "the location", this), answer));
    }

    /**
     * @param {string} area
     * @returns {Cairn.Surfaces}
     */
    areaSurfaces(area) {
        const { address } = this.current;
        return askOnce(readSurfaces, (answer) => wasm.cairn_area_surfaces(address, putText(area, "the area"), answer));
    }

    /** @internal */
    get current() {
        if (this.disposed) throw new CairnError("disposed", "the navigation has been disposed of");
        if (this.#outdated && this.#level) this.#use(this.#level.newBake());
        return this.#bake;
    }

    /** @internal */
    get disposed() {
        return this.#bake.freed;
    }

    /** @internal */
    outdate() {
        this.#outdated = true;
    }

    /** @param {Bake} bake */
    #use(bake) {
        this.#bake.free();
        this.#bake = bake;
        this.#outdated = false;
    }

    get #grid() {
        return this.current.remember("grid", ({ address }) =>
            gridOf((...out) => wasm.cairn_navigation_grid(address, ...out)));
    }
}
