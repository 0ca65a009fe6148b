import { Conditions } from "./Conditions.js";
import * as check from "./wasm/checks.js";
import { options } from "./wasm/structs.js";

// The keys that each kind of query takes.
export const SITUATION = ["closed", "conditions"];
export const PATH = [...SITUATION, "smooth", "partial", "within", "maxCost", "throughWalls", "perTurn", "left",
    "heading"];
export const RANGE = [...SITUATION, "heading"];
export const LINE = [...SITUATION, "loop", "tolerance", "heightTolerance", "smoothing"];

/** @type {(given: unknown, keys: readonly string[]) => number} */
export function putOptions(given, keys) {
    if (given === undefined) return 0;
    const { conditions } = check.record(given, "options", keys);
    const address = options.overDefaults(given, "options");
    if (conditions !== undefined && conditions !== null) {
        const held = check.instance(conditions, "options.conditions", Conditions, "a Conditions");
        options.set(address, "conditionsHandle", held.address, "options.conditions");
    }
    return address;
}
