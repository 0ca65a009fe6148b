import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { Conditions, Level, Requests, memoryUsage } from "cairn-nav";
import { EAST, WEST, bytesOf, sample, yard } from "./levels.js";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

/** How many more bytes are in use after some rounds than after as many before them. */
async function growthOver(rounds, round) {
    for (let i = 0; i < rounds; ++i) await round(i);
    const before = memoryUsage().used;
    for (let i = 0; i < rounds; ++i) await round(i);
    return memoryUsage().used - before;
}

test("a long game that frees nothing and never yields does not grow", async () => {
    const level = await Level.load(bytesOf("resources/samples/dungeon.cairn"));
    const [from, to] = [[3, 15, 0], [38, 9, 8]];
    const [requests, conditions] = [new Requests({ cacheBytes: 0 }), new Conditions(level.bake())];
    const [field, range] = [level.navigator().findField([to]), level.navigator().findRange(from, 50)];
    const stroke = Array.from({ length: 600 }, (_, i) => [3 + (i >> 7), 15, 0]);
    const frame = (i) => {
        level[i % 2 ? "erase" : "paint"]([9, 15, 0], "wall");
        const agent = level.bake().navigator();
        conditions.setClosed([7, 15, 0], i % 2 === 0);
        assert.equal(agent.findPath(from, to, { conditions, closed: ["rubble"] }).status, "ok");
        assert.equal(agent.validate(stroke).status, "ok");
        assert.ok(agent.range(from, 50).points.length + agent.seenFrom(from, 3).points.length > 9);
        assert.ok(field.update().nextFrom(from) && range.update(from, 50).pathTo(from) && agent.navigation.markers);
        assert.throws(() => agent.validate([...stroke, [NaN, 0]]), RangeError);
        assert.throws(() => agent.findRange(from, 50, { closed: ["none"] }), RangeError);
        requests.findPath({}, agent, from, to, { conditions });
        requests.updateField("crowd", field);
        requests.work(Infinity);
        assert.equal(requests.drain().length, 2);
    };
    for (let i = 0; i < 100; ++i) frame(i);
    const before = memoryUsage().used;
    for (let i = 0; i < 1000; ++i) frame(i);
    assert.ok(memoryUsage().used - before < 4000, `${memoryUsage().used - before} bytes more`);
});

test("disposing gives everything back", async () => {
    const growth = await growthOver(30, async () => {
        const [level, navigation, requests] = [await yard(), await sample("depot-raid"), new Requests()];
        const guard = level.withSearchTables().navigator();
        requests.findPath(1, navigation.withSearchTables().navigator(), WEST, EAST);
        await assert.rejects(Level.load("{ damaged"));
        const kept = [guard.findField([EAST]), guard.findRange(WEST, 90), new Conditions(navigation), level.copy()];
        for (const resource of [level, navigation, requests, ...kept]) resource[Symbol.dispose]();
    });
    assert.ok(growth < 1000, `${growth} bytes more`);
});

test("what is forgotten is freed by the garbage collector", async () => {
    const before = memoryUsage().used;
    await (async () => {
        const agent = (await Level.create("square-8", 200, 200)).navigator();
        agent.findField([[0, 0]]);
    })();
    const held = memoryUsage().used - before;
    for (let i = 0; i < 50 && memoryUsage().used - before > held / 10; ++i) await setTimeout(10, collectGarbage());
    assert.ok(held > 1e6 && memoryUsage().used - before <= held / 10);
});

test("a navigator keeps its navigation alive", async () => {
    const guard = (await yard()).navigator();
    for (let i = 0; i < 3; ++i) await setTimeout(10, collectGarbage());
    assert.equal(guard.findPath(WEST, EAST).cost, 90);
});

test("use after disposal is an error", async () => {
    const level = await yard();
    const [guard, requests, conditions] = [level.navigator(), new Requests(), new Conditions(level.bake())];
    const [field, range] = [guard.findField([EAST]), guard.findRange(WEST, 20)];
    requests.updateField(1, field);
    const uses = [
        [conditions, () => guard.findPath(WEST, EAST, { conditions })],
        [field, () => field.nextFrom(WEST)],
        [range, () => range.pathTo(WEST)],
        [requests, () => requests.drain()],
        [guard.navigation, () => guard.findPath(WEST, EAST)],
        [level, () => level.bake()],
    ];
    for (const [resource, use] of uses) {
        use();
        resource.dispose();
        resource.dispose();
        assert.throws(use, { name: "CairnError", code: "disposed" });
    }
});

test("memory may grow in the middle of a call", async () => {
    const guard = (await yard()).navigator();
    const { reserved } = memoryUsage();
    assert.throws(() => guard.findPath(WEST, EAST, { closed: ["x".repeat(reserved)] }), /no layer named "xxx/);
    assert.ok(memoryUsage().reserved > reserved);
    assert.equal(guard.findPath(WEST, EAST, { closed: ["gate"] }).cost, 150);
});
