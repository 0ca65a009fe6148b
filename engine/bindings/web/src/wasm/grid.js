import { value } from "./calls.js";
import { int, struct, word } from "./layout.js";
import { SHAPE_WORDS } from "./structs.js";

const grid = struct({ shape: word(SHAPE_WORDS), width: int, height: int });

/** @param {(shape: number, width: number, height: number) => number} call */
export const gridOf = (call) => value(grid, (out) => call(out, out + grid.offsets.width, out + grid.offsets.height));
