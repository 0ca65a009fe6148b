import type { Vector } from "./answers.js";
import type { Shape } from "./objects.js";

/** One mesh or shape of a game's scene, or all the tiles or instances of one. */
export interface ScenePart {
    /**
     * A "mesh", which is the default, has its faces wound as in glTF and three.js. The others are flat. A "floor" gives
     * ground. A "polygon" paints it, and is a barrier where it only comes between two centres, as a "line" is.
     */
    kind?: "mesh" | "floor" | "polygon" | "line";
    /** x, y, z, x, y, z... or if it is flat x, y, x, y... */
    points: ArrayLike<number>;
    /** Of a mesh's corners. With none, the points are those. */
    indices?: ArrayLike<number>;
    /** How far each is moved, listed as the points are. With none there is one, as it is. */
    copies?: ArrayLike<number>;
    layer?: string;
    /** Of the layer, if it is new. */
    penalty?: number;
    blocked?: boolean;
}

export interface SceneSettings {
    shape?: Shape;
    /** "godot", which has Y up as three.js does, unless given. */
    axes?: "cairn" | "godot" | "unity" | "unreal" | "blender";
    cell?: number;
    heightUnit?: number;
    metre?: number;
    /** In degrees. */
    slope?: number;
    /** In metres. */
    agentHeight?: number;
    agentStep?: number;
    agentJump?: number;
    /** Makes the scene flat: the centre of the tile (0, 0), and the steps to the next column and row. */
    tiles?: { centre: Partial<Vector>; right: Partial<Vector>; down: Partial<Vector>; hexSlope?: number };
}

/** Two opposite corners. */
export interface Box {
    from: Partial<Vector>;
    to: Partial<Vector>;
}
