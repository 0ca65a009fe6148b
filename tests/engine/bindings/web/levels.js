import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Level, Navigation } from "cairn-nav";

/** A file of the repository, which $CAIRN_ROOT names. */
export const bytesOf = (file) => readFileSync(join(process.env.CAIRN_ROOT, file));

export const sample = (name) => Navigation.load(bytesOf(`resources/samples/${name}.cairn`));

/** 12 by 7 cells, with a wall down x = 5 that has a gate at y = 3 and a gap at y = 0. */
export async function yard() {
    const level = await Level.create("square-4", 12, 7, "guard");
    level.setLayer("gate", { blur: false });
    level.setLayer("wall", { blocked: true });
    for (let y = 1; y < 7; ++y) level.paint([5, y], y === 3 ? "gate" : "wall");
    return level;
}

export const WEST = [1, 3];
export const EAST = [10, 3];
