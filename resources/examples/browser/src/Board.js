import { Level } from "cairn-nav";
import { Ground } from "./Ground.js";

/** @import { Cell } from "./Ground.js" */
/** @import { Sample } from "./samples.js" */
/** @import { Stroke } from "./Stroke.js" */

const wallLayer = "built wall";
export const wallColor = "#c65f45";

/** A sample, and all that the player has made on it. It outlasts a change of mode, unit or level. */
export class Board {
    /** @type {Set<Cell>} */
    walls = new Set();
    /** @type {Stroke | undefined} */
    stroke;

    /** @param {Sample} sample */
    static async load(sample) {
        const response = await fetch(`samples/${sample.file}`).catch(() => {
            throw new Error(`${sample.file}: the server cannot be reached`);
        });
        if (!response.ok) throw new Error(`${sample.file}: the server answered ${response.status}`);
        return new Board(sample, await Level.load(response, sample.file));
    }

    /** @param {Sample} sample @param {Level} level */
    constructor(sample, level) {
        level.setLayer(wallLayer, { blocked: true, color: wallColor });
        this.sample = sample;
        this.level = level;
        this.ground = new Ground(level);
        this.agent = level.bake().agents[0];
    }

    get line() {
        return this.stroke?.line ?? [];
    }

    /**
     * Builds or removes a wall on every floor of a cell. False if nothing changes.
     * @param {Cell} cell @param {boolean} built
     */
    setWall(cell, built) {
        if (this.walls.has(cell) === built || cell.floors.length === 0) return false;
        for (const { z } of cell.floors) {
            if (built) this.level.paint([cell.x, cell.y, z], wallLayer);
            else this.level.erase([cell.x, cell.y, z], wallLayer);
        }
        if (built) this.walls.add(cell);
        else this.walls.delete(cell);
        return true;
    }

    /** The level as a `.cairn` file, with the player's line as one more route. */
    file() {
        const { line, agent } = this;
        const copy = this.level.copy();
        if (line.length > 0) copy.setRoute("drawn in the browser", line, { agent });
        const file = new File([copy.text()], this.sample.file);
        copy.dispose();
        return file;
    }
}
