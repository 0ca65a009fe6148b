import type { LineStatus, Point, Vector, Way } from "./answers.js";

export type Shape = "square-4" | "square-8" | "hex-odd-r" | "hex-even-r" | "hex-odd-q" | "hex-even-q";
export type ObjectHolder = "route" | "marker" | "link" | "check" | "area";
/** What can have properties. */
export type Holder = "level" | "layer" | "agent" | ObjectHolder;

/** The designer's own data. An integer is a bigint only if a number cannot hold it. */
export type Properties = Record<string, string | number | bigint | boolean>;

export interface Named {
    name: string;
    /** Survives a rename. */
    id: string;
    properties: Properties;
}

export interface Facing {
    /** Clockwise from the map's +x, seen from above. */
    degrees: number;
    /** The same in the world, of length 1. */
    direction: Vector;
}

export interface Stop {
    /** An index into the route's points. */
    point: number;
    /** The same into those of its curve. */
    curvePoint: number;
    /** Seconds. */
    wait: number;
    facing: Facing | null;
    properties: Properties;
}

/** A route as the designer drew it, smoothed. */
export interface Route extends Named, Way {
    agent: string;
    status: LineStatus;
    /** If so, the last point is the first again. */
    loop: boolean;
    cost: number | null;
    /** With rounded corners, if the designer asked for that. */
    curve: Way | null;
    stops: Stop[];
}

export interface Marker extends Named, Point {
    kind: string;
    facing: Facing | null;
    /** The layer that it is the key to. */
    opens: string | null;
}

export interface Link extends Named {
    from: Point;
    to: Point;
    cost: number;
    oneWay: boolean;
    /** Those who can take it. */
    agents: string[];
}

/** Two places between which the designer expects a way, or none. */
export interface Check extends Named {
    agent: string;
    from: Point;
    to: Point;
    closed: string[];
}

export interface Area extends Named {
    kind: string;
    surfaceCount: number;
}

/** What an agent's body can do. Heights are in steps, and widths in cells. */
export interface Mobility {
    height: number;
    step: number;
    jump: number;
    drop: number;
    radius: number;
    size: number;
    leap: number;
    stepCost: number;
    jumpCost: number;
    dropCost: number;
    leapCost: number;
    turnCost: number;
    /** How far smoothed paths keep from walls, 0 to 0.5 cells. */
    bodyRadius: number;
    /** Cells a second on ground with no penalty, 0.01 to 100. */
    speed: number;
}
