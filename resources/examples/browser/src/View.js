/** @import { Vector } from "./vectors.js" */

const margin = 12; // pixels

/** Fits a map into the canvas. Points on the screen are in CSS pixels, and those on the map in cells. */
export class View {
    /**
     * @param {{left: number, top: number, width: number, height: number}} map
     * @param {number} width of the canvas
     * @param {number} height
     * @param {number} density the display's pixels to one CSS pixel
     */
    constructor(map, width, height, density) {
        const fit = (/** @type {number} */ across, /** @type {number} */ down) =>
            Math.max(0.1, Math.min((width - 2 * margin) / across, (height - 2 * margin) / down));
        const upright = fit(map.width, map.height);
        const sideways = fit(map.height, map.width);
        this.width = width;
        this.height = height;
        this.density = density;
        /** A wide map lies on its side on a tall screen. */
        this.turned = sideways > 1.15 * upright;
        /** Pixels to a cell. */
        this.scale = this.turned ? sideways : upright;
        this.middle = { x: map.left + map.width / 2, y: map.top + map.height / 2 };
    }

    /** A step on the map, as a step on the screen. @param {Vector} step */
    along({ x, y }) {
        return this.turned ? { x: -y * this.scale, y: x * this.scale } : { x: x * this.scale, y: y * this.scale };
    }

    /** @param {Vector} point */
    toScreen(point) {
        const { x, y } = this.along({ x: point.x - this.middle.x, y: point.y - this.middle.y });
        return { x: x + this.width / 2, y: y + this.height / 2 };
    }

    /** @param {Vector} point */
    toMap(point) {
        const x = (point.x - this.width / 2) / this.scale;
        const y = (point.y - this.height / 2) / this.scale;
        return { x: this.middle.x + (this.turned ? y : x), y: this.middle.y + (this.turned ? -x : y) };
    }

    /** Clears a canvas, with one of its pixels for each of the display's. @param {HTMLCanvasElement} canvas */
    penFor(canvas) {
        const width = Math.max(1, Math.round(this.width * this.density));
        const height = Math.max(1, Math.round(this.height * this.density));
        if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
        const pen = canvas.getContext("2d");
        if (!pen) throw new Error("this browser cannot draw on a canvas");
        pen.setTransform(this.density, 0, 0, this.density, 0, 0);
        pen.clearRect(0, 0, this.width, this.height);
        pen.lineCap = pen.lineJoin = "round";
        return pen;
    }
}
