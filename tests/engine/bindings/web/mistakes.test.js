import assert from "node:assert/strict";
import { test } from "node:test";
import { Conditions, Level, Requests } from "cairn-nav";
import { EAST, WEST, yard } from "./levels.js";

const level = await yard();
const [navigation, guard, text] = [level.bake(), level.navigator(), level.text()];
const path = (options) => guard.findPath(WEST, EAST, options);

const mistakes = [
    [() => guard.findPath(WEST), TypeError, /^to must be a place.*undefined/],
    [() => guard.findPath(1, 3, 10, 3), TypeError, /^from must be a place/],
    [() => guard.findPath([1], EAST), TypeError, /an array of 1/],
    [() => guard.findPath(["1", 3], EAST), TypeError, /from's x must be a number, but is "1"/],
    [() => guard.findPath([1, 3.5], EAST), RangeError, /from's y must be a whole number/],
    [() => guard.findPath([2 ** 32 + 1, 3], EAST), RangeError, /from's x/],
    [() => guard.findPath({ x: NaN, y: 1 }, EAST), RangeError, /from\.x.*NaN/],
    [() => guard.findPath({ x: 1, y: 1, z: Infinity }, EAST), RangeError, /from\.z must be finite/],
    [() => guard.findPath({ x: 1 }, EAST), TypeError, /from\.y/],
    [() => guard.findNearest(WEST, EAST), TypeError, /goals\[0\]/],
    [() => guard.findNearest(WEST, []), RangeError, /goal/],
    [() => path({ smoth: true }), TypeError, /unknown key "smoth"; it takes.*smooth/],
    [() => path({ smooth: 0 }), TypeError, /options\.smooth/],
    [() => path({ maxCost: NaN }), RangeError, /options\.maxCost/],
    [() => path({ within: -1 }), RangeError, /within/],
    [() => path({ closed: "gate" }), TypeError, /options\.closed must be an array/],
    [() => path({ closed: ["gait"] }), RangeError, /"gait".*"gate"/],
    [() => path({ closed: ["gate\0x"] }), RangeError, /NUL/],
    [() => path({ conditions: {} }), TypeError, /a Conditions/],
    [() => path(new Conditions(navigation)), TypeError, /plain object, but is an instance of Conditions/],
    [() => path(["gate"]), TypeError, /options must be a plain object/],
    [() => guard.validate([WEST, EAST], { partial: true }), TypeError, /unknown key "partial"/],
    [() => guard.validate([WEST, null]), TypeError, /line\[1\]/],
    [() => guard.range(WEST), TypeError, /maxCost/],
    [() => guard.seenFrom(WEST, NaN), RangeError, /range/],
    [() => guard.firstBlocked({ points: [WEST, EAST] }), RangeError, /a move between each two/],
    [() => guard.firstBlocked({ points: [WEST, EAST], moves: ["fly"] }), RangeError, /one of walk/],
    [() => guard.findField([EAST]).update({ goal: WEST }), TypeError, /"goal"/],
    [() => navigation.navigator("gard"), RangeError, /"gard".*"guard"/],
    [() => navigation.navigator(0), TypeError, /agent/],
    [() => navigation.marker("none"), RangeError, /no marker named "none"/],
    [() => navigation.withSearchTables(-1), RangeError, /memoryBytes/],
    [() => new Conditions(guard), TypeError, /a Navigation/],
    [() => new Conditions(navigation).setClosed([99, 0]), RangeError, /map/],
    [() => new Conditions(navigation).setExtra(WEST, -1), RangeError, /cost/],
    [() => new Requests({ threads: 2 }), TypeError, /"threads"/],
    [() => new Requests().findPath(guard, WEST, EAST), TypeError, /a Navigator/],
    [() => new Requests().findPath(undefined, guard, WEST, EAST), TypeError, /owner/],
    [() => new Requests().work(), TypeError, /time/],
    [() => level.paint({ x: 1, y: 1 }, "wall"), TypeError, /must be a place/],
    [() => level.paint(WEST, "lava"), RangeError, /"lava"/],
    [() => level.setLayer("\uD800"), RangeError, /surrogate/],
    [() => level.setLayer("mud", { cost: 3 }), TypeError, /"cost"/],
    [() => level.setAgent("ox", { size: 1.5 }), RangeError, /settings\.size/],
    [() => level.setAgent("ox", { penalties: new Map() }), TypeError, /plain object/],
    [() => level.setGrid({ corners: "all" }), RangeError, /strict, one, any/],
    [() => level.setWorld({ origin: [1, 2, 3] }), TypeError, /origin/],
    [() => level.setWorld({ origin: { X: 1 } }), TypeError, /"X"/],
    [() => level.setColumn(WEST, [{ layers: [] }]), TypeError, /spans\[0\]\.top/],
    [() => level.setMarker("m", WEST, { loop: true }), TypeError, /"loop"/],
    [() => level.setProperties("level", "", { list: [] }), TypeError, /"list"/],
    [() => level.setProperties("level", "", { huge: 2n ** 63n }), RangeError, /64 bits/],
    [() => level.remove("layer", "wall"), RangeError, /one of route/],
];

for (const [mistake, kind, message] of mistakes) {
    test(String(mistake).slice(6), () => {
        assert.throws(mistake, { name: kind.name, message });
        assert.deepEqual([path().cost, level.text()], [90, text]);
    });
}

test("a level's size and shape are checked", async () => {
    await assert.rejects(Level.create("square", 4, 4), /one of square-4/);
    await assert.rejects(Level.create("square-8", 0, 4), RangeError);
});
