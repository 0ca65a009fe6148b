import { March } from "./March.js";
import { distance, pointsAlong, sum } from "./vectors.js";

/** @import { Navigator, Spot } from "cairn-nav" */
/** @import { Board } from "./Board.js" */
/** @import { Cell } from "./Ground.js" */
/** @import { Report } from "./hud.js" */
/** @import { Painter } from "./Painter.js" */
/** @import { Vector } from "./vectors.js" */

/** The player builds and removes walls, and a crowd finds its way round them. */
export class WallMode {
    /** @type {Vector | undefined} */
    #pointer;
    #reach = 0;
    #edited = false;
    /** @type {Spot | undefined} */
    #movedFlag;
    /** @type {number | undefined} */
    #replanMilliseconds;

    /** @param {Board} board @param {Navigator} navigator @param {() => string} tool "build", "remove" or "flag" */
    constructor(board, navigator, tool) {
        const { camp, flag } = board.sample;
        this.board = board;
        this.navigator = navigator;
        this.tool = tool;
        this.unitSize = navigator.mobility.size;
        const { width } = board.level;
        this.march = new March(navigator, camp, flag, Math.round(width / this.unitSize ** 2), 0.6 * Math.sqrt(width));
        this.radius = (this.unitSize - 1) / 2 + navigator.mobility.bodyRadius;
    }

    /** @param {Vector} point @param {number} reach */
    press(point, reach) {
        this.#reach = reach;
        this.#pointer = point;
        this.drag(point);
    }

    /** @param {Vector} point */
    drag(point) {
        if (!this.#pointer) return;
        // All are looked up first, since a query after an edit bakes the level.
        const passed = pointsAlong(this.#pointer, point);
        const cells = new Set(passed.map((each) => this.board.ground.cellAt(each)));
        if (this.tool() === "remove") for (const each of passed) cells.add(this.#wallNear(each));
        for (const cell of cells) if (cell) this.#useTool(cell);
        this.#pointer = point;
    }

    release() {
        this.#pointer = undefined;
    }

    clear() {
        for (const cell of this.board.walls) this.board.setWall(cell, false);
        this.#edited = true;
    }

    /** @param {number} seconds */
    advance(seconds) {
        // Once a frame, however many cells have changed. Only what is near them is baked and planned again.
        if (this.#edited || this.#movedFlag) {
            const start = performance.now();
            this.march.replan(this.#movedFlag);
            this.#replanMilliseconds = performance.now() - start;
            this.#edited = false;
            this.#movedFlag = undefined;
        }
        this.march.advance(seconds);
    }

    /** @returns {Report} */
    get report() {
        const { route: { cost, positions }, units, walledIn, flag } = this.march;
        if (cost === null) {
            const callout = { text: "Cut off from the tent", at: this.#centreOf(flag) };
            return { tone: "broken", verdict: "no way", reason: "Remove a wall, or move the flag.", callout };
        }
        if (walledIn.length > 0) {
            const reason = `${walledIn.length} of ${units.length} units cannot get to the flag.`;
            const callout = { text: "No way out", at: walledIn[0].position };
            return { tone: "detour", verdict: "walled in", cost, reason, callout };
        }
        if (this.#replanMilliseconds === undefined) {
            const callout = { text: "Drag a wall across here", at: positions[positions.length >> 1] };
            return { tone: "hint", verdict: "your move", reason: "The crowd is heading for the flag.", callout };
        }
        const reason = `${units.length} units adapted in ${this.#replanMilliseconds.toFixed(1)} ms.`;
        return { tone: "ok", verdict: "way open", cost, reason };
    }

    /** @param {Painter} painter */
    paint(painter) {
        const { units, route, camp, flag } = this.march;
        const inset = { x: (this.unitSize - 1) / 2, y: (this.unitSize - 1) / 2 };
        painter.trail(route.positions.map((point) => sum(point, inset)));
        painter.camp(sum(this.#centreOf(camp), inset));
        painter.walls(this.board.walls);
        for (const { position, state } of units)
            painter.member(sum(position, inset), this.radius, this.navigator.navigation.locate(position).place, state);
        painter.flag(sum(this.#centreOf(flag), inset));
    }

    dispose() {
        this.march.dispose();
    }

    /** @param {Spot} place */
    #centreOf(place) {
        return this.navigator.navigation.locate(place).position;
    }

    /** The nearest within a finger's reach. @param {Vector} point */
    #wallNear(point) {
        const away = (/** @type {Cell} */ wall) => distance(point, wall.centre);
        return [...this.board.walls].filter((wall) => away(wall) < this.#reach).sort((a, b) => away(a) - away(b))[0];
    }

    /** @param {Cell} cell */
    #useTool(cell) {
        const tool = this.tool();
        if (tool === "flag")
            this.#movedFlag = this.navigator.nearestStandingPlace([cell.x, cell.y], 1.5)?.place ?? this.#movedFlag;
        else if (this.board.setWall(cell, tool === "build")) this.#edited = true;
    }
}
