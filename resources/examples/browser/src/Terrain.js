import { fillShape, outline, strokeLine } from "./shapes.js";
import { sum } from "./vectors.js";

/** @import { Cell, Floor, Ground } from "./Ground.js" */
/** @import { Vector } from "./vectors.js" */
/** @import { View } from "./View.js" */
/** @typedef {{cell: Cell, floor: Floor, covered: boolean}} Tile */

/** Mixes "#rrggbb" with white, or for a negative amount with dusk. @param {string} color @param {number} amount */
function shade(color, amount) {
    const target = amount < 0 ? [24, 24, 40] : [255, 253, 240];
    const channels = target.map((end, index) => {
        const start = parseInt(color.slice(1 + 2 * index, 3 + 2 * index), 16);
        return Math.round(start + (end - start) * Math.abs(amount));
    });
    return `rgb(${channels.join(" ")})`;
}

/** Pictures of the ground. Cliffs hang over the lower cell, so that every cell is where the pointer expects it. */
export class Terrain {
    /** @type {Map<number, HTMLCanvasElement>} */
    #pictures = new Map();
    #arches;

    /** @param {Ground} ground @param {View} view */
    constructor(ground, view) {
        this.ground = ground;
        this.view = view;
        this.#arches = ground.arches();
    }

    /** The level without the bridges, roofs and storeys that begin above a height. */
    picture(slice = Infinity) {
        const picture = this.#pictures.get(slice) ?? this.#paint(slice);
        this.#pictures.set(slice, picture);
        return picture;
    }

    /** @param {number} slice */
    #paint(slice) {
        /** @type {Map<Cell | undefined, Tile>} */
        const tiles = new Map();
        for (const cell of this.ground.cells) {
            const floor = this.#arches.has(cell)
                ? cell.floors[0]
                : cell.floors.findLast(({ bottom }) => bottom <= slice);
            if (floor) tiles.set(cell, { cell, floor, covered: floor !== cell.floors[0] });
        }
        const all = [...tiles.values()];
        const heights = [...new Set(all.map(({ floor }) => floor.z))].sort((a, b) => a - b);
        const canvas = document.createElement("canvas");
        const pen = this.view.penFor(canvas);
        heights.forEach((z, rank) => {
            const terrace = all.filter(({ floor }) => floor.z === z);
            const light = heights.length > 1 ? (0.24 * rank) / (heights.length - 1) - 0.1 : 0;
            const rims = this.#paintCliffs(pen, terrace, (cell) => tiles.get(cell)?.floor.z ?? z);
            for (const tile of terrace) this.#paintTop(pen, tile, light);
            pen.strokeStyle = "#1c203055";
            pen.lineWidth = Math.min(1.2, this.view.scale / 12);
            pen.stroke(rims);
        });
        // An arch is drawn as a shadow on the way through, or a gate would look like more wall.
        pen.beginPath();
        for (const cell of this.#arches) outline(pen, this.cornersOf(cell));
        pen.fillStyle = "#141c3838";
        pen.fill();
        this.#paintBarriers(pen, all);
        return canvas;
    }

    /** @param {Cell} cell */
    cornersOf(cell) {
        return this.ground.corners.map((corner) => this.view.toScreen(sum(cell.centre, corner)));
    }

    /**
     * Paints the shadows and faces below one height's tiles, and returns their upper edges.
     * @param {CanvasRenderingContext2D} pen
     * @param {Tile[]} terrace
     * @param {(cell: Cell | undefined) => number} heightOf
     */
    #paintCliffs(pen, terrace, heightOf) {
        const { scale } = this.view;
        const rims = new Path2D();
        const shadows = new Path2D();
        const faces = [];
        for (const { cell, floor } of terrace) {
            const corners = this.cornersOf(cell);
            for (const [side, neighbour] of cell.neighbours.entries()) {
                const fall = Math.min(4, floor.z - heightOf(neighbour));
                if (fall <= 0) continue;
                const [a, b] = [corners[side], corners[(side + 1) % corners.length]];
                const swept = (/** @type {Vector} */ by) => [a, b, sum(b, by), sum(a, by)];
                const cast = { x: 0.17 * fall * scale, y: (0.1 + 0.2 * fall) * scale };
                rims.moveTo(a.x, a.y);
                rims.lineTo(b.x, b.y);
                if ((b.y - a.y) * cast.x > (b.x - a.x) * cast.y) outline(shadows, swept(cast));
                const color = shade(floor.color, -0.38 - (0.16 * (b.y - a.y)) / scale);
                if (b.x < a.x - 0.01) faces.push({ color, points: swept({ x: 0, y: (0.05 + 0.12 * fall) * scale }) });
            }
        }
        pen.fillStyle = "#141c3830";
        pen.fill(shadows);
        for (const { color, points } of faces) fillShape(pen, points, color);
        return rims;
    }

    /** @param {CanvasRenderingContext2D} pen @param {Tile} tile @param {number} light */
    #paintTop(pen, { cell, floor, covered }, light) {
        const grain = ((Math.sin(cell.x * 12.9898 + cell.y * 78.233) * 43758.5453) % 1) * 0.018;
        const corners = this.cornersOf(cell);
        fillShape(pen, corners, shade(floor.color, light + grain));
        if (this.view.scale < 9) return;
        pen.strokeStyle = "#1c203014";
        pen.stroke();
        if (!covered) return;
        // Hatching tells that there is a floor beneath.
        const { x, y } = this.view.toScreen(cell.centre);
        const reach = this.view.scale * 0.16;
        pen.beginPath();
        pen.moveTo(x - reach, y + reach);
        pen.lineTo(x + reach, y - reach);
        pen.strokeStyle = "#1c203048";
        pen.stroke();
    }

    /** @param {CanvasRenderingContext2D} pen @param {Tile[]} tiles */
    #paintBarriers(pen, tiles) {
        const barriers = tiles.flatMap(({ cell, floor }) => floor.barriers.map(({ side, color }) => {
            const corners = this.cornersOf(cell);
            return { color, ends: [corners[side], corners[(side + 1) % corners.length]] };
        }));
        const width = this.view.scale * 0.15;
        for (const { color, ends } of barriers) strokeLine(pen, ends, shade(color, -0.4), width + 1.5);
        for (const { color, ends } of barriers) strokeLine(pen, ends, color, width);
    }
}
