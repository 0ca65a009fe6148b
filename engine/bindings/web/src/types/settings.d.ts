import type { Vector } from "./answers.js";
import type { Mobility, Properties } from "./objects.js";
import type { LineOptions, Place } from "./questions.js";

export interface GridSettings {
    /** How many of the two ways round a corner a diagonal needs: both, one or none. */
    corners?: "strict" | "one" | "any";
    /** Whose penalty a move pays: half of each end's, or that of the cell entered. */
    costs?: "mean" | "enter";
    diagonalCost?: number;
    cellSize?: number;
    heightUnit?: number;
}

export interface WorldSettings {
    axes?: "cairn" | "godot" | "unity" | "unreal" | "source" | "godot-2d" | "unity-2d" | "blender";
    scale?: number;
    origin?: Partial<Vector>;
}

export interface LayerSettings {
    penalty?: number;
    blocked?: boolean;
    blur?: boolean;
    /** As water is: agents leap and see over it. */
    low?: boolean;
    /** "#rrggbb", for the editor. */
    color?: string;
}

export interface AgentSettings extends Partial<Mobility> {
    /** The agent's own, by a layer's name. A number also opens a blocked layer. */
    penalties?: Record<string, number | "blocked">;
}

/** A thin wall on one side of a surface. */
export interface NewBarrier {
    layer: string;
    /** The neighbouring cell. */
    towards: Place;
    /** It acts only on moves out of its own surface. */
    oneWay?: boolean;
}

/** Solid from `bottom` to `top`, in steps. Its top is a surface. */
export interface NewSpan {
    top: number;
    /** The lowest span may have none. */
    bottom?: number | null;
    layers?: readonly string[];
    barriers?: readonly NewBarrier[];
}

export interface Span {
    top: number;
    bottom: number | null;
    layers: string[];
    barriers: Required<NewBarrier>[];
}

export interface RouteSettings extends Omit<LineOptions, "closed"> {
    agent?: string;
    /** Also gives the route a `curve`. */
    rounded?: boolean;
}

export interface StopSettings {
    wait?: number;
    facing?: number | null;
    properties?: Properties;
}

export interface LinkSettings {
    cost?: number;
    oneWay?: boolean;
    /** Those who may take it; all, if not given. */
    agents?: readonly string[];
}

export interface CheckSettings {
    agent?: string;
    /** Whether there must be a way, or none. */
    reachable?: boolean;
    maxCost?: number | null;
}
