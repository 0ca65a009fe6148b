import { value } from "./calls.js";
import { int, struct, word } from "./layout.js";
import { SHAPES } from "./structs.js";

const grid = struct({ shape: word(SHAPES), width: int, height: int });

/** @param {(shape: number, width: number, height: number) => number} call */
export const gridOf = (call) => value(grid, (out) => call(out, out + grid.offsets.width, out + grid.offsets.height));
