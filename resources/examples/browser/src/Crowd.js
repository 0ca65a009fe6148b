import { between, sum } from "./vectors.js";
import { Walker, standingAt } from "./Walker.js";

/** @import { Navigator, Spot, Way } from "cairn-nav" */
/** @import { Vector } from "./vectors.js" */
/** @typedef {{walker: Walker, pace: number, lane: Vector, shown: Vector}} Member */

const campCost = 45; // how far from the camp somebody may set off

/** @param {Spot[]} places */
const anyOf = (places) => places[Math.floor(Math.random() * places.length)];

/** Units that walk from a camp to a flag. Each one that arrives is replaced at the camp. */
export class Crowd {
    /** @type {Member[]} */
    members = [];
    arrivals = 0;
    /** @type {Spot[]} */
    #starts;
    #field;

    /** @param {Navigator} navigator @param {Spot} camp @param {Spot} flag @param {number} size */
    constructor(navigator, camp, flag, size) {
        this.navigator = navigator;
        this.camp = camp;
        this.flag = flag;
        this.size = size;
        // One flow field serves everybody, unless they pay to turn: their best move depends on how they arrived.
        this.#field = navigator.mobility.turnCost > 0 ? null : navigator.findField([flag]);
        /** The way from the camp. */
        this.route = this.#wholeWayFrom(camp);
        this.#starts = navigator.range(camp, campCost).points;
        // The crowd is already under way.
        const { points } = this.route;
        for (let n = 0; n < size && points.length > 0; ++n) this.#enter(points[Math.floor((n * points.length) / size)]);
    }

    /** Call it after an edit of the level. @param {Spot} [flag] a new goal */
    replan(flag) {
        this.flag = flag ?? this.flag;
        this.#field?.update(flag ? { goals: [flag] } : {});
        this.route = this.#wholeWayFrom(this.camp);
        this.#starts = this.navigator.range(this.camp, campCost).points;
        this.members = this.members.filter(({ walker }) => this.#reroute(walker));
    }

    /** @param {number} cells how far an average member goes */
    advance(cells) {
        for (const member of this.members) {
            this.#lookAhead(member.walker);
            member.walker.advance(cells * member.pace);
            // Trailing a little rounds the corners of a way that goes from cell to cell.
            member.shown = between(member.shown, sum(member.walker.position, member.lane), 1 - Math.exp(-2.5 * cells));
        }
        const walking = this.members.filter(({ walker }) => !walker.done || `${walker.place}` !== `${this.flag}`);
        this.arrivals += this.members.length - walking.length;
        this.members = walking;
        if (walking.length < this.size && this.#starts.length > 0) this.#enter(anyOf(this.#starts));
    }

    dispose() {
        this.#field?.dispose();
    }

    /** @param {Spot} from */
    #wholeWayFrom(from) {
        return this.#field?.pathFrom(from) ?? this.navigator.findPath(from, this.flag, { smooth: false });
    }

    /** With a field, only the next move. @param {Spot} from @returns {Way} */
    #wayFrom(from) {
        const here = this.navigator.navigation.locate(from);
        if (!this.#field) {
            const way = this.#wholeWayFrom(from);
            return way.status === "ok" ? way : standingAt(here);
        }
        const next = this.#field.nextFrom(from);
        if (!next) return standingAt(here);
        return { points: [from, next.place], positions: [here.position, next.position], moves: [next.move] };
    }

    /** Keeps a move in hand, so that the walker does not halt at each cell. @param {Walker} walker */
    #lookAhead(walker) {
        const end = walker.way.moves.length;
        if (this.#field && end - walker.index < 2) walker.branch(end, this.#wayFrom(walker.way.points[end]));
    }

    /** @param {Spot} start */
    #enter(start) {
        const walker = new Walker(this.#wayFrom(start));
        const lane = { x: (Math.random() - 0.5) * 0.7, y: (Math.random() - 0.5) * 0.7 };
        this.members.push({ walker, lane, pace: 0.8 + 0.4 * Math.random(), shown: sum(walker.position, lane) });
    }

    /**
     * A walker finishes its move if that is still open, and else steps back to where it can stand. False if it cannot.
     * @param {Walker} walker
     */
    #reroute(walker) {
        const { index, way: { points, moves } } = walker;
        const stands = (/** @type {Spot} */ place) => this.navigator.surfaceAt(place)?.walkable;
        const move = { points: points.slice(index, index + 2), moves: moves.slice(index, index + 1) };
        const goesOn = !walker.done && stands(points[index]) && this.navigator.firstBlocked(move) < 0;
        const fork = goesOn ? index + 1 : points.slice(0, index + 1).findLastIndex(stands);
        if (fork >= 0) walker.branch(fork, this.#wayFrom(points[fork]));
        return fork >= 0;
    }
}
