// A crowd's poses, into objects that are used again.
import { doubleAt, intAt } from "./layout.js";
import { pointerAt } from "./memory.js";
import { UNIT_STATE_WORDS, pose, vector } from "./structs.js";

/** @import { UnitPose, Vector } from "../types.js" */

const { unit: UNIT, state: STATE, position: POSITION, velocity: VELOCITY, facing: FACING } = pose.offsets;
const { x: X, y: Y, z: Z } = vector.offsets;

/** A shape of its own, so that its numbers are stored as plain doubles whatever the game puts in other vectors. */
class Triple {
    x = NaN;
    y = NaN;
    z = NaN;
}

export class Pose {
    unit = 0;
    /** @type {UnitPose["state"]} */
    state = "resting";
    position = new Triple();
    velocity = new Triple();
    facing = new Triple();
}

/** @type {(into: Vector, address: number) => void} */
function readVector(into, address) {
    into.x = doubleAt(address + X);
    into.y = doubleAt(address + Y);
    into.z = doubleAt(address + Z);
}

/** @type {(into: Pose[], first: number, count: number) => Pose[]} */
export function readPoses(into, first, count) {
    while (into.length < count) into.push(new Pose());
    if (into.length > count) into.length = count;
    for (let index = 0; index < count; ++index) {
        const address = first + index * pose.size;
        const each = into[index];
        each.unit = pointerAt(address + UNIT);
        each.state = UNIT_STATE_WORDS[intAt(address + STATE)];
        readVector(each.position, address + POSITION);
        readVector(each.velocity, address + VELOCITY);
        readVector(each.facing, address + FACING);
    }
    return into;
}
