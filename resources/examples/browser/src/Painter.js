import { wallColor } from "./Board.js";
import { fillDisc, fillShape, outline, strokeLine } from "./shapes.js";
import { Terrain } from "./Terrain.js";
import { between, pointsAlong } from "./vectors.js";

/** @import { Spot, UnitState } from "cairn-nav" */
/** @import { Cell, Ground } from "./Ground.js" */
/** @import { Vector } from "./vectors.js" */
/** @import { View } from "./View.js" */

const dark = "#18222c";
const shadow = "#141c3850";
const crowdColor = "#6a3df0";

/** Draws what stands and moves on the ground. It takes points on the map. */
export class Painter {
    /** @param {HTMLCanvasElement} canvas @param {Ground} ground @param {View} view */
    constructor(canvas, ground, view) {
        this.ground = ground;
        this.view = view;
        this.terrain = new Terrain(ground, view);
        this.pen = view.penFor(canvas);
        /** A cell's width, held to where a token is easy to see. */
        this.token = Math.min(30, Math.max(14, view.scale));
    }

    begin() {
        this.pen.clearRect(0, 0, this.view.width, this.view.height);
        this.#show(this.terrain.picture());
    }

    /** Cuts away what covers a place. @param {Vector} at @param {Spot} place */
    peephole(at, place) {
        if (!this.ground.covers(place)) return;
        const { pen, view } = this;
        pen.save();
        fillDisc(pen, view.toScreen(at), 3 * view.scale + 2, dark);
        fillDisc(pen, view.toScreen(at), 3 * view.scale, dark);
        pen.clip();
        this.#show(this.terrain.picture(place[2]));
        pen.restore();
    }

    /** @param {Set<Cell>} cells */
    walls(cells) {
        const { pen, view: { scale } } = this;
        const blocks = [...cells].map((cell) => this.terrain.cornersOf(cell));
        const moved = (/** @type {Vector[]} */ corners, /** @type {Vector} */ by) =>
            corners.map(({ x, y }) => ({ x: x + by.x * scale, y: y + by.y * scale }));
        pen.beginPath();
        for (const corners of blocks) outline(pen, moved(corners, { x: 0.25, y: 0.3 }));
        pen.fillStyle = shadow;
        pen.fill();
        for (const y of [0.08, -0.08])
            for (const corners of blocks) fillShape(pen, moved(corners, { x: 0, y }), "#73342c");
        for (const corners of blocks) {
            fillShape(pen, moved(corners, { x: 0, y: -0.25 }), wallColor);
            pen.strokeStyle = "#8f4133";
            pen.stroke();
        }
    }

    /** @param {Vector[]} points @param {string} color */
    ink(points, color) {
        strokeLine(this.pen, points.map((point) => this.view.toScreen(point)), `${color}b0`, this.token * 0.7);
    }

    /** A smoothed path, dotted where it goes under something. @param {Vector[]} points @param {Spot[]} places */
    path(points, places) {
        const corners = points.map((point) => this.view.toScreen(point));
        strokeLine(this.pen, corners, dark, 5.5);
        strokeLine(this.pen, corners, "#fff", 3, [1, 7]);
        this.pen.beginPath();
        for (let to = 1; to < points.length; ++to) {
            const height = Math.max(places[to - 1][2], places[to][2]);
            this.pen.moveTo(corners[to - 1].x, corners[to - 1].y);
            for (const point of pointsAlong(points[to - 1], points[to])) {
                const cell = this.ground.cellAt(point);
                const { x, y } = this.view.toScreen(point);
                if (cell && this.ground.covers([cell.x, cell.y, height])) this.pen.moveTo(x, y);
                else this.pen.lineTo(x, y);
            }
        }
        this.pen.stroke();
        for (const corner of corners) this.#counter(corner, 3.5, "#fff", dark);
    }

    /** The way that a crowd takes. @param {Vector[]} points */
    trail(points) {
        strokeLine(this.pen, points.map((point) => this.view.toScreen(point)), "#ffffff90", this.token * 0.4);
    }

    /** @param {Vector} at @param {number} size in cells @param {boolean} hop */
    unit(at, size, hop) {
        const radius = this.token * 0.55 * size;
        const body = this.#figure(at, radius, hop, "#1f6fe8");
        fillDisc(this.pen, { x: body.x, y: body.y - 0.27 * radius }, 0.27 * radius, "#fff");
        this.pen.beginPath();
        this.pen.ellipse(body.x, body.y + 0.55 * radius, 0.48 * radius, 0.44 * radius, 0, Math.PI, 0);
        this.pen.fill();
    }

    /** @param {Vector} at @param {number} radius in cells @param {Spot} place @param {UnitState} state */
    member(at, radius, place, state) {
        const color = state === "blocked" ? "#e5352c" : crowdColor;
        this.pen.globalAlpha = this.ground.covers(place) ? 0.4 : 1;
        this.#figure(at, Math.max(2.5, this.view.scale * radius), state === "moving", color);
        this.pen.globalAlpha = 1;
    }

    /** @param {Vector} at @param {string} color */
    cross(at, color) {
        const { x, y } = this.view.toScreen(at);
        this.#counter({ x, y }, 10, dark, color, 2.5);
        for (const arm of [-4, 4])
            strokeLine(this.pen, [{ x: x - arm, y: y - 4 }, { x: x + arm, y: y + 4 }], "#fff", 2.5);
    }

    /** @param {Vector} at */
    camp(at) {
        const [left, peak, right] = this.#emblem(at, [[-1, 0.4], [0, -1.1], [1, 0.4]], "#f6efdc");
        fillShape(this.pen, [between(left, right, 0.36), between(between(left, right, 0.5), peak, 0.6),
            between(left, right, 0.64)], dark);
    }

    /** @param {Vector} at */
    flag(at) {
        const foot = this.view.toScreen(at);
        this.#counter(foot, this.token * 0.3, "#ffd23f", dark);
        const [top] = this.#emblem(at, [[0, -2], [1.3, -1.5], [0, -1]], "#ffd23f");
        strokeLine(this.pen, [foot, top], dark, 3);
    }

    /** @param {Vector} at @param {number[][]} shape in tokens @param {string} color */
    #emblem(at, shape, color) {
        const foot = this.view.toScreen(at);
        const points = shape.map(([x, y]) => ({ x: foot.x + x * this.token, y: foot.y + y * this.token }));
        fillShape(this.pen, points, color);
        strokeLine(this.pen, [...points, points[0]], dark, 2);
        return points;
    }

    /** @param {Vector} at @param {number} radius @param {boolean} hop @param {string} color */
    #figure(at, radius, hop, color) {
        const { x, y } = this.view.toScreen(at);
        const body = { x, y: hop ? y - this.token * 0.4 : y };
        fillDisc(this.pen, { x: x + 0.25 * radius, y: y + 0.4 * radius }, radius * 1.1, shadow);
        this.#counter(body, radius, color, "#fff", Math.max(1, radius / 5));
        return body;
    }

    /** @param {Vector} centre on the screen @param {number} radius @param {string} color @param {string} rim */
    #counter(centre, radius, color, rim, rimWidth = 1.5) {
        fillDisc(this.pen, centre, radius, color);
        this.pen.strokeStyle = rim;
        this.pen.lineWidth = rimWidth;
        this.pen.stroke();
    }

    /** @param {HTMLCanvasElement} picture */
    #show(picture) {
        this.pen.drawImage(picture, 0, 0, picture.width / this.view.density, picture.height / this.view.density);
    }
}
