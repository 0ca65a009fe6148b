import { distance, pointsAlong } from "./vectors.js";

/** @import { Navigator, Spot } from "cairn-nav" */
/** @import { Cell, Ground } from "./Ground.js" */
/** @import { Vector } from "./vectors.js" */
/** @typedef {{cell: Cell, z: number}} Trace */

const longestLeg = 5; // cells
const cornerDepth = 0.8; // cells off the straight line; less is a shaky hand
const longestGraze = 3; // cells; beyond that, the stroke has really moved to other ground

/** Turns the pointer's path into a line of places. It stays on the floor that it began on, even under a bridge. */
export class Stroke {
    /** @type {Trace[]} */
    #kept;
    /** The cells since the last one that was kept. @type {Trace[]} */
    #tail = [];
    #grazed = 0;
    #mobility;

    /** @param {Ground} ground @param {Navigator} navigator @param {Cell} cell @param {number} z */
    constructor(ground, navigator, cell, z) {
        this.ground = ground;
        this.navigator = navigator;
        this.#mobility = navigator.mobility;
        this.#kept = [{ cell, z }];
        /** What the player drew. */
        this.ink = [cell.centre];
    }

    /** @returns {Spot[]} */
    get line() {
        return [...this.#kept, ...this.#tail.slice(-1)].map(({ cell, z }) => [cell.x, cell.y, z]);
    }

    /** @param {Vector} point */
    dragTo(point) {
        for (const passed of pointsAlong(this.ink[this.ink.length - 1], point)) {
            const cell = this.ground.cellAt(passed);
            if (cell && cell !== this.#last.cell) this.#enter(cell);
        }
        this.ink.push(point);
    }

    get #last() {
        return this.#tail.at(-1) ?? this.#kept[this.#kept.length - 1];
    }

    /** @param {Cell} cell */
    #enter(cell) {
        const last = this.#last;
        const next = { cell, z: this.#floorIn(cell, last.z) };
        const climbs = Math.abs(next.z - last.z) > this.#mobility.step;
        // Both ends of a jump or drop are kept, so that the path makes it where it was drawn.
        if (this.#tail.length > 0 && (climbs || !this.#goesStraightTo(cell))) {
            this.#kept.push(last);
            this.#tail = [];
        }
        (climbs ? this.#kept : this.#tail).push(next);
    }

    /** A stroke that clips a cliff or a pillar keeps its height. @param {Cell} cell @param {number} from */
    #floorIn(cell, from) {
        const { step, jump, drop } = this.#mobility;
        const heights = cell.floors.map(({ z }) => z).sort((a, b) => Math.abs(a - from) - Math.abs(b - from));
        const footing = heights.find((z) => z - from <= Math.max(step, jump) && from - z <= Math.max(step, drop) &&
            this.navigator.surfaceAt([cell.x, cell.y, z])?.walkable);
        this.#grazed = footing === undefined ? this.#grazed + 1 : 0;
        return footing ?? (this.#grazed > longestGraze ? heights[0] ?? from : from);
    }

    /** @param {Cell} end */
    #goesStraightTo({ centre: to }) {
        const from = this.#kept[this.#kept.length - 1].cell.centre;
        const length = distance(from, to);
        return length <= longestLeg && this.#tail.every(({ cell: { centre } }) => {
            const aside = Math.abs((to.x - from.x) * (centre.y - from.y) - (to.y - from.y) * (centre.x - from.x));
            return aside <= cornerDepth * length && distance(from, centre) <= length;
        });
    }
}
