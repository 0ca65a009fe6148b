import { sum } from "./vectors.js";

/** @import { Level, Navigation, Place, Span } from "cairn-nav" */
/** @import { Vector } from "./vectors.js" */
/** @typedef {{z: number, bottom: number, color: string, barriers: {side: number, color: string}[]}} Floor */

/**
 * @typedef {object} Cell
 * @property {number} x
 * @property {number} y
 * @property {Vector} centre
 * @property {Floor[]} floors from the lowest up
 * @property {(Cell | undefined)[]} neighbours by side; side n runs from corner n to the next
 */

const bareColor = "#b9bdb4";

/**
 * Points evenly round a circle, clockwise from an angle.
 * @param {number} length @param {number} radius @param {number} degrees
 */
const ring = (length, radius, degrees) =>
    Array.from({ length }, (_, index) => {
        const angle = 2 * Math.PI * (degrees / 360 + index / length);
        return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
    });

/** What a level looks like, for drawing it. A cell is one unit wide, as in all the samples. */
export class Ground {
    /** @type {Cell[]} */
    cells = [];
    /** @type {Navigation} */
    #navigation;

    /** @param {Level} level */
    constructor(level) {
        this.#navigation = level.bake();
        const sides = level.shape.startsWith("hex") ? 6 : 4;
        const firstSide = level.shape.endsWith("-q") ? 30 : 0;
        /** From a cell's centre. */
        this.corners = ring(sides, 0.5 / Math.cos(Math.PI / sides), firstSide - 180 / sides);
        for (let y = 0; y < level.height; ++y)
            for (let x = 0; x < level.width; ++x)
                this.cells.push({ x, y, centre: this.#navigation.locate([x, y]).position, floors: [], neighbours: [] });

        /** @type {{layers?: {name: string, color?: string}[]}} */
        const { layers = [] } = JSON.parse(level.text());
        const colors = new Map(layers.map(({ name, color }) => [name, color]));
        const steps = ring(sides, 1, firstSide);
        for (const cell of this.cells) {
            cell.neighbours = steps.map((step) => this.cellAt(sum(cell.centre, step)));
            cell.floors = level.column([cell.x, cell.y]).map((span) => this.#floorOf(span, cell, colors));
        }
        const [right, bottom] = /** @type {const} */ (["x", "y"]).map((axis) =>
            this.cells.reduce((most, { centre }) => Math.max(most, centre[axis]), 0));
        this.bounds = { left: -0.5, top: -0.5, width: right + 1, height: bottom + 1 };
    }

    /** @param {Place} place @returns {Cell | undefined} */
    cell([x, y]) {
        const { width, height } = this.#navigation;
        return x >= 0 && y >= 0 && x < width && y < height ? this.cells[y * width + x] : undefined;
    }

    /** @param {Vector} point */
    cellAt({ x, y }) {
        return this.cell(this.#navigation.locate({ x, y, z: 0 }).place);
    }

    /** Whether a place is under a bridge or a roof. @param {Place} place */
    covers(place) {
        return (this.cell(place)?.floors.at(-1)?.bottom ?? -Infinity) > place[2];
    }

    /** The cells of each small cover that has an open way through beneath it, such as a gate in a wall. */
    arches() {
        const largest = 8;
        const navigator = this.#navigation.navigator();
        const isCovered = (/** @type {Cell | undefined} */ cell) => cell?.floors.length === 2;
        const unseen = new Set(this.cells.filter(isCovered));
        /** @type {Set<Cell>} */
        const arches = new Set();
        for (const first of unseen) {
            const cover = new Set([first]);
            for (const cell of cover)
                for (const next of cell.neighbours) if (next && isCovered(next)) cover.add(next);
            const isOpen = cover.size <= largest &&
                [...cover].some(({ x, y, floors }) => navigator.surfaceAt([x, y, floors[0].z])?.walkable);
            for (const cell of cover) if (unseen.delete(cell) && isOpen) arches.add(cell);
        }
        return arches;
    }

    /** @param {Span} span @param {Cell} cell @param {Map<string, string | undefined>} colors @returns {Floor} */
    #floorOf({ top, bottom, layers, barriers }, cell, colors) {
        return {
            z: top,
            bottom: bottom ?? -Infinity,
            color: colors.get(layers.at(-1) ?? "") ?? bareColor,
            barriers: barriers.map(({ layer, towards }) => ({
                side: cell.neighbours.indexOf(this.cell(towards)),
                color: colors.get(layer) ?? bareColor,
            })),
        };
    }
}
