import { Stroke } from "./Stroke.js";
import { distance, sum } from "./vectors.js";
import { Walker, standingAt } from "./Walker.js";

/** @import { Navigator, Spot, Verdict } from "cairn-nav" */
/** @import { Board } from "./Board.js" */
/** @import { Report } from "./hud.js" */
/** @import { Painter } from "./Painter.js" */
/** @import { Vector } from "./vectors.js" */

const inkColors = { ok: "#1f7dff", detour: "#ffb01f", broken: "#f0372e" };
const speed = 7; // cells a second

/** The player draws a line, Cairn judges and smooths it, and the unit walks it. */
export class PathMode {
    /** @type {Stroke | undefined} */
    stroke;
    /** @type {Verdict | undefined} */
    verdict;
    drawing = false;

    /** @param {Board} board @param {Navigator} navigator */
    constructor(board, navigator) {
        const { start } = board.sample;
        this.board = board;
        this.navigator = navigator;
        const footing = navigator.nearestStandingPlace(start, 20) ?? navigator.navigation.locate(start);
        this.unit = new Walker(standingAt(footing));
        // A large unit's place is its top left cell.
        const inset = (navigator.mobility.size - 1) / 2;
        this.inset = { x: inset, y: inset };
    }

    /** @returns {Spot[]} */
    get line() {
        return this.stroke?.line ?? [];
    }

    /**
     * The line starts from the unit if that is within reach, and else brings it here.
     * @param {Vector} point @param {number} reach
     */
    press(point, reach) {
        const at = this.#placeOf(point);
        const grabbed = this.unit.done && distance(at, this.unit.position) <= reach + this.inset.x;
        const cell = grabbed ? this.board.ground.cell(this.unit.place) : this.board.ground.cellAt(at);
        const z = grabbed ? this.unit.place[2] : cell?.floors.at(-1)?.z;
        if (!cell || z === undefined) return;
        this.stroke = new Stroke(this.board.ground, this.navigator, cell, z);
        this.unit = new Walker(standingAt(this.navigator.navigation.locate([cell.x, cell.y, z])));
        this.drawing = true;
        this.verdict = this.navigator.validate(this.line);
    }

    /** @param {Vector} point */
    drag(point) {
        if (!this.drawing) return;
        const before = `${this.line}`;
        this.stroke?.dragTo(this.#placeOf(point));
        if (`${this.line}` !== before) this.verdict = this.navigator.validate(this.line);
    }

    release() {
        if (this.drawing && this.verdict && this.verdict.status !== "broken") this.unit = new Walker(this.verdict);
        this.drawing = false;
    }

    /** @param {number} seconds */
    advance(seconds) {
        this.unit.advance(speed * seconds);
    }

    /** @returns {Report} */
    get report() {
        const { verdict, navigator: { agent } } = this;
        if (!verdict || (verdict.status === "ok" && this.line.length < 2)) {
            const callout = { text: "Drag a path from here", at: sum(this.unit.position, this.inset) };
            const reason = "Try to cross water, a cliff or a wall.";
            return { tone: "hint", verdict: "your move", reason, callout: this.drawing ? undefined : callout };
        }
        const avoid = [this.stroke?.ink ?? [], verdict.positions];
        return {
            tone: verdict.status,
            verdict: verdict.status,
            cost: verdict.cost ?? undefined,
            reason: verdict.reason || `The ${agent} can follow your line.`,
            callout: verdict.obstacle ? { text: verdict.reason, at: verdict.obstacle.position, avoid } : undefined,
        };
    }

    /** @param {Painter} painter */
    paint(painter) {
        const { stroke, line, verdict, unit, inset } = this;
        const shifted = (/** @type {Vector} */ point) => sum(point, inset);
        painter.peephole(shifted(unit.position), unit.place);
        if (stroke && this.drawing) painter.peephole(stroke.ink[stroke.ink.length - 1], line[line.length - 1]);
        painter.walls(this.board.walls);
        if (stroke && verdict) {
            painter.ink(stroke.ink.map(shifted), inkColors[verdict.status]);
            painter.path(verdict.positions.map(shifted), verdict.points);
        }
        painter.unit(shifted(unit.position), 1 + 2 * inset.x, unit.hop);
        if (verdict?.obstacle) painter.cross(verdict.obstacle.position, inkColors[verdict.status]);
    }

    dispose() {}

    /** @param {Vector} point */
    #placeOf({ x, y }) {
        return { x: x - this.inset.x, y: y - this.inset.y };
    }
}
