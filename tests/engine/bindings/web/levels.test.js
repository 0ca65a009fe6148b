import assert from "node:assert/strict";
import { test } from "node:test";
import { Conditions, Level, Navigation } from "cairn-nav";
import { EAST, WEST, bytesOf, yard } from "./levels.js";

test("a level's navigator and conditions follow its edits, and a copy does not", async () => {
    const level = (await yard()).withSearchTables();
    const [guard, copy, conditions] = [level.navigator(), level.copy(), new Conditions(level.bake())];
    level.paint([5, 3], "wall");
    assert.deepEqual([guard.findPath(WEST, EAST).cost, copy.navigator().findPath(WEST, EAST).cost], [150, 90]);
    assert.equal(level.navigator("guard"), guard);
    level.setColumn([5, 0], [{ top: 1 }]);
    conditions.setClosed([5, 0]);
    assert.equal(guard.findPath(WEST, EAST, { conditions }).status, "unreachable");
    conditions.follow(copy.bake());
    assert.equal(copy.navigator().findPath(WEST, EAST, { conditions }).cost, 90);
});

test("a level that is written and read again is the same", async () => {
    const level = await Level.load(bytesOf("resources/samples/depot-raid.cairn"));
    const again = await Level.load(level.text());
    assert.deepEqual([again.text(), again.bake().routes], [level.text(), level.bake().routes]);
});

test("columns and barriers", async () => {
    const level = await yard();
    const fence = { layer: "wall", towards: [3, 2], oneWay: true };
    const spans = [
        { top: -1, bottom: null, layers: ["gate"], barriers: [fence] },
        { top: 5, bottom: 4, layers: [], barriers: [] },
    ];
    level.setColumn([2, 2], spans);
    assert.deepEqual(level.column([2, 2]), spans);
    level.removeBarrier([2, 2, -1], [3, 2], "gate");
    assert.deepEqual(level.column([2, 2]), spans);
    level.removeBarrier([2, 2, -1], [3, 2]);
    assert.deepEqual(level.column([2, 2])[0].barriers, []);
    level.setBarrier([5, 3], { layer: "wall", towards: [6, 3] });
    assert.equal(level.navigator().findPath(WEST, EAST).cost, 150);
    level.setColumn([2, 2], []);
    assert.equal(level.navigator().surfaceAt([2, 2]), null);
});

test("the grid, layers and agents", async () => {
    const level = await yard();
    const body = { height: 3, step: 2, jump: 4, drop: 5, radius: 0, size: 1, leap: 6, stepCost: 7, jumpCost: 8,
        dropCost: 9, leapCost: 10, turnCost: 11, bodyRadius: 0.4, speed: 4.5 };
    level.setAgent("goat", body);
    level.setAgent("ghost", { penalties: { wall: 0, gate: "blocked" } });
    level.setLayer("gate", { penalty: 8, blur: false, low: true, color: "#102030" });
    level.setGrid({ cellSize: 4, heightUnit: 2, costs: "enter", corners: "any", diagonalCost: 15 });
    const navigation = level.bake();
    assert.deepEqual(navigation.navigator("goat").mobility, body);
    assert.deepEqual([navigation.agents, navigation.layers], [["guard", "goat", "ghost"], ["gate", "wall"]]);
    for (const grid of [level, navigation])
        assert.deepEqual([grid.shape, grid.width, grid.height], ["square-4", 12, 7]);
    assert.equal(navigation.navigator("ghost").findPath(WEST, EAST).cost, 110);
    assert.equal(navigation.navigator().findPath(WEST, [5, 3]).cost, 48);
    assert.deepEqual(navigation.locate([1, 1]).position, { x: 4, y: 4, z: 0 });
    assert.match(level.text(), /#102030/);
    level.setBlur(1, 30);
    assert.ok(navigation.navigator().surfaceAt([4, 5]).penalty > 0);
});

test("objects come back as they were set, also through the file", async () => {
    const level = await yard();
    level.setRoute("patrol", [WEST, [1, 0], [4, 0]], { agent: "guard", loop: true, rounded: true, tolerance: 1 });
    level.setStop("patrol", 1, { wait: 2.5, facing: 90, properties: { say: "halt" } });
    level.setMarker("key", WEST, { kind: "item" });
    level.setFacing("key", 0);
    level.setOpens("key", "gate");
    level.setLink("tunnel", [4, 6], [6, 6], { cost: 12, oneWay: true, agents: ["guard"] });
    level.setCheck("across", WEST, EAST, { maxCost: 500, reachable: true });
    level.setClosed("across", ["gate"]);
    level.setArea("camp", [[0, 0], [1, 0]], { kind: "trigger" });

    const navigation = await Navigation.load(level.text());
    const [route, marker, link, check, area] =
        ["routes", "markers", "links", "checks", "areas"].map((list) => navigation[list][0]);
    assert.deepEqual([route.status, route.loop, route.agent, route.points.at(-1)], ["ok", true, "guard", [1, 3, 0]]);
    assert.ok(route.cost > 60 && route.curve.points.length >= route.points.length);
    const [stop] = route.stops;
    assert.deepEqual([route.points[stop.point], stop.wait, stop.facing.degrees], [[1, 0, 0], 2.5, 90]);
    assert.deepEqual(stop.properties, { say: "halt" });
    assert.deepEqual(marker, {
        name: "key", id: level.id("marker", "key"), properties: {}, kind: "item", opens: "gate", place: [1, 3, 0],
        position: { x: 1, y: 3, z: 0 }, facing: { degrees: 0, direction: { x: 1, y: 0, z: 0 } },
    });
    assert.deepEqual([link.to.place, link.cost, link.oneWay, link.agents], [[6, 6, 0], 12, true, ["guard"]]);
    assert.deepEqual([check.from.place, check.agent, check.closed], [[1, 3, 0], "guard", ["gate"]]);
    assert.deepEqual([area.kind, area.surfaceCount], ["trigger", 2]);
    assert.deepEqual([navigation.areasAt([1, 0]), navigation.areasAt([2, 0])], [[area], []]);
    assert.deepEqual(navigation.areaSurfaces("camp").points, [[0, 0, 0], [1, 0, 0]]);
    for (const [holder, object] of Object.entries({ route, marker, link, check, area }))
        assert.deepEqual(navigation[holder](object.name), object);

    level.setFacing("key", null);
    level.setOpens("key", null);
    assert.deepEqual([level.bake().marker("key").facing, level.bake().marker("key").opens], [null, null]);
    assert.deepEqual([level.removeStop("patrol", 1), level.removeStop("patrol", 1)], [true, false]);
    assert.deepEqual([level.remove("link", "tunnel"), level.remove("link", "tunnel")], [true, false]);
    assert.deepEqual(level.bake().links, []);
});

test("properties keep their values, whatever their names", async () => {
    const level = await yard();
    const properties = { ["__proto__"]: "x", "ключ 🗝": "\uFEFF<b>é\n", count: -3, big: 2n ** 62n + 1n, on: true,
        ratio: 0.1, vast: 1.2345678901234568e20 };
    for (const [holder, name] of [["level", ""], ["layer", "gate"], ["agent", "guard"]])
        level.setProperties(holder, name, properties);
    const navigation = await Navigation.load(level.text());
    for (const found of [level.properties(), level.properties("layer", "gate"), navigation.properties,
        navigation.layerProperties("gate"), navigation.navigator().properties]) assert.deepEqual(found, properties);
    level.setProperties("level", "", { ratio: 2, count: 2 });
    assert.match(level.text(), /"count": 2,\s*"ratio": 2\.0/);
});

test("problems", async () => {
    const level = await yard();
    level.setRoute("lost", [WEST, [40, 3]]);
    const { message, place, ...problem } = level.problems()[0];
    assert.deepEqual(problem, { kind: "broken-route", severity: "error", agent: "guard", subject: "lost" });
    assert.ok(message.includes("lost") && place.length === 3);
    assert.equal(level.bake().route("lost").cost, null);
});

test("a level follows a game's meshes, and keeps its own work", async () => {
    const floor = { points: new Float32Array([0, 0, 0, 0, 0, 4, 4, 0, 4, 4, 0, 0]), indices: [0, 1, 2, 0, 2, 3] };
    const wall = { points: [2, 0, -1, 2, 0, 5, 2, 3, 5, 2, 0, -1, 2, 3, 5, 2, 3, -1] };
    const level = await Level.fromScene([floor], { cell: 0.5 });
    const [west, east] = [{ x: 1, y: 0, z: 1 }, { x: 3, y: 0, z: 1 }];
    const width = level.width;
    level.setMarker("well", [3, 3]);
    const well = level.bake().markers[0].position;
    assert.equal(level.navigator().findPath(west, east).cost, 40);
    assert.equal(level.updateScene([floor, wall], {}, { from: { x: 2, z: -1 }, to: { x: 2, y: 3, z: 5 } }), 0);
    assert.equal(level.navigator().findPath(west, east).status, "unreachable");
    level.updateScene([{ ...floor, copies: [0, 0, 0, -4, 0, 0] }]);
    assert.deepEqual([level.width, level.bake().markers[0].position], [width + 8, well]);
    assert.throws(() => level.updateScene([{ points: [0, 0] }]), /3 numbers for each point/);
    const tiles = { centre: { x: 8, y: 8 }, right: { x: 16 }, down: { y: 16 } };
    const flat = await Level.fromScene([{ kind: "floor", points: [0, 0, 48, 0, 48, 16, 0, 16] }], { tiles });
    assert.equal(flat.navigator().findPath({ x: 8, y: 8, z: 0 }, { x: 40, y: 8, z: 0 }).cost, 20);
});
