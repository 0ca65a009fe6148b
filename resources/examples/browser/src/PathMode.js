import { Crowd } from "cairn-nav";
import { Stroke } from "./Stroke.js";
import { distance, sum } from "./vectors.js";

/** @import { Navigator, Verdict } from "cairn-nav" */
/** @import { Board } from "./Board.js" */
/** @import { Report } from "./hud.js" */
/** @import { Painter } from "./Painter.js" */
/** @import { Vector } from "./vectors.js" */

const inkColors = { ok: "#1f7dff", detour: "#ffb01f", broken: "#f0372e" };
const speed = 7; // cells a second

/** The player draws a line, Cairn judges and smooths it, and the unit walks it. */
export class PathMode {
    /** @type {Verdict | undefined} */
    verdict;
    drawing = false;
    #crowd;
    #id;

    /** @param {Board} board @param {Navigator} navigator */
    constructor(board, navigator) {
        this.board = board;
        this.navigator = navigator;
        // A large unit's place is its top left cell.
        const inset = (navigator.mobility.size - 1) / 2;
        this.inset = { x: inset, y: inset };
        this.#crowd = new Crowd(navigator.navigation);
        this.#id = this.#crowd.add(navigator.agent, board.line[0] ?? board.sample.start);
        this.#crowd.setSpeed(this.#id, speed);
        if (board.stroke) this.verdict = navigator.validate(board.line);
        this.#setOff();
    }

    get unit() {
        const pose = this.#crowd.pose(this.#id);
        return { ...pose, place: this.navigator.navigation.locate(pose.position).place };
    }

    /**
     * The line starts from the unit if that is within reach, and else brings it here.
     * @param {Vector} point @param {number} reach
     */
    press(point, reach) {
        const at = this.#placeOf(point);
        const { board, unit } = this;
        const grabbed = unit.state === "resting" && distance(at, unit.position) <= reach + this.inset.x;
        const cell = grabbed ? board.ground.cell(unit.place) : board.ground.cellAt(at);
        const z = grabbed ? unit.place[2] : cell?.floors.at(-1)?.z;
        if (!cell || z === undefined) return;
        board.stroke = new Stroke(board.ground, this.navigator, cell, z);
        this.#crowd.place(this.#id, [cell.x, cell.y, z]);
        this.#crowd.stop(this.#id);
        this.drawing = true;
        this.verdict = this.navigator.validate(this.board.line);
    }

    /** @param {Vector} point */
    drag(point) {
        if (!this.drawing) return;
        const before = `${this.board.line}`;
        this.board.stroke?.dragTo(this.#placeOf(point));
        if (`${this.board.line}` !== before) this.verdict = this.navigator.validate(this.board.line);
    }

    release() {
        if (this.drawing) this.#setOff();
        this.drawing = false;
    }

    /** @param {number} seconds */
    advance(seconds) {
        this.#crowd.step(seconds);
    }

    /** @returns {Report} */
    get report() {
        const { verdict, navigator: { agent } } = this;
        if (!verdict || (verdict.status === "ok" && this.board.line.length < 2)) {
            const callout = { text: "Drag a path from here", at: sum(this.unit.position, this.inset) };
            const reason = "Try to cross water, a cliff or a wall.";
            return { tone: "hint", verdict: "your move", reason, callout: this.drawing ? undefined : callout };
        }
        const avoid = [this.board.stroke?.ink ?? [], verdict.positions];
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
        const { board: { stroke, line }, verdict, unit, inset } = this;
        const shifted = (/** @type {Vector} */ point) => sum(point, inset);
        painter.peephole(shifted(unit.position), unit.place);
        if (stroke && this.drawing) painter.peephole(stroke.ink[stroke.ink.length - 1], line[line.length - 1]);
        painter.walls(this.board.walls);
        if (stroke && verdict) {
            painter.ink(stroke.ink.map(shifted), inkColors[verdict.status]);
            painter.path(verdict.positions.map(shifted), verdict.points);
        }
        painter.unit(shifted(unit.position), 1 + 2 * inset.x, unit.state === "moving");
        if (verdict?.obstacle) painter.cross(verdict.obstacle.position, inkColors[verdict.status]);
    }

    dispose() {
        this.#crowd.dispose();
    }

    #setOff() {
        if (this.verdict && this.verdict.status !== "broken") this.#crowd.follow(this.#id, this.board.line);
    }

    /** @param {Vector} point */
    #placeOf({ x, y }) {
        return { x: x - this.inset.x, y: y - this.inset.y };
    }
}
