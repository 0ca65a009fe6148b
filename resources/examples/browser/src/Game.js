import { showCallout, showReport } from "./hud.js";
import { Painter } from "./Painter.js";
import { View } from "./View.js";

/** @import { Board } from "./Board.js" */
/** @import { PathMode } from "./PathMode.js" */
/** @import { WallMode } from "./WallMode.js" */

const longestFrame = 0.1; // seconds; a tab that was hidden does not catch up
const fingerReach = 24; // pixels

/** Runs a mode on a canvas: gives it the pointer and the time, and draws it. */
export class Game {
    /** @type {PathMode | WallMode | undefined} */
    mode;
    /** @type {Painter | undefined} */
    painter;
    /** The mouse, finger or pen that is down. Others are ignored meanwhile. @type {number | undefined} */
    #pointer;
    #time = 0;

    /** @param {HTMLCanvasElement} canvas */
    constructor(canvas) {
        this.canvas = canvas;
        canvas.addEventListener("pointerdown", (event) => {
            if (!this.painter || event.button !== 0 || this.#pointer !== undefined) return;
            const { view } = this.painter;
            this.#pointer = event.pointerId;
            canvas.setPointerCapture(event.pointerId);
            this.mode?.press(view.toMap({ x: event.offsetX, y: event.offsetY }), fingerReach / view.scale);
        });
        canvas.addEventListener("pointermove", (event) => {
            if (this.painter && event.pointerId === this.#pointer)
                this.mode?.drag(this.painter.view.toMap({ x: event.offsetX, y: event.offsetY }));
        });
        for (const type of /** @type {const} */ (["pointerup", "pointercancel"]))
            canvas.addEventListener(type, (event) => {
                if (event.pointerId !== this.#pointer) return;
                this.#pointer = undefined;
                this.mode?.release();
            });
        requestAnimationFrame((time) => this.#frame(time));
    }

    /** @param {Game["mode"]} mode none leaves the canvas empty */
    play(mode) {
        this.mode?.dispose();
        this.mode = mode;
        if (mode || !this.painter) return;
        this.painter.view.penFor(this.canvas);
        showCallout(undefined, this.painter.view);
    }

    /** @param {number} time in milliseconds */
    #frame(time) {
        const { mode } = this;
        if (mode) {
            const painter = this.#painterFor(mode.board);
            mode.advance(Math.min(longestFrame, (time - this.#time) / 1000));
            painter.begin();
            mode.paint(painter);
            const { report } = mode;
            showReport(report);
            showCallout(report.callout, painter.view);
        }
        this.#time = time;
        requestAnimationFrame((next) => this.#frame(next));
    }

    /** A new one after a change of level, size or display. @param {Board} board */
    #painterFor({ ground }) {
        const { clientWidth: width, clientHeight: height } = this.canvas;
        const { painter } = this;
        if (painter?.ground === ground && painter.view.width === width && painter.view.height === height &&
            painter.view.density === devicePixelRatio) return painter;
        this.painter = new Painter(this.canvas, ground, new View(ground.bounds, width, height, devicePixelRatio));
        return this.painter;
    }
}
