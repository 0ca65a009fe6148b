// The editor's answers, from the command line, which shares its solver.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, scratchFolder } from "./harness.mjs";

const scratch = scratchFolder();

export const samplesFolder = join(root, "resources/samples");

export function cairn(...args) {
    const { status, stdout, stderr } = spawnSync(process.env.CAIRN_PROGRAM, args, { encoding: "utf8", maxBuffer: 1e8 });
    // 1 is a verdict, such as a broken route.
    assert.ok(status === 0 || status === 1, stderr);
    return stdout;
}

/** What `cairn check` says of a route. The editor's list shows this cost, and the first reason of the worst kind. */
export function checkedRoute(file, name) {
    const { routes } = JSON.parse(cairn("check", file, "--json"));
    const { status, cost, smooth, legs } = routes.find((route) => route.name === name);
    const { reason } = legs.find((leg) => leg.status === status);
    return { status, cost: status === "broken" ? null : cost, points: smooth.points, reason };
}

/** The same for a line that is added to a sample. */
export function checkedLine(sample, agent, points) {
    const level = JSON.parse(readFileSync(join(samplesFolder, sample), "utf8"));
    const file = join(scratch, sample);
    writeFileSync(file, JSON.stringify({ ...level, routes: [{ name: "drawn", agent, points }] }));
    return checkedRoute(file, "drawn");
}
