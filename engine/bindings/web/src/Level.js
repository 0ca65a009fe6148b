import { Navigation } from "./Navigation.js";
import { Resource } from "./Resource.js";
import { Bake } from "./wasm/Bake.js";
import { askOnce, pointer, run } from "./wasm/calls.js";
import * as check from "./wasm/checks.js";
import { receive } from "./wasm/files.js";
import { gridOf } from "./wasm/grid.js";
import { Handle } from "./wasm/Handle.js";
import { start, wasm } from "./wasm/instance.js";
import { intAt, put, putAll, putText, text } from "./wasm/layout.js";
import { cellOf, putLocation, putLocations } from "./wasm/locations.js";
import { borrow, scoped } from "./wasm/memory.js";
import { listProperties, propertiesOf } from "./wasm/properties.js";
import { putBox, putScene } from "./wasm/scenes.js";
import * as c from "./wasm/structs.js";
import { barrierFields, putAgent, putSpans, spanOf } from "./wasm/terrain.js";

/**
 * @import * as Cairn from "./types.js"
 * @import { Holder, Place } from "./types.js"
 */

const OBJECT_KEYS = {
    route: ["agent", "loop", "rounded", "tolerance", "heightTolerance", "smoothing"],
    marker: ["kind"],
    link: ["cost", "oneWay", "agents"],
    check: ["agent", "reachable", "maxCost"],
    area: ["kind"],
};

/** A level that can be edited. Each `set` with a name replaces what has that name, or adds it. */
export class Level extends Resource {
    #handle;
    #grid;
    /** @type {Navigation | undefined} */
    #navigation;

    /**
     * Reads a `.cairn`. What there is no call for is kept, and written again by `text`.
     * @param {Cairn.FileData} file
     * @param {string} [name] for error messages
     */
    static async load(file, name) {
        const putFile = await receive(file, name);
        return new Level((out) => wasm.cairn_level_load(...putFile(), out));
    }

    /**
     * Plain ground, with one agent.
     * @param {Cairn.Shape} shape @param {number} width @param {number} height
     */
    static async create(shape, width, height, agent = "agent") {
        await start();
        return new Level((out) => wasm.cairn_level_new(check.choice(shape, "the shape", c.SHAPE_WORDS),
            check.whole(width, "the width"), check.whole(height, "the height"), putText(agent, "the agent"), out));
    }

    /**
     * The level of a game's own meshes or tiles, in its coordinates, with one agent.
     * @param {readonly Cairn.ScenePart[]} parts @param {Cairn.SceneSettings} [settings]
     */
    static async fromScene(parts, settings = {}) {
        await start();
        return new Level((out) => wasm.cairn_level_from_scene(...putScene(parts, settings), out));
    }

    /** @internal @param {(out: number) => number} make */
    constructor(make) {
        super(() => {
            this.#handle.free();
            this.#navigation?.dispose();
        });
        if (typeof make !== "function") throw new TypeError("a Level comes from await Level.load or Level.create");
        this.#handle = new Handle("the level", pointer(make));
        this.#grid = this.#readGrid();
    }

    /** @returns {Cairn.Shape} */
    get shape() {
        return this.#grid.shape;
    }

    get width() {
        return this.#grid.width;
    }

    get height() {
        return this.#grid.height;
    }

    /**
     * Brings in the scene's changes, and keeps all other work. The level grows if need be.
     * @param {readonly Cairn.ScenePart[]} parts @param {Cairn.SceneSettings} [settings]
     * @param {Cairn.Box} [changed] if it holds all the changes, only the cells there are worked out
     * @returns {number} the conflicts, in which the level's side was kept
     */
    updateScene(parts, settings = {}, changed = undefined) {
        return scoped(() => {
            const out = borrow(4);
            this.#edit((level) =>
                wasm.cairn_level_update_scene(level, ...putScene(parts, settings), putBox(changed), out));
            this.#grid = this.#readGrid();
            return intAt(out);
        });
    }

    /**
     * The level's navigation: always the same object, which follows the edits. Its next query bakes what has changed;
     * this call does so now.
     */
    bake() {
        if (!this.#navigation || this.#navigation.disposed) this.#navigation = new Navigation(this.newBake(), this);
        void this.#navigation.current;
        return this.#navigation;
    }

    /**
     * Short for `bake().navigator(agent)`.
     * @param {string} [agent]
     */
    navigator(agent) {
        return this.bake().navigator(agent);
    }

    /**
     * Makes every bake finish its search tables, which searches otherwise do as they go. 0 turns them off.
     * @param {number} [memoryBytes]
     * @returns {this}
     */
    withSearchTables(memoryBytes) {
        this.bake().withSearchTables(memoryBytes);
        return this;
    }

    /** An independent level, such as a snapshot to go back to. It shares its cells until they change. */
    copy() {
        return new Level((out) => wasm.cairn_level_copy(this.#handle.address, out));
    }

    /**
     * What `cairn check` would say, the worst first. After a change it surveys the whole map.
     * @returns {Cairn.Problem[]}
     */
    problems() {
        return this.#ask("problems", (level, out) => wasm.cairn_level_problems(level, out))
            .map(({ x, y, z, ...problem }) => ({ ...problem, place: [x, y, z] }));
    }

    /** @returns {string} the content of a `.cairn` file */
    text() {
        return this.#ask("text", (level, out) => wasm.cairn_level_text(level, out));
    }

    /** @param {Cairn.GridSettings} settings what is left out gets its default */
    setGrid(settings) {
        check.record(settings, "settings", c.gridSettings.settingKeys);
        this.#edit((level) => wasm.cairn_level_set_grid(
            level, c.gridSettings.overDefaults(settings, "settings")));
    }

    /** @param {Cairn.WorldSettings} settings what is left out gets its default */
    setWorld(settings) {
        check.record(settings, "settings", ["axes", "scale", "origin"]);
        const { axes = "cairn", scale = 1, origin = {} } = settings;
        check.record(origin, "settings.origin", ["x", "y", "z"]);
        this.#edit((level) => wasm.cairn_level_set_world(level, check.choice(axes, "settings.axes", c.AXES_WORDS),
            check.number(scale, "settings.scale"), put(c.vector, origin, "settings.origin")));
    }

    /** @param {number} radius in cells @param {number} [edge] the penalty beside walls and ledges */
    setBlur(radius, edge = 0) {
        this.#edit((level) => wasm.cairn_level_set_blur(
            level, check.whole(radius, "the radius"), check.number(edge, "the edge's penalty")));
    }

    /** @param {string} name @param {Cairn.LayerSettings} [settings] */
    setLayer(name, settings = {}) {
        check.record(settings, "settings", c.layerSettings.settingKeys);
        this.#edit((level) => wasm.cairn_level_set_layer(
            level, named(name), c.layerSettings.overDefaults(settings, "settings")));
    }

    /** @param {string} name @param {Cairn.AgentSettings} [settings] */
    setAgent(name, settings = {}) {
        this.#edit((level) => wasm.cairn_level_set_agent(level, named(name), ...putAgent(settings)));
    }

    /** @param {Place} cell @returns {Cairn.Span[]} from the lowest up */
    column(cell) {
        return this.#ask("spans", (level, out) => wasm.cairn_level_column(level, ...cellOf(cell, "the cell"), out))
            .map(spanOf);
    }

    /** @param {Place} cell @param {readonly Cairn.NewSpan[]} spans from the lowest up; none leaves a hole */
    setColumn(cell, spans) {
        this.#edit((level) => wasm.cairn_level_set_column(level, ...cellOf(cell, "the cell"), ...putSpans(spans)));
    }

    /** @param {Place} at @param {string} layer */
    paint(at, layer) {
        this.#edit((level) => wasm.cairn_level_paint(level, place(at), putText(layer, "the layer")));
    }

    /** @param {Place} at @param {string} layer */
    erase(at, layer) {
        this.#edit((level) => wasm.cairn_level_erase(level, place(at), putText(layer, "the layer")));
    }

    /** @param {Place} at @param {Cairn.NewBarrier} barrier */
    setBarrier(at, barrier) {
        const fields = barrierFields(barrier, "barrier");
        this.#edit((level) => wasm.cairn_level_set_barrier(level, place(at), put(c.barrier, fields, "barrier")));
    }

    /** @param {Place} at @param {Place} towards @param {string} [layer] without one, all on that side */
    removeBarrier(at, towards, layer) {
        const [towardsX, towardsY] = cellOf(towards, "towards");
        this.#edit((level) => wasm.cairn_level_remove_barrier(
            level, place(at), put(c.barrier, { layer, towardsX, towardsY }, "barrier")));
    }

    /** @param {string} name @param {readonly Place[]} points @param {Cairn.RouteSettings} [settings] */
    setRoute(name, points, settings) {
        this.#setObject("route", name, points, settings);
    }

    /** @param {string} name @param {Place} at @param {{kind?: string}} [settings] */
    setMarker(name, at, settings) {
        this.#setObject("marker", name, [at], settings);
    }

    /** @param {string} name @param {Place} from @param {Place} to @param {Cairn.LinkSettings} [settings] */
    setLink(name, from, to, settings) {
        this.#setObject("link", name, [from, to], settings);
    }

    /** @param {string} name @param {Place} from @param {Place} to @param {Cairn.CheckSettings} [settings] */
    setCheck(name, from, to, settings) {
        this.#setObject("check", name, [from, to], settings);
    }

    /** @param {string} name @param {readonly Place[]} cells @param {{kind?: string}} [settings] */
    setArea(name, cells, settings) {
        this.#setObject("area", name, cells, settings);
    }

    /**
     * False if nothing has that name.
     * @param {Cairn.ObjectHolder} holder @param {string} name
     */
    remove(holder, name) {
        check.choice(holder, "the holder", Object.keys(OBJECT_KEYS));
        return this.#remove((level, out) => wasm.cairn_level_remove_object(level, ...held(holder, name), out));
    }

    /** @param {string} route @param {number} point an index into its points @param {Cairn.StopSettings} [settings] */
    setStop(route, point, settings = {}) {
        check.record(settings, "settings", ["wait", "facing", "properties"]);
        const { wait, facing = null, properties = {} } = settings;
        const fields = { point: check.whole(point, "the point"), wait, facing, properties: listProperties(properties) };
        this.#edit((level) => wasm.cairn_level_set_stop(level, named(route), put(c.stop, fields, "settings")));
    }

    /**
     * False if there is none at that point.
     * @param {string} route @param {number} point
     */
    removeStop(route, point) {
        return this.#remove((level, out) =>
            wasm.cairn_level_remove_stop(level, named(route), check.whole(point, "the point"), out));
    }

    /** @param {string} marker @param {number | null} degrees clockwise from the map's +x */
    setFacing(marker, degrees) {
        const facing = degrees === null ? NaN : check.number(degrees, "the facing");
        this.#edit((level) => wasm.cairn_level_set_facing(level, named(marker), facing));
    }

    /** @param {string} marker @param {string | null} layer what it is the key to */
    setOpens(marker, layer) {
        this.#edit((level) =>
            wasm.cairn_level_set_opens(level, named(marker), layer === null ? 0 : putText(layer, "the layer")));
    }

    /** @param {string} checkName @param {readonly string[]} layers those that are shut for that check */
    setClosed(checkName, layers) {
        this.#edit((level) => wasm.cairn_level_set_closed(level, named(checkName), ...putAll(text, layers, "layers")));
    }

    /** @param {Holder} [holder] @param {string} [name] @returns {Cairn.Properties} */
    properties(holder = "level", name = "") {
        return propertiesOf(this.#about("properties", holder, name));
    }

    /**
     * Replaces them all.
     * @param {Holder} holder @param {string} name ignored for the level @param {Cairn.Properties} properties
     */
    setProperties(holder, name, properties) {
        const listed = listProperties(properties, this.#about("properties", holder, name));
        this.#edit((level) =>
            wasm.cairn_level_set_properties(level, ...held(holder, name), ...putAll(c.property, listed, "properties")));
    }

    /** @param {Cairn.ObjectHolder} holder @param {string} name @returns {string} what survives a rename */
    id(holder, name) {
        return this.#about("text", holder, name);
    }

    /** @internal */
    newBake() {
        return new Bake((out) => wasm.cairn_level_bake(this.#handle.address, out));
    }

    /** @internal @param {number} budget */
    keepTables(budget) {
        this.#edit((level) => wasm.cairn_level_keep_tables(level, budget));
    }

    #readGrid() {
        return gridOf((...out) => wasm.cairn_level_grid(this.#handle.address, ...out));
    }

    /** @param {(level: number) => number} call */
    #edit(call) {
        run(() => call(this.#handle.address));
        this.#navigation?.outdate();
    }

    /** @param {(level: number, out: number) => number} call */
    #remove(call) {
        return scoped(() => {
            const out = borrow(4);
            this.#edit((level) => call(level, out));
            return intAt(out) !== 0;
        });
    }

    /** @param {Cairn.ObjectHolder} holder @param {string} name @param {unknown} places @param {unknown} [settings] */
    #setObject(holder, name, places, settings = {}) {
        check.record(settings, "settings", OBJECT_KEYS[holder]);
        this.#edit((level) => wasm.cairn_level_set_object(
            level, ...held(holder, name), ...putLocations(places, "places", null),
            c.objectSettings.overDefaults(settings, "settings")));
    }

    /**
     * @template {keyof typeof c.result.offsets} Name
     * @param {Name} field @param {(level: number, out: number) => number} call
     */
    #ask(field, call) {
        return askOnce((answer) => c.result.get(answer, field), (out) => call(this.#handle.address, out));
    }

    /**
     * @template {"properties" | "text"} Name
     * @param {Name} field @param {Holder} holder @param {string} name
     */
    #about(field, holder, name) {
        return this.#ask(field, (level, out) => wasm.cairn_level_properties(level, ...held(holder, name), out));
    }
}

/** @param {unknown} name */
const named = (name) => putText(name, "the name");

/** @param {unknown} at */
const place = (at) => putLocation(at, "the place", null);

/** @param {unknown} holder @param {unknown} name */
const held = (holder, name) => [check.choice(holder, "the holder", c.HOLDER_WORDS), named(name)];
