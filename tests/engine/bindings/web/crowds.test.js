import assert from "node:assert/strict";
import { test } from "node:test";
import { getHeapStatistics } from "node:v8";
import { Crowd, Level } from "cairn-nav";
import { EAST, WEST, yard } from "./levels.js";

/** The kinds of the events in so many seconds. */
const play = (crowd, seconds) =>
    Array.from({ length: 10 * seconds }, () => crowd.step(0.1).map(({ kind }) => kind)).flat();

test("a unit walks by moveTo, and follows the level's edits and doors", async () => {
    const level = await yard();
    const crowd = new Crowd(level.bake());
    const unit = crowd.add("guard", WEST);
    crowd.setSituation({ closed: ["gate"] });
    crowd.moveTo(unit, EAST);
    assert.deepEqual(play(crowd, 1), []);
    assert.deepEqual(crowd.pathAhead(unit).points.at(-1), [...EAST, 0]);
    level.paint([5, 0], "wall");
    assert.deepEqual([play(crowd, 5), crowd.pose(unit).state], [["blocked"], "blocked"]);
    crowd.setKeys(unit, ["gate"]);
    assert.deepEqual([play(crowd, 5), crowd.position(unit)], [["arrived"], { x: 10, y: 3, z: 0 }]);
});

test("a unit takes each kind of order", async () => {
    const level = await yard();
    level.setRoute("round", [[0, 0], [3, 0]]);
    level.setColumn([1, 6], [{ top: 2 }]);
    const crowd = new Crowd(level.bake());
    const [unit, other] = [crowd.add("", WEST), crowd.add("", EAST)];
    crowd.holdGround(other);
    crowd.setSpeed(unit, 6);
    crowd.followRoute(unit, "round");
    assert.deepEqual([play(crowd, 3), crowd.facing(unit).x > 0.99], [["arrived"], true]);
    assert.equal(crowd.follow(unit, [[3, 0], [3, 5], [0, 5]]).status, "ok");
    assert.deepEqual(play(crowd, 3), ["arrived"]);
    crowd.playMoves(unit);
    crowd.moveTo(unit, [1, 6]);
    assert.deepEqual(play(crowd, 3), ["move-began"]);
    crowd.finishMove(unit);
    assert.deepEqual(play(crowd, 1), ["move-ended", "arrived"]);
    crowd.place(unit, WEST);
    crowd.setVelocity(unit, { y: -1 });
    play(crowd, 1);
    assert.equal(crowd.pose(unit).velocity.y, -1);
    crowd.chase(unit, other);
    assert.deepEqual(play(crowd, 5), ["arrived"]);
    crowd.stop(unit);
    crowd.remove(other);
    assert.deepEqual([crowd.contains(other), crowd.size, crowd.poses().length], [false, 1, 1]);
    assert.throws(() => crowd.stop(other), { name: "RangeError", message: /unit 2 has been removed/ });
    assert.throws(() => crowd.step(NaN), RangeError);
    assert.throws(() => new Crowd(level.bake(), { threads: 2 }), TypeError);
});

test("a saved crowd goes on alike", async () => {
    const navigation = (await yard()).bake();
    const crowd = new Crowd(navigation, { onePerCell: true });
    crowd.moveTo(crowd.add("", WEST), EAST);
    crowd.moveTo(crowd.add("", EAST), WEST);
    play(crowd, 1);
    const restored = new Crowd(navigation, crowd.save());
    assert.deepEqual(play(restored, 4), play(crowd, 4));
    assert.deepEqual(restored.poses(), crowd.poses());
    assert.throws(() => new Crowd(navigation, "{"), { code: "file" });
});

test("reading the poses makes no garbage", async () => {
    const crowd = new Crowd((await Level.create("square-8", 64, 64)).bake());
    for (let n = 0; n < 1000; ++n) crowd.add("", { x: 32.1, y: 32.1 });
    const grown = () => {
        const before = getHeapStatistics().used_heap_size;
        for (let frame = 0; frame < 20; ++frame) crowd.poses();
        return Math.abs(getHeapStatistics().used_heap_size - before);
    };
    // Until it has been compiled, each number is boxed.
    let least = Infinity;
    for (let round = 0; round < 500 && least >= 20000; ++round) least = Math.min(least, grown());
    assert.ok(least < 20000, `${least} bytes for 20,000 poses`);
});
