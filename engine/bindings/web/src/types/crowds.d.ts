import type { Move, Vector } from "./answers.js";

export interface CrowdOptions {
    /** For tile and tactics games: units move from centre to centre, and never share a cell. */
    onePerCell?: boolean;
    /** The most that one step makes; 32. Units that need more wait for a later step. */
    searchesPerStep?: number;
}

/** A unit is "moving" by a jump, drop, leap or link, and "blocked" once it rests short of its goal. */
export type UnitState = "resting" | "walking" | "queuing" | "giving-way" | "at-stop" | "moving" | "blocked";

/** A unit as a game draws it. */
export interface UnitPose {
    readonly unit: number;
    readonly state: UnitState;
    /** Of its feet; a large agent's is that of its top left cell. */
    readonly position: Vector;
    /** A second, seen from above. */
    readonly velocity: Vector;
    /** Of length 1. */
    readonly facing: Vector;
}

export interface UnitEvent {
    unit: number;
    /** A unit is "removed" if an edit left no ground for it. */
    kind: "arrived" | "blocked" | "at-stop" | "move-began" | "move-ended" | "removed";
    /** Where it happened, or where a move lands. */
    position: Vector;
    /** That began or ended. */
    move: Move;
    /** An index into the route's stops, or -1. */
    stop: number;
}
