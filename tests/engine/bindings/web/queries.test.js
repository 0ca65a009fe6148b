import assert from "node:assert/strict";
import { test } from "node:test";
import { Conditions } from "cairn-nav";
import { EAST, WEST, sample, yard } from "./levels.js";

const guard = (await yard()).navigator();
const shut = { closed: ["gate"] };

test("a path is plain data", () => {
    assert.deepEqual(guard.findPath(WEST, EAST), {
        status: "ok", cost: 90, goal: 0, reason: "", points: [[1, 3, 0], [10, 3, 0]], moves: ["walk"],
        positions: [{ x: 1, y: 3, z: 0 }, { x: 10, y: 3, z: 0 }],
    });
    const { reason, ...none } = guard.findPath(WEST, [5, 5]);
    assert.deepEqual(none, { status: "goal-blocked", cost: null, goal: null, points: [], moves: [], positions: [] });
    assert.match(reason, /wall/);
});

test("a path by turns has a cost and a turn at each point", () => {
    const { turns, left, costs, inTurn } = guard.findPath(WEST, EAST, { perTurn: 45, left: 20 });
    assert.deepEqual([turns, left, costs, inTurn], [3, 15, [0, 20, 60, 90], [1, 1, 2, 3]]);
    assert.deepEqual(guard.findPath(WEST, [3, 3], { smooth: false }).costs, [0, 10, 20]);
});

test("conditions are listed, saved and loaded", () => {
    const now = new Conditions(guard.navigation);
    now.setHalt([2, 3]);
    now.setExtra([2, 3], 7);
    const loaded = new Conditions(guard.navigation, now.text());
    assert.deepEqual(loaded.list(), [
        { place: [2, 3, 0], position: { x: 2, y: 3, z: 0 }, closed: false, halt: true, extra: 7 },
    ]);
    assert.throws(() => new Conditions(guard.navigation, '{"halts": []}'), /unknown key/);
});

test("each option of a path counts, and none lingers", () => {
    assert.equal(guard.findPath(WEST, EAST, shut).cost, 150);
    assert.equal(guard.findPath(WEST, EAST, { smooth: false }).points.length, 10);
    assert.equal(guard.findPath(WEST, EAST, { within: 2 }).cost, 70);
    assert.equal(guard.findPath(WEST, EAST, { maxCost: 50 }).status, "unreachable");
    assert.equal(guard.findPath(WEST, EAST, { maxCost: 50, partial: true }).status, "partial");
    assert.equal(guard.findPath(WEST, EAST, { maxCost: Infinity, within: undefined, conditions: null }).cost, 90);
    assert.equal(guard.findNearest(WEST, [EAST, [0, 0]]).goal, 1);
});

test("a position without its height is the highest surface", async () => {
    const river = await sample("river-crossing");
    const { x, y, z } = river.locate([29, 15, 1]).position;
    assert.deepEqual(river.navigator().surfaceAt({ x, y, z }).place, [29, 15, 1]);
    assert.deepEqual(river.navigator().surfaceAt({ x, y }).place, [29, 15, 5]);
});

test("where y is up, it is y that may be left out", async () => {
    const level = await yard();
    level.setWorld({ axes: "godot", scale: 2, origin: { y: 7 } });
    const point = { place: [1, 3, 0], position: { x: 2, y: 7, z: 6 } };
    assert.deepEqual(level.bake().locate({ x: 2.1, z: 6.1 }), point);
    assert.throws(() => level.bake().locate({ x: 2.1, y: 6.1 }), /\.z must be a number/);
});

test("a drawn line gets a verdict and its cause", () => {
    const stroke = Array.from({ length: 2000 }, (_, i) => ({ x: 1 + i * 0.0045, y: 3 }));
    assert.deepEqual(guard.validate(stroke).points, [[1, 3, 0], [10, 3, 0]]);
    assert.equal(guard.validate([WEST, EAST], { loop: true }).cost, 180);
    assert.equal(guard.validate([WEST, EAST], { ...shut, tolerance: 9, heightTolerance: 1 }).status, "ok");
    const detour = guard.validate([[1, 6], [10, 6]]);
    assert.equal(detour.status, "detour");
    assert.match(detour.reason, /wall at \(5, 6\)/);
    assert.deepEqual(detour.obstacle, { place: [5, 6, 0], position: { x: 5, y: 6, z: 0 } });
    const broken = guard.validate([WEST, [40, 3]]);
    assert.deepEqual([broken.status, broken.cost, broken.points[0]], ["broken", null, [1, 3, 0]]);
    assert.ok(broken.smoothCost > 0);
    const bent = [[1, 3], [2, 2], [3, 3]];
    assert.deepEqual([0.5, 1].map((smoothing) => guard.validate(bent, { smoothing }).points.length), [3, 2]);
});

test("a kept path is smoothed and checked", async () => {
    const cells = guard.findPath(WEST, EAST, { smooth: false });
    assert.deepEqual(guard.smooth(cells.points).points, [[1, 3, 0], [10, 3, 0]]);
    assert.deepEqual(guard.smooth([[1, 3], [2, 3], [3, 3]]).points, [[1, 3, 0], [3, 3, 0]]);
    assert.equal(guard.smooth(cells.points, shut), null);
    assert.equal(guard.firstBlocked(cells), -1);
    assert.equal(guard.firstBlocked(cells, shut), 4);
    assert.equal(guard.firstBlockedFrom(cells.positions[1], cells, 2), -1);
    assert.equal(guard.firstBlockedFrom(cells.positions[1], cells, 2, shut), 4);
    const scout = (await sample("depot-raid")).navigator("scout");
    assert.equal(scout.firstBlocked(scout.findPath([2, 4, 2], [25, 7, 4])), -1);
});

test("a range gives costs, and when it is kept paths too", () => {
    const reach = guard.range([0, 0], 10);
    assert.deepEqual([reach.status, reach.points[0], reach.costs], ["ok", [0, 0, 0], [0, 10, 10]]);
    assert.equal(guard.range([5, 5], 10).status, "start-blocked");
    const range = guard.findRange(WEST, 90);
    guard.findPath([0, 0], [1, 1]);
    assert.deepEqual(range.costs, guard.range(WEST, 90).costs);
    assert.equal(range.pathTo(EAST, { smooth: false }).points.length, 10);
    assert.equal(range.update(WEST, 90, shut).pathTo(EAST).status, "unreachable");
    assert.deepEqual(range.positions, guard.range(WEST, 90, shut).positions);
});

test("the ground nearby", () => {
    const position = { x: 5, y: 3, z: 0 };
    const gate = { place: [5, 3, 0], position, walkable: true, penalty: 0, layers: ["gate"] };
    assert.deepEqual(guard.surfaceAt([5, 3]), gate);
    assert.equal(guard.surfaceAt([5, 4]).walkable, false);
    assert.equal(guard.surfaceAt([-1, 4]), null);
    assert.deepEqual(guard.nearestStandingPlace([-2, 4], 3).place, [0, 4, 0]);
    assert.equal(guard.nearestStandingPlace([-9, 4], 3), null);
    assert.deepEqual(guard.neighbours([5, 3]).map(({ place, move, cost }) => [place[0], move, cost]).sort(),
        [[4, "walk", 10], [6, "walk", 10]]);
    assert.deepEqual([guard.canWalkStraight(WEST, EAST), guard.canWalkStraight(WEST, EAST, shut)], [true, false]);
});

test("sight and connections", () => {
    assert.deepEqual(guard.sight(WEST, EAST), { visible: true, reason: "", obstacle: null });
    assert.deepEqual(guard.sight(WEST, EAST, shut).obstacle.place, [5, 3, 0]);
    assert.equal(guard.seenFrom([2, 3], 1).points.length, 5);
    assert.deepEqual([guard.connected(WEST, EAST), guard.connected(WEST, [5, 5])], [true, false]);
    assert.deepEqual([guard.wouldCut(WEST, EAST, [[5, 0]]), guard.wouldCut(WEST, EAST, [[5, 0]], shut)], [false, true]);
});

test("conditions change in place", () => {
    const conditions = new Conditions(guard.navigation);
    const cost = () => guard.findPath(WEST, EAST, { conditions }).cost;
    conditions.setExtra([5, 3], 7);
    assert.equal(cost(), 97);
    assert.equal(guard.validate([WEST, EAST], { conditions, tolerance: 9 }).cost, 97);
    conditions.setHalt({ x: 5.2, y: 3.4 });
    assert.deepEqual([cost(), conditions.at([5, 3])], [150, { closed: false, halt: true, extra: 7 }]);
    conditions.setClosed([5, 0]);
    assert.equal(cost(), null);
    conditions.setClosed([5, 0], false);
    assert.equal(cost(), 150);
    conditions.clear();
    assert.equal(cost(), 90);
});

test("search tables change no cost, on squares or hexes", async () => {
    for (const name of ["island", "dungeon", "river-crossing", "depot-raid"]) {
        const navigation = await sample(name);
        const { width, height } = navigation;
        const place = (i) => [(i * 37) % width, (i * 53) % height];
        const costs = () => navigation.agents.flatMap((agent) =>
            Array.from({ length: 100 }, (_, i) => navigation.navigator(agent).findPath(place(i), place(i * i)).cost));
        const before = costs();
        assert.equal(await navigation.withSearchTables(), navigation);
        assert.deepEqual(costs(), before);
        assert.ok(before.some((cost) => cost > 100));
    }
});
