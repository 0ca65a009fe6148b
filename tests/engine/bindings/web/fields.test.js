import assert from "node:assert/strict";
import { test } from "node:test";
import { Conditions, Level, Requests } from "cairn-nav";
import { EAST, WEST, yard } from "./levels.js";

const finish = (requests) => {
    assert.equal(requests.work(Infinity), false);
    return requests.drain();
};

test("a field leads to its goal", async () => {
    const field = (await yard()).navigator().findField([EAST]);
    const next = { place: [2, 3, 0], position: { x: 2, y: 3, z: 0 }, move: "walk", cost: 90 };
    assert.deepEqual(field.nextFrom(WEST), next);
    assert.deepEqual([field.nextFrom(EAST), field.costFrom(EAST), field.costFrom([5, 5])], [null, 0, null]);
    assert.deepEqual([field.pathFrom(WEST).points.length, field.pathFrom(WEST).cost], [10, 90]);
    assert.deepEqual([field.pathFrom([5, 5]).status, field.pathFrom([5, 5]).cost], ["unreachable", null]);
});

test("a field changes only when it is updated, and keeps what is not named", async () => {
    const level = await yard();
    const conditions = new Conditions(level.bake());
    const field = level.navigator().findField([EAST], { closed: ["gate"], conditions });
    level.erase([5, 4], "wall");
    conditions.setExtra([5, 4], 3);
    assert.equal(field.costFrom(WEST), 150);
    assert.equal(field.update().costFrom(WEST), 113);
    assert.equal(field.update({ closed: [] }).costFrom(WEST), 90);
    assert.equal(field.update({ goals: [[0, 3]] }).costFrom(WEST), 10);
    level.setAgent("twin");
    assert.equal(field.update({ navigator: level.navigator("twin"), conditions: null }).costFrom([6, 4]), 70);
});

test("a field outlives its level", async () => {
    const level = await yard();
    const field = level.navigator().findField([EAST]);
    level.dispose();
    assert.equal(field.costFrom(WEST), 90);
});

test("each request is answered as its query is", async () => {
    const guard = (await yard()).navigator();
    const [requests, shut] = [new Requests(), { closed: ["gate"] }];
    assert.deepEqual([requests.work(1), requests.drain(), requests.cancel(1)], [false, [], false]);
    requests.findPath("path", guard, WEST, EAST, shut);
    requests.findNearest("nearest", guard, WEST, [EAST, [0, 0]]);
    requests.validate("line", guard, [WEST, EAST], shut);
    requests.range("reach", guard, WEST, 60, shut);
    requests.findRange("range", guard, WEST, 90);
    requests.seenFrom("seen", guard, WEST, 6, shut);
    requests.findField("field", guard, [EAST], shut);
    const to = Object.fromEntries(finish(requests).map((answer) => [answer.owner, answer]));
    assert.deepEqual(to.path.path, guard.findPath(WEST, EAST, shut));
    assert.deepEqual(to.nearest.path, guard.findNearest(WEST, [EAST, [0, 0]]));
    assert.deepEqual(to.line.verdict, guard.validate([WEST, EAST], shut));
    assert.deepEqual(to.reach.reach, guard.range(WEST, 60, shut));
    assert.equal(to.range.range.pathTo(EAST).cost, 90);
    assert.deepEqual(to.seen.seen, guard.seenFrom(WEST, 6, shut));

    const { field } = to.field;
    requests.updateField("field", field, { closed: [] });
    requests.work(Infinity);
    assert.equal(field.costFrom(WEST), 150);
    assert.equal(requests.drain()[0].field, field);
    assert.equal(field.costFrom(WEST), 90);
});

test("a requested update never undoes a later one", async () => {
    const field = (await yard()).navigator().findField([EAST]);
    const requests = new Requests();
    const ends = () => finish(requests).map((answer) => [answer.owner, answer.outcome, answer.field === field]);
    requests.updateField("crowd", field);
    field.update({ goals: [[0, 3]] });
    assert.deepEqual(ends(), [["crowd", "superseded", false]]);
    assert.equal(field.costFrom(WEST), 10);

    field.update({ goals: [EAST] });
    requests.updateField("older", field, { closed: [] });
    requests.updateField("newer", field, { closed: ["gate"], priority: 1 });
    assert.deepEqual(ends(), [["newer", "done", true], ["older", "superseded", false]]);
    assert.equal(field.costFrom(WEST), 150);
});

test("every ticket ends once, for an owner of any kind", async () => {
    const guard = (await yard()).navigator();
    const [requests, unit, other] = [new Requests(), {}, {}];
    const tickets = [unit, unit, other].map((owner) => requests.findPath(owner, guard, WEST, EAST));
    assert.deepEqual([requests.cancel(tickets[2]), requests.cancel(tickets[2])], [true, false]);
    const answers = finish(requests).sort((a, b) => a.ticket - b.ticket);
    assert.deepEqual(answers.map(({ ticket, owner, outcome, path }) => [ticket, owner === unit, outcome, path?.cost]), [
        [tickets[0], true, "superseded", undefined],
        [tickets[1], true, "done", 90],
        [tickets[2], false, "cancelled", undefined],
    ]);
    assert.deepEqual(requests.drain(), []);
});

test("a long search is spread over frames, and a higher priority overtakes it", async () => {
    const agent = (await Level.create("square-8", 300, 300)).navigator();
    const requests = new Requests();
    requests.range("slow", agent, [0, 0], 9000);
    assert.equal(requests.work(0.1), true);
    requests.findPath("urgent", agent, [0, 0], [9, 9], { priority: 1 });
    assert.deepEqual(finish(requests).map(({ owner }) => owner), ["urgent", "slow"]);
});

test("a full queue is an error", async () => {
    const guard = (await yard()).navigator();
    const requests = new Requests({ queueLimit: 1, cacheBytes: 0 });
    requests.findPath(1, guard, WEST, EAST);
    assert.throws(() => requests.findPath(2, guard, WEST, EAST), { code: "queue-full" });
    assert.equal(finish(requests).length, 1);
});
