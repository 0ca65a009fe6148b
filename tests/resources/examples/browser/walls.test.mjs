import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { cairn } from "./editor.mjs";
import { scratchFolder } from "./harness.mjs";
import { desktop, phone, useExample } from "./Player.mjs";

const open = useExample();
const onTheBridge = [[27, 14], [27, 15]];
const besideTheFord = [[21, 26], [22, 29], [24, 32]];

/**
 * Plays so many seconds at once, at 30 frames a second. Gives the cells that anybody was in, how often that was a wall,
 * and the number of arrivals.
 */
function watch(player, seconds) {
    return player.look(({ mode }, frames) => {
        const { march, board } = mode;
        const earlier = march.arrivals;
        const visited = new Set();
        let inWalls = 0;
        for (let frame = 0; frame < frames; ++frame) {
            mode.advance(1 / 30);
            for (const { position } of march.units) {
                const cell = board.ground.cellAt(position);
                visited.add(`${cell.x},${cell.y}`);
                inWalls += board.walls.has(cell);
            }
        }
        return { visited: [...visited], inWalls, arrivals: march.arrivals - earlier };
    }, seconds * 30);
}

const routeCost = (player) => player.look(({ mode }) => mode.march.route.cost);
const inFord = (cell) => /^2[4-6],(28|29|30)$/.test(cell);

test("the crowd re-plans round walls", async (context) => {
    const player = await open(context, desktop);
    await player.click("Build walls");
    const openCost = await routeCost(player);

    await context.test("at first it takes the bridge", async () => {
        const { visited, arrivals } = await watch(player, 20);
        assert.ok(visited.includes("27,15") && !visited.some(inFord) && arrivals > 0);
    });

    await context.test("a wall on the bridge sends it through the ford, at the command line's cost", async () => {
        await player.draw(onTheBridge);
        const { visited, inWalls, arrivals } = await watch(player, 20);
        assert.equal(inWalls, 0);
        assert.ok(visited.some(inFord) && arrivals > 0);

        const folder = scratchFolder();
        await player.saveInto(folder);
        const [camp, flag] = await player.look(({ mode: { march } }) => [`${march.camp}`, `${march.flag}`]);
        const saved = join(folder, "river-crossing.cairn");
        const { cost } = JSON.parse(cairn("path", saved, "--from", camp, "--to", flag, "--json"));
        assert.ok(cost > openCost);
        assert.equal(await routeCost(player), cost);
        assert.equal((await player.read()).cost, `cost ${Math.round(cost)}`);
    });

    await context.test("with the ford walled off too, nobody gets across", async () => {
        await player.draw(besideTheFord);
        assert.equal((await player.read()).verdict, "no way");
        assert.equal((await watch(player, 20)).inWalls, 0);
        // By now, those who were already across have arrived.
        const { visited, arrivals } = await watch(player, 2);
        assert.equal(arrivals, 0);
        assert.ok(visited.length > 0 && visited.every((cell) => parseInt(cell) < 27));
    });

    await context.test("removing a wall lets it through again", async () => {
        await player.click("Remove");
        await player.draw(onTheBridge);
        assert.equal((await player.read()).verdict, "way open");
        const { visited, inWalls, arrivals } = await watch(player, 15);
        assert.ok(visited.includes("27,15") && arrivals > 0 && inWalls === 0);
    });

    await context.test("clearing removes the rest", async () => {
        await player.click("Clear");
        assert.equal(await player.look(({ mode }) => mode.board.walls.size), 0);
        assert.equal(await routeCost(player), openCost);
    });

    await context.test("units that are walled in are reported", async () => {
        const cell = await player.look(({ mode: { march, board } }) => {
            const { x, y } = board.ground.cellAt(march.units.find(({ position }) => position.x > 8).position);
            for (const wall of board.ground.cells)
                if (Math.max(Math.abs(wall.x - x), Math.abs(wall.y - y)) === 2) board.setWall(wall, true);
            return [x, y];
        });
        await watch(player, 3);
        await player.nextFrame();
        assert.equal((await player.read()).verdict, "walled in", `round ${cell}`);
        await player.click("Clear");
    });

    await context.test("it follows the flag", async () => {
        await player.click("Move flag");
        await player.draw([[10, 32]]);
        assert.ok((await watch(player, 20)).visited.includes("10,32"));
    });

    await context.test("every unit of every sample has a way, and gets there", async () => {
        const valuesOf = (id) => player.page.$$eval(`#${id} option`, (options) => options.map(({ value }) => value));
        for (const sample of await valuesOf("sample")) {
            await player.choose(sample);
            for (const agent of await valuesOf("agent")) {
                await player.page.select("#agent", agent);
                assert.ok((await watch(player, 30)).arrivals > 0, `${agent} in ${sample}`);
            }
        }
    });
});

test("a finger builds a wall on squares, and removes it without exact aim", async (context) => {
    const player = await open(context, phone);
    await player.choose("depot-raid.cairn", "truck");
    await player.click("Build walls");
    const openCost = await routeCost(player);
    await player.draw([[10, 15], [10, 17]]);
    assert.ok(await routeCost(player) > openCost);
    const { inWalls, arrivals } = await watch(player, 15);
    assert.ok(inWalls === 0 && arrivals > 0);
    await player.click("Remove");
    await player.draw([[11, 15], [11, 17]]);
    assert.equal(await routeCost(player), openCost);
    await player.page.select("#agent", "infantry");
    assert.equal(await player.page.$eval("[name=tool]:checked", ({ value }) => value), "build");
});
