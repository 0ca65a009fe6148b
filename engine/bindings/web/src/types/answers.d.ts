import type { Field } from "../Field.js";
import type { Range } from "../Range.js";

export type PathStatus = "ok" | "unreachable" | "start-blocked" | "goal-blocked" | "partial";
export type LineStatus = "ok" | "detour" | "broken";
export type Move = "walk" | "step" | "jump" | "drop" | "link" | "cross" | "leap";
export type Outcome = "done" | "superseded" | "cancelled" | "failed";

/** One surface: a cell, and the height of its top in steps. */
export type Spot = [x: number, y: number, z: number];

/** In the game's own axes and units. */
export interface Vector {
    x: number;
    y: number;
    z: number;
}

export interface Point {
    place: Spot;
    position: Vector;
}

export interface Surfaces {
    points: Spot[];
    /** The centre of each point, but where a smoothed path leaves a position or arrives at one. */
    positions: Vector[];
}

export interface Way extends Surfaces {
    /** `moves[i]` leads from `points[i]` to the next. */
    moves: Move[];
}

export interface Path extends Way {
    status: PathStatus;
    /** From cell to cell, whether or not the points are smoothed. Null without a path. */
    cost: number | null;
    /** Which of several goals it leads to. Null without a path. */
    goal: number | null;
    /** For people; empty if the status is ok. */
    reason: string;
    /** The cost up to each point, if the path is by turns or is not smoothed. */
    costs?: number[];
    /** How many a path by turns takes. */
    turns?: number;
    /** The turn in which each of its points is reached, from 1. */
    inTurn?: number[];
    /** What its last turn may still spend. */
    left?: number;
}

/** All that is set on one surface. */
export interface SurfaceCondition extends Point {
    closed: boolean;
    halt: boolean;
    extra: number;
}

/** The smoothed path that follows a drawn line. A broken line goes as far as it can be walked, and has no `cost`. */
export interface Verdict extends Way {
    status: LineStatus;
    /** From cell to cell. */
    cost: number | null;
    /** Along the points. */
    smoothCost: number;
    /** For people, such as "fence at (4, 7) blocks cart". */
    reason: string;
    /** What the reason is about. */
    obstacle: Point | null;
}

/** The surfaces within a cost, the cheapest first. */
export interface Reach extends Surfaces {
    status: "ok" | "start-blocked";
    costs: number[];
}

export interface Step extends Point {
    move: Move;
    cost: number;
}

export interface Surface extends Point {
    /** For the agent who asked, with every door open. */
    walkable: boolean;
    /** What crossing it adds to a cost. */
    penalty: number;
    /** The last is its terrain. */
    layers: string[];
}

export interface Sight {
    visible: boolean;
    reason: string;
    obstacle: Point | null;
}

/** How a ticket ended. One that is done has the member that its request names. */
export interface Answer<Owner = unknown> {
    ticket: number;
    owner: Owner;
    outcome: Outcome;
    path?: Path;
    verdict?: Verdict;
    reach?: Reach;
    range?: Range;
    seen?: Surfaces;
    field?: Field;
}

/** A line of the editor's Problems panel. */
export interface Problem {
    /** Such as "broken-route", "trap" or "island". */
    kind: string;
    severity: "error" | "warning" | "info";
    message: string;
    /** Empty where it is no one agent's. */
    agent: string;
    /** The name of the object that it is about, or empty. */
    subject: string;
    place: Spot;
}
