import { between, distance } from "./vectors.js";

/** @import { Point, Way } from "cairn-nav" */

const airborne = ["jump", "drop", "leap", "link"];

/** A way that leads nowhere. @param {Point} point @returns {Way} */
export const standingAt = ({ place, position }) => ({ points: [place], positions: [position], moves: [] });

/** Somebody on a way: `part` of the distance from its point `index` to the next. */
export class Walker {
    index = 0;
    part = 0;

    /** @param {Way} way */
    constructor(way) {
        this.way = way;
    }

    get done() {
        return this.index >= this.way.moves.length;
    }

    get position() {
        const [from, to = from] = this.way.positions.slice(this.index, this.index + 2);
        return between(from, to, this.part);
    }

    /** The nearer end of the present move. */
    get place() {
        return this.way.points[this.index + Math.round(this.part)];
    }

    /** How far off the ground, from 0 to 1. */
    get hop() {
        return airborne.includes(this.way.moves[this.index]) ? Math.sin(Math.PI * this.part) : 0;
    }

    /** @param {number} cells */
    advance(cells) {
        while (!this.done) {
            const length = distance(this.way.positions[this.index], this.way.positions[this.index + 1]);
            const left = length * (1 - this.part);
            if (cells < left) {
                this.part += cells / length;
                return;
            }
            cells -= left;
            this.part = 0;
            ++this.index;
        }
    }

    /** Takes another way, which begins at point `fork` of this one. @param {number} fork @param {Way} onward */
    branch(fork, onward) {
        const { points, positions, moves } = this.way;
        this.way = {
            points: [...points.slice(0, fork), ...onward.points],
            positions: [...positions.slice(0, fork), ...onward.positions],
            moves: [...moves.slice(0, fork), ...onward.moves],
        };
        if (fork > this.index) return;
        this.index = fork;
        this.part = 0;
    }
}
