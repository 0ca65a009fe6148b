// Loads Cairn's JSON navigation file and finds paths in it, in a browser or Node.js. MIT licence.
//
//     const nav = new CairnNav(text);
//     const guard = nav.graph("guard");
//     const path = guard.findPath(guard.nodeAtWorld(here), guard.nodeAtWorld(there), ["gate"]);
//     if (path.status === "ok") follow(path.points, path.moves);

/** @typedef {{x: number, y: number, z: number}} Point A position in the game's axes and units. */
/** @typedef {{x: number, y: number, z: number}} Spot A cell of the grid, and a height in steps. */
/** @typedef {"walk" | "step" | "jump" | "drop" | "link" | "cross" | "leap"} Move */

/**
 * @typedef {Record<string, string | number | bigint | boolean>} Properties The game's own data, by name, in an object
 * with no prototype. Only an int that a number cannot hold exactly is a bigint.
 */

/**
 * @typedef {object} Path The arrays are empty unless the status is "ok".
 * @property {"ok" | "unreachable" | "start-blocked" | "goal-blocked"} status
 * @property {number} cost A whole number; divide by `costScale` for the figure that Cairn shows.
 * @property {number[]} nodes From the start to the goal.
 * @property {Point[]} points Where each node is.
 * @property {Move[]} moves `moves[i]` leads from `points[i]` to `points[i + 1]`.
 */

/**
 * @typedef {object} Route A line that the designer drew, smoothed.
 * @property {string} name
 * @property {string} id Stays the same through renames and moves; empty in older files.
 * @property {Properties} properties
 * @property {string} agent
 * @property {"ok" | "detour" | "broken"} status A broken route has no points.
 * @property {boolean} loop
 * @property {number} cost As a path's.
 * @property {Spot[]} spots
 * @property {Point[]} points
 * @property {Move[]} moves One for each segment; "walk" covers any stretch of walks and steps.
 * @property {Point[]} curve Empty unless the route's corners are rounded.
 * @property {Move[]} curveMoves
 * @property {Stop[]} stops In the order in which they are reached.
 */

/**
 * @typedef {object} Stop A point of a route where the agent halts.
 * @property {number} point An index into the route's points.
 * @property {number} curvePoint The same into its curve, if it has one.
 * @property {number} wait In seconds.
 * @property {number | undefined} facing As a marker's.
 * @property {Point | undefined} direction
 * @property {Properties} properties
 */

/**
 * @typedef {object} Area Ground that means something to the game, such as a trigger.
 * @property {string} name
 * @property {string} id As a route's.
 * @property {Properties} properties
 * @property {string} kind
 * @property {Spot[]} spots Its surfaces.
 * @property {Point[]} points The same in the world.
 */

/**
 * @typedef {object} Marker A named place.
 * @property {string} name
 * @property {string} id As a route's.
 * @property {Properties} properties
 * @property {string} kind
 * @property {Spot} spot
 * @property {Point} position
 * @property {number | undefined} facing Degrees clockwise from the map's +x, seen from above.
 * @property {Point | undefined} direction The same in the game's axes, of length 1.
 * @property {string} opens The layer that it is the key to, or empty.
 */

/**
 * @typedef {object} Link A ladder, a teleporter or the like.
 * @property {string} name
 * @property {string} id As a route's.
 * @property {Properties} properties
 * @property {number} cost As a path's.
 * @property {boolean} oneWay
 * @property {string[]} agents Those that can take it.
 * @property {Spot[]} spots Its start and its end.
 * @property {Point[]} points The same in the world.
 */

/**
 * @typedef {object} Check Two places between which Cairn tests for a path.
 * @property {string} name
 * @property {string} id As a route's.
 * @property {Properties} properties
 * @property {string} agent
 * @property {Spot[]} spots Its start and its end.
 * @property {Point[]} points The same in the world.
 * @property {string[]} closed The layers that are shut for it.
 */

/** Stands for a place where the agent cannot stand. */
export const NO_NODE = -1;

const VERSION = 2;
/** @type {readonly Move[]} */
const FIRST_KINDS = ["walk", "step", "jump", "drop", "link"];
const SHAPES = ["square-4", "square-8", "hex-odd-r", "hex-even-r", "hex-odd-q", "hex-even-q"];
const CORNERS = ["any", "one", "strict"]; // by the number of ways round that a diagonal needs
const HEX_SPACING = Math.sqrt(3) / 2;
const SKY = 32767; // as a height, no limit
const MAX_INT = 2 ** 31 - 1;
const BINARY_FILE = "this is a .cairnnav, for the C++ runtime; export a .json";

/** A file that cannot be used. The message reads "place: cause". */
export class NavFileError extends Error {
    name = "NavFileError";
}

/** A search that needs a rule which this loader lacks. */
export class NotSupportedError extends Error {
    name = "NotSupportedError";
}

/** One navigation file. */
export class CairnNav {
    #layerProperties;
    #grid;
    #areaIndex;

    /**
     * @param {string} text What `cairn export` wrote.
     * @throws {NavFileError}
     */
    constructor(text) {
        const file = openFile(text);
        const grid = new Grid(file);
        const kinds = file.has("kinds") ? /** @type {Move[]} */ (file.texts("kinds")) : FIRST_KINDS;
        /** @readonly Tells one state of the level from another; empty in older files. */
        this.levelHash = file.has("levelHash") ? file.text("levelHash") : "";
        /** @readonly Divide a cost by this for the figure that Cairn shows. */
        this.costScale = file.whole("costScale", 1, MAX_INT);
        /** @readonly @type {readonly string[]} */
        this.layers = file.texts("layers");
        /** @readonly The level's. */
        this.properties = readProperties(file);
        this.#layerProperties = file.has("layerProperties")
            ? file.objects("layerProperties", this.layers.length).map(readProperties)
            : this.layers.map(noProperties);
        /** @readonly @type {readonly NavGraph[]} */
        this.graphs = file.objects("graphs").map((graph) => new NavGraph(graph, grid, this.layers, kinds, this.costScale));
        /** @readonly @type {readonly Route[]} */
        this.routes = file.objects("routes").map((route) => readRoute(route, kinds));
        /** @readonly @type {readonly Marker[]} */
        this.markers = file.objects("markers").map(readMarker);
        /** @readonly @type {readonly Link[]} */
        this.links = file.has("links") ? file.objects("links").map(readLink) : [];
        /** @readonly @type {readonly Check[]} */
        this.checks = file.has("checks") ? file.objects("checks").map(readCheck) : [];
        this.#grid = grid;
        this.#areaIndex = new AreaIndex(grid);
        /** @readonly @type {readonly Area[]} */
        this.areas = file.has("areas") ? file.objects("areas").map((area) => this.#areaIndex.read(area)) : [];
    }

    /** Throws a RangeError if there is none, as do the next six. @param {string} agent @returns {NavGraph} */
    graph(agent) {
        return this.graphs[indexOf(this.graphs.map((graph) => graph.agent), "agent", agent)];
    }

    /** @param {string} name @returns {Route} */
    route(name) {
        return this.routes[indexOf(this.routes.map((route) => route.name), "route", name)];
    }

    /** @param {string} name @returns {Marker} */
    marker(name) {
        return this.markers[indexOf(this.markers.map((marker) => marker.name), "marker", name)];
    }

    /** @param {string} name @returns {Link} */
    link(name) {
        return this.links[indexOf(this.links.map((link) => link.name), "link", name)];
    }

    /** @param {string} name @returns {Check} */
    check(name) {
        return this.checks[indexOf(this.checks.map((check) => check.name), "check", name)];
    }

    /** @param {string} name @returns {Area} */
    area(name) {
        return this.areas[indexOf(this.areas.map((area) => area.name), "area", name)];
    }

    /** @param {string} layer @returns {Properties} */
    layerProperties(layer) {
        return this.#layerProperties[indexOf(this.layers, "layer", layer)];
    }

    /**
     * The areas that hold a body whose feet are at a position: in the air, those of the floor below it.
     * @param {Point} position @returns {Area[]}
     */
    areasAtWorld(position) {
        if (typeof position.x !== "number") throw new TypeError("expected a position, as {x, y, z}");
        const place = this.#grid.locate(position);
        return place ? this.areasAt(place.x, place.y, place.z) : [];
    }

    /**
     * The same for a cell and a height in steps, or without `z` for its top floor.
     * @param {number} x @param {number} y @param {number} [z] @returns {Area[]}
     */
    areasAt(x, y, z = SKY) {
        return this.#areaIndex.holding(x, y, z);
    }

    /** Searches the file's sample queries. @returns {string[]} A line for each cost that differs from Cairn's. */
    selfTest() {
        return this.graphs.flatMap((graph) => graph.selfTest());
    }
}

/** Where one agent can stand and move. Nodes are numbered from 0. Get one from `CairnNav.graph`. */
export class NavGraph {
    #grid;
    #layers;
    #x;
    #y;
    #z;
    #layerStart;
    #layerIndex;
    #edgeStart;
    #edgeTo;
    #edgeCost;
    #edgeKind;
    #kinds;
    #kindIsOnFoot;
    /** The layers that close each door, all together. */
    #doors;
    #nodeDoors;
    #edgeDoors;
    #samples;
    #leastCostPerCell;
    /** The heights that belong to each node which shares its column. @type {Map<number, Heights> | undefined} */
    #stacked;
    /** @type {Scratch | undefined} */
    #scratch;

    /**
     * @param {Fields} graph @param {Grid} grid @param {readonly string[]} layers @param {readonly Move[]} kinds
     * @param {number} costScale
     */
    constructor(graph, grid, layers, kinds, costScale) {
        this.#grid = grid;
        this.#layers = layers;
        this.#kinds = kinds;
        this.#kindIsOnFoot = kinds.map((kind) => kind === "walk" || kind === "step");
        /** @readonly */
        this.agent = graph.text("agent");
        /** @readonly The agent's. */
        this.properties = readProperties(graph);
        const mobility = graph.has("mobility") ? graph.object("mobility") : undefined;
        /** @readonly False for an agent with a turning cost, whose paths only the C++ runtime finds. */
        this.canSearch = !mobility?.has("turnCost") || mobility.number("turnCost", 0) === 0;
        this.#leastCostPerCell = 10 * costScale * graph.number("heuristicScale", 0);
        this.#x = graph.wholes("x", 0, grid.width - 1);
        const count = this.#x.length;
        /** @readonly */
        this.nodeCount = count;
        this.#y = graph.wholes("y", 0, grid.height - 1, count);
        this.#z = graph.wholes("z", -SKY, SKY, count);
        for (let node = 1; node < count; ++node) {
            const order = this.#cellKey(node) - this.#cellKey(node - 1) || this.#z[node] - this.#z[node - 1];
            if (order <= 0) graph.fail(`x[${node}]`, "the nodes are not sorted by y, x and z");
        }
        this.#layerIndex = graph.wholes("layerIndex", 0, layers.length - 1);
        this.#layerStart = graph.starts("layerStart", count, this.#layerIndex.length);
        this.#edgeTo = graph.wholes("edgeTo", 0, count - 1);
        this.#edgeStart = graph.starts("edgeStart", count, this.#edgeTo.length);
        this.#edgeCost = graph.wholes("edgeCost", 0, MAX_INT, this.#edgeTo.length);
        this.#edgeKind = graph.wholes("edgeKind", 0, kinds.length - 1, this.#edgeTo.length);
        const doors = graph.has("doors") ? graph.objects("doors") : [];
        this.#doors = doors.map((door) => door.wholes("layers", 0, layers.length - 1));
        this.#nodeDoors = new DoorIndex(doors, "nodes", count);
        this.#edgeDoors = new DoorIndex(doors, "edges", this.#edgeTo.length);
        this.#stacked = graph.has("stackedNode") ? readStacks(graph, "stackedNode", count) : undefined;
        this.#samples = graph.objects("samples").map((sample) => ({
            from: sample.whole("from", 0, count - 1),
            to: sample.whole("to", 0, count - 1),
            cost: sample.cost(),
        }));
    }

    /**
     * The node for a body whose feet are at a position: in the air, the floor below it.
     * @param {Point} position
     * @returns {number} NO_NODE if the agent cannot stand on that floor.
     */
    nodeAtWorld(position) {
        if (typeof position.x !== "number") throw new TypeError("expected a position, as {x, y, z}");
        const place = this.#grid.locate(position);
        if (!place) return NO_NODE;
        if (!this.#stacked) return this.nodeAt(place.x, place.y, place.z);
        return this.#column(place.x, place.y).find((node) => this.#owns(node, place.z)) ?? NO_NODE;
    }

    /**
     * The node in a cell whose height is nearest `z`, or without `z` the top floor.
     * @param {number} x @param {number} y @param {number} [z]
     * @returns {number} NO_NODE if the agent cannot stand on that floor.
     */
    nodeAt(x, y, z = SKY) {
        const column = this.#column(x, y);
        if (!column.some((node) => this.#owns(node, z))) return NO_NODE;
        return column.reduce((lower, upper) => (2 * z > this.#z[lower] + this.#z[upper] ? upper : lower));
    }

    /** @param {number} node @returns {Spot} */
    spot(node) {
        this.#require(node);
        return { x: this.#x[node], y: this.#y[node], z: this.#z[node] };
    }

    /** The middle of a node's floor. @param {number} node @returns {Point} */
    position(node) {
        return this.#grid.toWorld(this.spot(node));
    }

    /** The last is the node's terrain. @param {number} node @returns {string[]} */
    layersAt(node) {
        this.#require(node);
        const indices = this.#layerIndex.subarray(this.#layerStart[node], this.#layerStart[node + 1]);
        return Array.from(indices, (index) => this.#layers[index]);
    }

    /**
     * The cheapest path between two nodes, either of which may be NO_NODE.
     * @param {number} start @param {number} goal
     * @param {Iterable<string>} [closed] The layers that are shut, like doors. An unknown name throws a RangeError.
     * @returns {Path}
     * @throws {NotSupportedError} Unless `canSearch`.
     */
    findPath(start, goal, closed = []) {
        if (typeof start !== "number" || typeof goal !== "number")
            throw new TypeError("expected two nodes; nodeAtWorld gives the node for a position");
        if (!this.canSearch)
            throw new NotSupportedError(`agent "${this.agent}" has a turning cost, which only the C++ runtime counts`);
        const shut = this.#shut(closed);
        if (!this.#has(start) || !this.#isOpen(start, shut)) return noPath("start-blocked");
        if (!this.#has(goal) || !this.#isOpen(goal, shut)) return noPath("goal-blocked");
        const scratch = (this.#scratch ??= new Scratch(this.nodeCount));
        return this.#search(start, goal, shut, scratch) ? this.#trace(start, goal, scratch) : noPath("unreachable");
    }

    /** As `CairnNav.selfTest`, for this agent. @returns {string[]} */
    selfTest() {
        if (!this.canSearch) return [];
        return this.#samples.flatMap(({ from, to, cost }) => {
            const path = this.findPath(from, to);
            const found = path.status === "ok" ? path.cost : "no path";
            return found === cost ? [] : [`${this.agent}: node ${from} to ${to} should cost ${cost}, found ${found}`];
        });
    }

    /** @param {number} node */
    #has(node) {
        return Number.isInteger(node) && node >= 0 && node < this.nodeCount;
    }

    /** @param {number} node */
    #require(node) {
        if (!this.#has(node)) throw new RangeError(`there is no node ${node}`);
    }

    /** @param {number} node */
    #cellKey(node) {
        return this.#y[node] * this.#grid.width + this.#x[node];
    }

    /** The nodes of a cell, from the lowest. @param {number} x @param {number} y */
    #column(x, y) {
        const key = y * this.#grid.width + x;
        let first = 0;
        for (let end = this.nodeCount; first < end; ) {
            const middle = (first + end) >>> 1;
            if (this.#cellKey(middle) < key) first = middle + 1;
            else end = middle;
        }
        const nodes = [];
        for (let node = first; node < this.nodeCount && this.#x[node] === x && this.#y[node] === y; ++node)
            nodes.push(node);
        return nodes;
    }

    /** @param {number} node @param {number} height */
    #owns(node, height) {
        return isWithin(height, this.#stacked?.get(node));
    }

    /** @typedef {{layers: boolean[], doors: boolean[]} | undefined} Shut What is closed; nothing while all is open. */

    /** @param {Iterable<string>} names @returns {Shut} */
    #shut(names) {
        const layers = this.#layers.map(() => false);
        for (const name of typeof names === "string" ? [names] : names)
            layers[indexOf(this.#layers, "layer", name)] = true;
        if (!layers.includes(true)) return undefined;
        return { layers, doors: this.#doors.map((door) => door.every((layer) => layers[layer])) };
    }

    /** @param {number} node @param {Shut} shut */
    #isOpen(node, shut) {
        if (!shut) return true;
        for (let i = this.#layerStart[node]; i < this.#layerStart[node + 1]; ++i)
            if (shut.layers[this.#layerIndex[i]]) return false;
        return !this.#nodeDoors.closes(node, shut.doors);
    }

    /** @param {number} edge */
    #isOnFoot(edge) {
        return this.#kindIsOnFoot[this.#edgeKind[edge]];
    }

    /** Where a walk or step into a cell leads. @param {number} node @param {number} x @param {number} y */
    #onFoot(node, x, y) {
        for (let edge = this.#edgeStart[node]; edge < this.#edgeStart[node + 1]; ++edge) {
            const to = this.#edgeTo[edge];
            if (this.#isOnFoot(edge) && this.#x[to] === x && this.#y[to] === y) return to;
        }
        return NO_NODE;
    }

    /**
     * 1 if two walks or steps lead from one node to another by an open node in the cell (x, y), else 0.
     * @param {number} from @param {number} x @param {number} y @param {number} to @param {Shut} shut
     */
    #wayRound(from, x, y, to, shut) {
        const via = this.#onFoot(from, x, y);
        return via !== NO_NODE && this.#isOpen(via, shut) && this.#onFoot(via, this.#x[to], this.#y[to]) === to ? 1 : 0;
    }

    /**
     * A closed door also shuts the diagonals that cut its corner.
     * @param {number} from @param {number} edge @param {NonNullable<Shut>} shut
     */
    #allows(from, edge, shut) {
        const to = this.#edgeTo[edge], x = this.#x, y = this.#y, needed = this.#grid.waysNeeded;
        if (!this.#isOpen(to, shut) || this.#edgeDoors.closes(edge, shut.doors)) return false;
        if (needed === 0 || !this.#isOnFoot(edge) || x[from] === x[to] || y[from] === y[to]) return true;
        const ways = this.#wayRound(from, x[to], y[from], to, shut) + this.#wayRound(from, x[from], y[to], to, shut);
        return ways >= needed;
    }

    /** A*. @param {number} start @param {number} goal @param {Shut} shut @param {Scratch} scratch */
    #search(start, goal, shut, scratch) {
        const grid = this.#grid, x = this.#x, y = this.#y;
        const goalX = grid.centreX(x[goal], y[goal]), goalY = grid.centreY(x[goal], y[goal]);
        const { cost, previous, arrival, mark } = scratch;
        const queued = scratch.begin(), expanded = queued + 1;
        cost[start] = 0;
        mark[start] = queued;
        scratch.push(start, 0);
        for (let node = scratch.pop(); node !== NO_NODE; node = scratch.pop()) {
            if (node === goal) return true;
            if (mark[node] === expanded) continue;
            mark[node] = expanded;
            for (let edge = this.#edgeStart[node]; edge < this.#edgeStart[node + 1]; ++edge) {
                const to = this.#edgeTo[edge], total = cost[node] + this.#edgeCost[edge];
                if (mark[to] >= queued && total >= cost[to]) continue;
                if (shut && !this.#allows(node, edge, shut)) continue;
                cost[to] = total;
                previous[to] = node;
                arrival[to] = this.#edgeKind[edge];
                mark[to] = queued;
                const dx = grid.centreX(x[to], y[to]) - goalX, dy = grid.centreY(x[to], y[to]) - goalY;
                scratch.push(to, total + Math.floor(Math.sqrt(dx * dx + dy * dy) * this.#leastCostPerCell));
            }
        }
        return false;
    }

    /** @param {number} start @param {number} goal @param {Scratch} scratch @returns {Path} */
    #trace(start, goal, { cost, previous, arrival }) {
        const nodes = [goal];
        for (let node = goal; node !== start; node = previous[node]) nodes.push(previous[node]);
        nodes.reverse();
        const points = nodes.map((node) => this.position(node));
        const moves = nodes.slice(1).map((node) => this.#kinds[arrival[node]]);
        return { status: "ok", cost: cost[goal], nodes, points, moves };
    }
}

/** For each node, or for each edge, the doors that close it: linked lists in flat arrays, which end at 0. */
class DoorIndex {
    #first;
    #next = [0];
    #door = [0];

    /** @param {Fields[]} doors @param {"nodes" | "edges"} key @param {number} count */
    constructor(doors, key, count) {
        this.#first = new Int32Array(doors.length > 0 ? count : 0);
        doors.forEach((door, index) => {
            for (const item of door.wholes(key, 0, count - 1)) {
                this.#next.push(this.#first[item]);
                this.#first[item] = this.#door.push(index) - 1;
            }
        });
    }

    /** @param {number} item @param {boolean[]} shutDoors */
    closes(item, shutDoors) {
        if (this.#first.length === 0) return false;
        for (let entry = this.#first[item]; entry !== 0; entry = this.#next[entry])
            if (shutDoors[this.#door[entry]]) return true;
        return false;
    }
}

/** For each cell, a linked list of the areas' surfaces in it, the latest first. */
class AreaIndex {
    /** @typedef {{area: Area, heights: Heights | undefined, next: AreaEntry | undefined}} AreaEntry */

    #grid;
    /** @type {Map<number, AreaEntry>} */
    #byCell = new Map();

    /** @param {Grid} grid */
    constructor(grid) {
        this.#grid = grid;
    }

    /** @param {Fields} fields @returns {Area} */
    read(fields) {
        const spots = fields.spots(), stacked = readStacks(fields, "stackedSurface", spots.length);
        const area = { ...readObject(fields), kind: fields.text("kind"), spots, points: fields.points("world", spots.length) };
        spots.forEach(({ x, y }, i) => {
            const key = this.#keyOf(x, y);
            if (key < 0) fields.fail(`x[${i}]`, "the surface is off the map");
            this.#byCell.set(key, { area, heights: stacked.get(i), next: this.#byCell.get(key) });
        });
        return area;
    }

    /** @param {number} x @param {number} y @param {number} height */
    holding(x, y, height) {
        const areas = [];
        for (let entry = this.#byCell.get(this.#keyOf(x, y)); entry; entry = entry.next)
            if (isWithin(height, entry.heights)) areas.push(entry.area);
        return areas.reverse();
    }

    /** -1 off the map. @param {number} x @param {number} y */
    #keyOf(x, y) {
        const { width, height } = this.#grid;
        return isWhole(x, 0, width - 1) && isWhole(y, 0, height - 1) ? y * width + x : -1;
    }
}

/** What searches reuse. Marks only rise, so nothing is cleared between them. */
class Scratch {
    #lastMark = 0;
    // A binary heap, with the least key first.
    #size = 0;
    /** @type {number[]} */
    #keys = [];
    /** @type {number[]} */
    #nodes = [];

    /** @param {number} nodeCount */
    constructor(nodeCount) {
        this.cost = new Float64Array(nodeCount); // exact up to 2 ** 53
        this.previous = new Int32Array(nodeCount);
        this.arrival = new Int32Array(nodeCount);
        this.mark = new Int32Array(nodeCount);
    }

    /** Empties the heap, and gives the first of two marks that no node has yet. */
    begin() {
        this.#size = 0;
        if (this.#lastMark > MAX_INT - 2) this.mark.fill((this.#lastMark = 0));
        this.#lastMark += 2;
        return this.#lastMark - 1;
    }

    /** @param {number} node @param {number} key */
    push(node, key) {
        const keys = this.#keys, nodes = this.#nodes;
        let at = this.#size++;
        for (let parent = (at - 1) >> 1; at > 0 && keys[parent] > key; at = parent, parent = (at - 1) >> 1) {
            keys[at] = keys[parent];
            nodes[at] = nodes[parent];
        }
        keys[at] = key;
        nodes[at] = node;
    }

    pop() {
        if (this.#size === 0) return NO_NODE;
        const keys = this.#keys, nodes = this.#nodes;
        const first = nodes[0], last = --this.#size;
        let at = 0;
        for (let child = 1; child < last; at = child, child = 2 * at + 1) {
            if (child + 1 < last && keys[child + 1] < keys[child]) ++child;
            if (keys[child] >= keys[last]) break;
            keys[at] = keys[child];
            nodes[at] = nodes[child];
        }
        keys[at] = keys[last];
        nodes[at] = nodes[last];
        return first;
    }
}

/** The cells, and how they lie in the world. */
class Grid {
    #shiftsRows;
    #shiftsColumns;
    #shiftedParity;
    #origin;
    #right;
    #down;
    #up;
    #hexSlope = 1;

    /** @param {Fields} file */
    constructor(file) {
        const grid = file.object("grid");
        const shape = grid.choice("shape", SHAPES);
        this.width = grid.whole("width", 1, SKY);
        this.height = grid.whole("height", 1, SKY);
        this.waysNeeded = shape === "square-8" ? CORNERS.indexOf(grid.choice("corners", CORNERS)) : 0;
        this.#shiftsRows = shape.endsWith("-r");
        this.#shiftsColumns = shape.endsWith("-q");
        this.#shiftedParity = shape.includes("odd") ? 1 : 0;
        if (file.has("world")) {
            const world = file.object("world");
            this.#origin = world.numbers("origin", 3);
            this.#right = world.direction("right");
            this.#down = world.direction("down");
            this.#up = world.direction("up");
            if (world.has("hexSlope")) this.#hexSlope = world.number("hexSlope", 0);
        } else {
            const cellSize = grid.number("cellSize", 0);
            this.#origin = [0, 0, 0];
            this.#right = [cellSize, 0, 0];
            this.#down = [0, cellSize, 0];
            this.#up = [0, 0, grid.number("heightUnit", 0)];
        }
    }

    /** In cells. @param {number} x @param {number} y */
    centreX(x, y) {
        return this.#shiftsRows ? x + this.#shift(y) : this.#shiftsColumns ? x * HEX_SPACING : x;
    }

    /** @param {number} x @param {number} y */
    centreY(x, y) {
        return this.#shiftsColumns ? y + this.#shift(x) : this.#shiftsRows ? y * HEX_SPACING : y;
    }

    /** @param {Spot} spot @returns {Point} */
    toWorld({ x, y, z }) {
        const across = this.centreX(x, y), down = this.centreY(x, y);
        /** @param {number} axis */
        const sum = (axis) =>
            this.#origin[axis] + this.#right[axis] * across + this.#down[axis] * down + this.#up[axis] * z;
        return { x: sum(0), y: sum(1), z: sum(2) };
    }

    /**
     * The cell whose outline holds a position, and the height unrounded.
     * @param {Point} position @returns {Spot | undefined}
     */
    locate(position) {
        const offset = [position.x, position.y, position.z].map((part, axis) => part - this.#origin[axis]);
        const a = Grid.#along(this.#right, offset), b = Grid.#along(this.#down, offset), z = Grid.#along(this.#up, offset);
        // On an isometric map, a stride down also leads some way along the right, and the other way round.
        const u = Grid.#along(this.#right, this.#down), v = Grid.#along(this.#down, this.#right);
        const across = (a - u * b) / (1 - u * v), down = (b - v * a) / (1 - u * v);
        if (!Number.isFinite(across + down + z)) return undefined;
        if (!this.#shiftsRows && !this.#shiftsColumns)
            return { x: Math.floor(across + 0.5), y: Math.floor(down + 0.5), z };
        // The nearest centre lies on one of the two lines of hexes that enclose the point.
        const [onLine, offLine] = this.#shiftsRows ? [across, down] : [down, across];
        /** @param {number} line */
        const nearestOn = (line) => {
            const index = Math.floor(onLine - this.#shift(line) + 0.5);
            const aside = onLine - this.#shift(line) - index;
            const away = this.#hexSlope * aside * aside + (offLine - line * HEX_SPACING) ** 2;
            return { line, index, away };
        };
        const first = nearestOn(Math.floor(offLine / HEX_SPACING)), second = nearestOn(first.line + 1);
        const { line, index } = second.away < first.away ? second : first;
        return this.#shiftsRows ? { x: index, y: line, z } : { x: line, y: index, z };
    }

    /** @param {number} line */
    #shift(line) {
        return (line & 1) === this.#shiftedParity ? 0.5 : 0;
    }

    /** How many strides an offset is long. @param {number[]} stride @param {number[]} offset */
    static #along([a, b, c], [x, y, z]) {
        return (a * x + b * y + c * z) / (a * a + b * b + c * c);
    }
}

/** A JSON object, whose values are checked as they are read. */
class Fields {
    #values;
    #place;

    /** @param {unknown} value @param {string} place */
    constructor(value, place) {
        if (!isObject(value)) throw new NavFileError(`${place}: expected an object`);
        this.#values = value;
        this.#place = place && `${place}.`;
    }

    /** @param {string} key @param {string} cause @returns {never} */
    fail(key, cause) {
        throw new NavFileError(`${this.#place}${key}: ${cause}`);
    }

    /** @param {string} key */
    has(key) {
        return key in this.#values;
    }

    /** @param {string} key */
    text(key) {
        const value = this.#values[key];
        return typeof value === "string" ? value : this.fail(key, "expected text");
    }

    /** @template {string} Name @param {string} key @param {readonly Name[]} names */
    choice(key, names) {
        const value = this.#values[key];
        return names.find((name) => name === value) ?? this.fail(key, `expected one of ${names.join(", ")}`);
    }

    /** @param {string} key */
    flag(key) {
        const value = this.#values[key];
        return typeof value === "boolean" ? value : this.fail(key, "expected true or false");
    }

    /** @param {string} key */
    number(key, least = -Infinity) {
        const value = this.#values[key];
        if (!isNumber(value)) return this.fail(key, "expected a number");
        return value >= least ? value : this.fail(key, `expected at least ${least}`);
    }

    /** @param {string} key @param {number} least @param {number} most */
    whole(key, least, most) {
        const value = this.#values[key];
        return isWhole(value, least, most) ? value : this.#notWhole(key, least, most);
    }

    cost() {
        return this.whole("cost", 0, Number.MAX_SAFE_INTEGER);
    }

    /** @param {string} key */
    object(key) {
        return new Fields(this.#values[key], this.#place + key);
    }

    /** @param {string} key @param {number} [count] */
    objects(key, count) {
        return this.#array(key, count).map((value, i) => new Fields(value, `${this.#place}${key}[${i}]`));
    }

    /** @param {string} key */
    texts(key) {
        return this.#array(key).map((value, i) =>
            typeof value === "string" ? value : this.fail(`${key}[${i}]`, "expected text"));
    }

    /** @param {string} key @param {number} [count] */
    numbers(key, count) {
        return this.#array(key, count).map((value, i) =>
            isNumber(value) ? value : this.fail(`${key}[${i}]`, "expected a number"));
    }

    /** @param {string} key */
    direction(key) {
        const stride = this.numbers(key, 3);
        return stride.some((value) => value !== 0) ? stride : this.fail(key, "expected a direction");
    }

    /** @param {string} key @param {number} least @param {number} most @param {number} [count] */
    wholes(key, least, most, count) {
        const values = this.#array(key, count), result = new Int32Array(values.length);
        for (let i = 0; i < values.length; ++i) {
            const value = values[i];
            result[i] = isWhole(value, least, most) ? value : this.#notWhole(`${key}[${i}]`, least, most);
        }
        return result;
    }

    /**
     * Where each node's share of `total` entries begins.
     * @param {string} key @param {number} nodes @param {number} total
     */
    starts(key, nodes, total) {
        const starts = this.wholes(key, 0, total, nodes + 1);
        if (starts[0] !== 0 || starts[nodes] !== total || starts.some((start, i) => i > 0 && start < starts[i - 1]))
            this.fail(key, `expected numbers that rise from 0 to ${total}`);
        return starts;
    }

    /** @param {number} [count] @returns {Spot[]} */
    spots(count) {
        const xs = this.wholes("x", -MAX_INT, MAX_INT, count);
        const [ys, zs] = ["y", "z"].map((key) => this.wholes(key, -MAX_INT, MAX_INT, xs.length));
        return Array.from(xs, (x, i) => ({ x, y: ys[i], z: zs[i] }));
    }

    /** @param {string} stem @param {number} [count] @returns {Point[]} */
    points(stem, count) {
        const xs = this.numbers(`${stem}X`, count);
        const [ys, zs] = ["Y", "Z"].map((axis) => this.numbers(stem + axis, xs.length));
        return xs.map((x, i) => ({ x, y: ys[i], z: zs[i] }));
    }

    /** @param {string} key @param {number} pointCount @param {readonly Move[]} kinds */
    moves(key, pointCount, kinds) {
        return Array.from(this.wholes(key, 0, kinds.length - 1, Math.max(pointCount - 1, 0)), (kind) => kinds[kind]);
    }

    /** @param {string} key @param {number} [count] @returns {unknown[]} */
    #array(key, count) {
        const value = this.#values[key];
        if (!Array.isArray(value)) return this.fail(key, "expected an array");
        if (count !== undefined && value.length !== count)
            this.fail(key, `expected ${count} entries, found ${value.length}`);
        return value;
    }

    /** @param {string} key @param {number} least @param {number} most */
    #notWhole(key, least, most) {
        return this.fail(key, `expected a whole number from ${least} to ${most}`);
    }
}

/** @param {unknown} value @returns {value is Record<string, unknown>} */
function isObject(value) {
    return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** @param {unknown} value @returns {value is number} */
function isNumber(value) {
    return Number.isFinite(value);
}

/** @param {unknown} value @param {number} least @param {number} most @returns {value is number} */
function isWhole(value, least, most) {
    return typeof value === "number" && Number.isInteger(value) && value >= least && value <= most;
}

/** @param {string} text */
function openFile(text) {
    if (typeof text !== "string") throw new TypeError("expected the file's text, as a string");
    if (text.slice(0, 12).includes("CNAV")) throw new NavFileError(`not JSON: ${BINARY_FILE}`);
    /** @type {unknown} */
    let root;
    try {
        root = JSON.parse(text.replace(/^\uFEFF/, ""));
    } catch (cause) {
        if (!(cause instanceof SyntaxError)) throw cause;
        throw new NavFileError(`not JSON: ${cause.message}`, { cause });
    }
    if (!isObject(root) || root.format !== "cairn-nav")
        throw new NavFileError('format: expected "cairn-nav"; make the file with cairn export');
    const file = new Fields(root, "");
    const version = file.whole("version", 1, MAX_INT);
    if (version > VERSION) file.fail("version", `${version} is newer than this loader, which reads ${VERSION}`);
    return file;
}

/** @typedef {{from: number, to: number}} Heights */

/** @param {number} height @param {Heights | undefined} owned */
function isWithin(height, owned) {
    return !owned || ((owned.from === -SKY || height >= owned.from) && (owned.to === SKY || height < owned.to));
}

/** @param {Fields} owner @param {string} indices @param {number} count @returns {Map<number, Heights>} */
function readStacks(owner, indices, count) {
    const nodes = owner.wholes(indices, 0, count - 1);
    const [from, to] = ["stackedFrom", "stackedTo"].map((key) => owner.wholes(key, -SKY, SKY, nodes.length));
    return new Map(Array.from(nodes, (node, i) => [node, { from: from[i], to: to[i] }]));
}

/** With no prototype, "__proto__" and "constructor" are names like any other. @returns {Properties} */
function noProperties() {
    return Object.create(null);
}

/** @param {Fields} owner */
function readProperties(owner) {
    const properties = noProperties();
    for (const property of owner.has("properties") ? owner.objects("properties") : [])
        properties[property.text("name")] = readTypedValue(property);
    return properties;
}

/** A value of an unknown type stays a text. @param {Fields} property */
function readTypedValue(property) {
    const type = property.text("type"), text = property.text("value");
    if (type === "int") {
        const whole = /^-?\d+$/.test(text) ? BigInt(text) : undefined;
        if (whole === undefined || BigInt.asIntN(64, whole) !== whole)
            return property.fail("value", "expected a 64-bit whole number");
        return Number.isSafeInteger(Number(whole)) ? Number(whole) : whole;
    }
    if (type === "float") {
        const number = /^-?\d+(\.\d+)?(e[-+]?\d+)?$/i.test(text) ? Number(text) : NaN;
        return isNumber(number) ? number : property.fail("value", "expected a number");
    }
    return type === "bool" ? property.choice("value", ["true", "false"]) === "true" : text;
}

/** What all objects have in common. @param {Fields} object */
function readObject(object) {
    const id = object.has("id") ? object.text("id") : "";
    return { name: object.text("name"), id, properties: readProperties(object) };
}

/** @param {Fields} route @param {readonly Move[]} kinds @returns {Route} */
function readRoute(route, kinds) {
    const spots = route.spots(), rounded = route.has("curveX");
    const curve = rounded ? route.points("curve") : [];
    return {
        ...readObject(route),
        agent: route.text("agent"),
        status: route.choice("status", ["ok", "detour", "broken"]),
        loop: route.flag("loop"),
        cost: route.cost(),
        spots,
        points: route.points("world", spots.length),
        moves: route.moves("moves", spots.length, kinds),
        curve,
        curveMoves: rounded ? route.moves("curveMoves", curve.length, kinds) : [],
        stops: route.has("stops") ? route.objects("stops").map((stop) => readStop(stop, spots.length, curve.length)) : [],
    };
}

/** @param {Fields} stop @param {number} pointCount @param {number} curveCount @returns {Stop} */
function readStop(stop, pointCount, curveCount) {
    return {
        point: stop.whole("point", 0, pointCount - 1),
        curvePoint: curveCount > 0 ? stop.whole("curvePoint", 0, curveCount - 1) : 0,
        wait: stop.number("wait", 0),
        ...readFacing(stop),
        properties: readProperties(stop),
    };
}

/** @param {Fields} owner */
function readFacing(owner) {
    if (!owner.has("facing")) return { facing: undefined, direction: undefined };
    const [x, y, z] = ["X", "Y", "Z"].map((axis) => owner.number(`direction${axis}`));
    return { facing: owner.number("facing"), direction: { x, y, z } };
}

/** @param {Fields} marker @returns {Marker} */
function readMarker(marker) {
    const [x, y, z] = ["x", "y", "z"].map((key) => marker.whole(key, -MAX_INT, MAX_INT));
    const position = { x: marker.number("worldX"), y: marker.number("worldY"), z: marker.number("worldZ") };
    const opens = marker.has("opens") ? marker.text("opens") : "";
    return { ...readObject(marker), kind: marker.text("kind"), spot: { x, y, z }, position, ...readFacing(marker), opens };
}

/** @param {Fields} link @returns {Link} */
function readLink(link) {
    return {
        ...readObject(link),
        cost: link.cost(),
        oneWay: link.flag("oneWay"),
        agents: link.texts("agents"),
        spots: link.spots(2),
        points: link.points("world", 2),
    };
}

/** @param {Fields} check @returns {Check} */
function readCheck(check) {
    return {
        ...readObject(check),
        agent: check.text("agent"),
        spots: check.spots(2),
        points: check.points("world", 2),
        closed: check.has("closed") ? check.texts("closed") : [],
    };
}

/** @param {Path["status"]} status @returns {Path} */
function noPath(status) {
    return { status, cost: 0, nodes: [], points: [], moves: [] };
}

/** @param {readonly string[]} names @param {string} what @param {string} name */
function indexOf(names, what, name) {
    const index = names.indexOf(name);
    if (index < 0) throw new RangeError(`there is no ${what} "${name}"; the file has ${names.join(", ") || "none"}`);
    return index;
}
