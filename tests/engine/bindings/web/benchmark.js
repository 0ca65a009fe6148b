// usage: node benchmark.js CAIRN [MAP]...
// Every library finds the same long paths, with diagonals that cut no corner. Cairn and PathFinding.js also smooth
// them. easystarjs cannot, and its estimate is too high, so that it finds longer paths sooner.
// Each time is the best of a few passes.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Crowd, Navigation } from "cairn-nav";

const [EasyStar, PF] = ["easystarjs", "pathfinding"].map(createRequire(import.meta.url));
const [cairn, ...maps] = process.argv.slice(2);
const QUERIES = 1000;
const SLOW_QUERIES = 50;

let seed = 1;
const random = (limit) => (seed = (seed * 48271) % 2147483647) % limit;

/** Writes 512 by 512 cells with scattered blocks. */
function generateMap() {
    const rows = Array.from({ length: 512 }, () => Array(512).fill("."));
    for (let block = 0; block < 900; ++block) {
        const [x, y, width, height] = [random(512), random(512), 2 + random(16), 2 + random(16)];
        for (const row of rows.slice(y, y + height)) row.fill("@", x, x + width);
    }
    const text = rows.map((row) => `${row.join("")}\n`).join("");
    writeFileSync("generated.map", `type octile\nheight 512\nwidth 512\nmap\n${text}`);
    return "generated.map";
}

/** Connected pairs that lie at least half the map apart. */
function longQueries(agent, grid) {
    const queries = [];
    while (queries.length < QUERIES) {
        const [from, to] = [0, 1].map(() => [random(grid[0].length), random(grid.length)]);
        const far = Math.hypot(from[0] - to[0], from[1] - to[1]) >= Math.min(grid.length, grid[0].length) / 2;
        if (far && agent.connected(from, to)) queries.push([from, to]);
    }
    return queries;
}

const best = (passes, pass) => Math.min(...Array.from({ length: passes }, pass));

/** Milliseconds for each query. On a busy machine the processor's time is the lesser, and the better guide. */
const time = (passes, queries, ask) => best(passes, () => {
    const [start, usage] = [performance.now(), process.cpuUsage()];
    for (const [from, to] of queries) assert.ok(ask(from, to));
    const { user, system } = process.cpuUsage(usage);
    return Math.min(performance.now() - start, (user + system) / 1000) / queries.length;
});

function easyStarOn(grid) {
    const finder = new EasyStar.js();
    finder.setGrid(grid);
    finder.setAcceptableTiles([0]);
    finder.enableDiagonals();
    finder.disableCornerCutting();
    finder.enableSync();
    return (from, to) => {
        let found;
        finder.findPath(...from, ...to, (path) => (found = path));
        finder.calculate();
        return found;
    };
}

const costOf = (cells) =>
    cells.slice(1).reduce((sum, { x, y }, i) => sum + 10 * Math.hypot(x - cells[i].x, y - cells[i].y), 0);

function pathFindingOn(cells) {
    const grid = new PF.Grid(cells);
    const finder = new PF.AStarFinder({ diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles });
    // A search spoils its grid, so its manual says to clone it.
    return (from, to) => PF.Util.smoothenPath(grid, finder.findPath(...from, ...to, grid.clone())).length;
}

function nativeTime(passes, queries, agent) {
    writeFileSync("queries.txt", queries.map((query) => `${query.join(" ")}\n`).join(""));
    const total = queries.reduce((sum, [from, to]) => sum + agent.findPath(from, to).cost, 0);
    return best(passes, () => {
        const { searchMs, totalCost } = JSON.parse(execFileSync(cairn,
            ["bench", "level.cairn", "--queries", "queries.txt", "--threads", "1", "--smooth", "--json"]));
        assert.ok(Math.abs(totalCost - total) < 0.01, "the command line found other costs");
        return searchMs / queries.length;
    });
}

/** 1,000 units walk for ten seconds, with their searches. */
function timeCrowd(navigation, queries) {
    const steps = 300;
    const crowd = new Crowd(navigation);
    for (const [from, to] of queries) crowd.moveTo(crowd.add("", from), to);
    const each = (work) => {
        const start = performance.now();
        for (let step = 0; step < steps; ++step) work();
        return (((performance.now() - start) * 1000) / steps / queries.length).toFixed(3);
    };
    const [step, pose] = [each(() => crowd.step(1 / 30)), each(() => crowd.poses())];
    const { stdout } = spawnSync(cairn, "simulate level.cairn --units queries.txt --seconds 10 --json".split(" "));
    const native = ((JSON.parse(stdout).stepMs * 1000) / steps / queries.length).toFixed(3);
    console.log(`a unit's step takes ${step} µs, or ${native} natively, and its pose ${pose}`);
    crowd.dispose();
}

async function measure(map) {
    execFileSync(cairn, ["import", map, "-o", "level.cairn", "--force"]);
    const rows = readFileSync(map, "utf8").trim().split(/\r?\n/).slice(4);
    const grid = rows.map((row) => [...row].map((cell) => (".GS".includes(cell) ? 0 : 1)));
    const navigation = await Navigation.load(readFileSync("level.cairn"));
    const agent = navigation.navigator();

    const queries = longQueries(agent, grid);
    const few = queries.slice(0, SLOW_QUERIES);
    const cairnOn = (navigator) => (from, to) => navigator.findPath(from, to).status === "ok";
    const easyStar = easyStarOn(grid);
    const times = {
        "easystarjs": time(3, few, easyStar),
        "PathFinding.js": time(1, few, pathFindingOn(grid)),
        "cairn-nav": time(5, queries, cairnOn(agent)),
        "native": nativeTime(3, queries, agent),
    };
    const rounded = (number) => Number(number.toPrecision(3));
    console.table(Object.fromEntries(Object.entries(times).map(([name, milliseconds]) => [name, {
        "ms a path": rounded(milliseconds),
        "times easystarjs": rounded(times.easystarjs / milliseconds),
        ...(name.startsWith("cairn") && { "of native": rounded(times.native / milliseconds) }),
    }])));
    const total = (lengthOf) => few.reduce((sum, [from, to]) => sum + lengthOf(from, to), 0);
    const longer = total((from, to) => costOf(easyStar(from, to))) / total((from, to) => agent.findPath(from, to).cost);
    console.log(`easystarjs's paths are ${rounded((longer - 1) * 100)}% longer`);
    timeCrowd(navigation, queries);
    navigation.dispose();
}

for (const map of maps.length > 0 ? maps : [generateMap()]) await measure(map);
