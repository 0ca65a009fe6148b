import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { checkedLine, checkedRoute, samplesFolder } from "./editor.mjs";
import { scratchFolder } from "./harness.mjs";
import { desktop, phone, useExample } from "./Player.mjs";

const open = useExample();
const [river, depot] = ["river-crossing.cairn", "depot-raid.cairn"];
const overTheBridge = [[14, 24], [16, 20], [19, 15], [33, 14], [36, 20]];
const acrossTheRiver = [[14, 24], [20, 22], [29, 22]];

const strokes = [
    [river, "guard", "ok", overTheBridge],
    [river, "guard", "detour", acrossTheRiver],
    [river, "guard", "broken", [[14, 24], [20, 22], [23, 21]]],
    [river, "otter", "ok", acrossTheRiver],
    [depot, "infantry", "detour", [[12, 16], [12, 11]]],
    [depot, "truck", "broken", [[1, 17], [3, 13]]],
];

/** Asserts that the page shows the editor's answer for the line as it now is. */
async function assertEditorAgrees(player, sample, agent, status) {
    const { line, verdict } = await player.look(({ mode }) => ({ line: mode.board.line, verdict: mode.verdict }));
    const editor = checkedLine(sample, agent, line);
    assert.equal(editor.status, status);
    // Only a game gets the part of a broken line that can be walked.
    const keys = Object.keys(editor).filter((key) => key !== "points" || status !== "broken");
    for (const key of keys) assert.deepEqual(verdict[key], editor[key]);
    assert.deepEqual(await player.read(), {
        verdict: status,
        cost: status === "broken" ? "" : `cost ${Math.round(editor.cost)}`,
        reason: editor.reason || `The ${agent} can follow your line.`,
        callout: editor.reason,
    });
    return { line, ...editor };
}

/** Asserts that the callout is in the window, and that its tip is at the cell that it names. */
async function assertCalloutPointsAtCause(player, reason) {
    const [x, y] = await player.pixelOf(reason.match(/\((\d+), (\d+)\)/).slice(1).map(Number));
    const box = await player.page.$eval("#callout", (callout) =>
        ({ ...callout.getBoundingClientRect().toJSON(), tip: parseFloat(callout.style.getPropertyValue("--tip")) }));
    assert.ok(Math.abs(box.left + box.tip - x) < 1, "beside the cause");
    assert.ok(Math.min(Math.abs(box.bottom - y), Math.abs(box.top - y)) < 30, "just above or below it");
    assert.ok(box.left >= 0 && box.right <= player.page.viewport().width, "in the window");
}

for (const [device, viewport] of [["mouse", desktop], ["finger", phone]])
    test(`a line drawn with a ${device} gets the editor's verdict, cost and reason`, async (context) => {
        const player = await open(context, viewport);
        let shown = river;
        for (const [sample, agent, status, cells] of strokes)
            await context.test(`${status} for the ${agent}`, async () => {
                if (sample !== shown) await player.choose((shown = sample));
                await player.page.select("#agent", agent);
                await player.draw(cells);
                const { line, reason } = await assertEditorAgrees(player, sample, agent, status);
                if (agent !== "truck") assert.deepEqual(line.at(-1).slice(0, 2), cells.at(-1));
                if (reason) await assertCalloutPointsAtCause(player, reason);
            });
        const [width, across] = await player.look(({ canvas }) => [canvas.width, canvas.clientWidth]);
        assert.equal(across, viewport.width);
        assert.equal(width, across * (viewport.deviceScaleFactor ?? 1), "a canvas pixel for each of the display's");
    });

test("drawing", async (context) => {
    const player = await open(context, desktop);
    const unitPlace = () => player.look(({ mode }) => mode.unit.place);

    await context.test("the verdict changes under the pointer, and the unit sets off when it is lifted", async () => {
        await player.press([20, 25]);
        for (const [cell, status] of [[[20, 23], "ok"], [[23, 22], "broken"], [[27, 22], "detour"]]) {
            await player.dragThrough([cell]);
            await assertEditorAgrees(player, river, "guard", status);
        }
        assert.deepEqual(await unitPlace(), [20, 25, 1]);
        await player.release();
        await player.until(({ mode }) => mode.unit.place[0] === 27 && mode.unit.state === "resting");
        assert.deepEqual(await unitPlace(), [27, 22, 1]);
    });

    await context.test("the unit does not walk a broken line", async () => {
        await player.draw([[14, 24], [23, 21]]);
        await player.look(({ mode }) => mode.advance(1));
        assert.deepEqual(await unitPlace(), [14, 24, 2]);
    });

    await context.test("a stroke along the towpath stays under the bridge", async () => {
        await player.draw([[29, 9], [30, 12], [29, 15], [29, 18]]);
        const { line } = await assertEditorAgrees(player, river, "guard", "ok");
        assert.deepEqual(new Set(line.map(([, , z]) => z)), new Set([1]));
    });

    await context.test("a stroke may leave the map", async () => {
        await player.press([3, 26]);
        await player.page.mouse.move(0, 0);
        await player.release();
        await assertEditorAgrees(player, river, "guard", "ok");
    });

    await context.test("the saved level has the walls and the line, with the same verdict", async () => {
        await player.click("Build walls");
        await player.draw([[27, 14], [27, 15]]);
        await player.click("Draw a path");
        await player.draw(overTheBridge);
        const { status, cost, points, reason } = await player.look(({ mode }) => mode.verdict);
        assert.match(`${status}: ${reason}`, /^detour: built wall at \(27, 1[45]\)/);
        const folder = scratchFolder();
        await player.saveInto(folder);
        assert.deepEqual(checkedRoute(join(folder, river), "drawn in the browser"), { status, cost, points, reason });
    });

    await context.test("the walls and the line outlast another mode, unit and level", async () => {
        const work = () => player.look(({ mode: { board } }) => [board.walls.size, board.line]);
        const before = await work();
        await player.page.select("#agent", "otter");
        await player.click("Build walls");
        await player.choose("dungeon.cairn");
        await player.choose(river);
        assert.deepEqual(await work(), before);
        await player.click("Draw a path");
        assert.equal(await player.look(({ mode }) => `${mode.navigator.agent} ${Boolean(mode.verdict)}`), "otter true");
    });

    await context.test("the chooser has every sample", async () => {
        const offered = await player.page.$$eval("#sample option", (options) => options.map(({ value }) => value));
        assert.deepEqual(offered.sort(), readdirSync(samplesFolder).sort());
    });

    await context.test("a damaged level is reported, and another can be chosen", async () => {
        await player.page.setRequestInterception(true);
        player.page.on("request", (request) =>
            request.url().endsWith(depot) ? request.respond({ body: "{" }) : request.continue());
        await player.page.select("#sample", depot);
        await player.page.waitForSelector("::-p-text(not loaded)");
        assert.match((await player.read()).reason, /depot-raid\.cairn/);
        await player.choose("faulty-keep.cairn");
        assert.equal((await player.read()).verdict, "your move");
    });

    await context.test("a level that did not arrive can be asked for again", async () => {
        await player.page.setRequestInterception(false);
        player.page.removeAllListeners("request");
        await player.page.setOfflineMode(true);
        await player.page.select("#sample", depot);
        await player.page.waitForSelector("::-p-text(the server cannot be reached)");
        await player.page.setOfflineMode(false);
        await player.click("Try again");
        await player.until(({ mode }) => mode !== undefined);
        assert.match(player.complaints.pop(), /Failed to load/);
    });
});
