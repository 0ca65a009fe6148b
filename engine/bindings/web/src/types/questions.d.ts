import type { Conditions } from "../Conditions.js";
import type { Navigator } from "../Navigator.js";

/** A file's bytes, something that holds them, or the text of a `.cairn`. */
export type FileData = ArrayBufferLike | ArrayBufferView | string | { arrayBuffer(): Promise<ArrayBuffer> };

/** `[x, y]` is the highest surface of a cell, and `[x, y, z]` the one that is nearest to a height, in steps. */
export type Place = readonly number[];

/** Somebody's feet, in the game's own axes and units. Without the height, it means the highest surface there. */
export type Position = { x: number; y: number; z?: number } | { x: number; y?: number; z: number };

export type Location = Place | Position;

/** What is in the way for one query. */
export interface Situation {
    /** The layers that are shut, like doors. */
    closed?: readonly string[] | undefined;
    conditions?: Conditions | null | undefined;
}

export interface RangeOptions extends Situation {
    /** The way that an agent with a `turnCost` faces, in degrees clockwise from the map's +x. */
    heading?: number | null;
}

export interface PathOptions extends RangeOptions {
    /** Straight segments, which is the default, or else a point for every cell. */
    smooth?: boolean;
    /** If no goal can be reached, go as near as possible. */
    partial?: boolean;
    /** The path may end this many cells from a goal, in sight of it. */
    within?: number | null;
    /** What costs more is unreachable. */
    maxCost?: number | null;
    /** `within` needs no sight. */
    throughWalls?: boolean;
    /** Take the fewest turns, of which each may spend this. */
    perTurn?: number | null;
    /** What the first of them may still spend. */
    left?: number | null;
}

export interface LineOptions extends Situation {
    /** The line goes on to its first point again. */
    loop?: boolean;
    /** How far the path may stray, in cells; 1.5 by default. */
    tolerance?: number;
    /** The same up and down, in steps; 2 by default. */
    heightTolerance?: number;
    /** The wobble to lose, in cells, up to the tolerance; 0.5 by default, or 0.25 for positions in the world. */
    smoothing?: number | null;
}

export interface Priority {
    /** The higher goes first, and interrupts a lower one's search. */
    priority?: number;
}

export interface FieldChanges extends Situation {
    /** For a field that moves to another navigation, such as one that was loaded again. */
    navigator?: Navigator;
}
