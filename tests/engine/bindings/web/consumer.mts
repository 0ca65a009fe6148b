// Must compile against the package's declarations alone. Each expected error shows that a type is not `any`.
import { CairnError, Conditions, Crowd, Level, Navigation, Requests, memoryUsage } from "cairn-nav";
import type { Navigator, Path, Place, Spot, Vector } from "cairn-nav";

interface Unit {
    at: Vector;
    path?: Path;
}

export async function play(bytes: Uint8Array, unit: Unit): Promise<number> {
    using navigation = (await Navigation.load(bytes)).withSearchTables();
    const guard: Navigator = navigation.navigator("guard");
    const goal: Place = [49, 4];
    const path = guard.findPath(unit.at, goal, { closed: ["gate"], conditions: new Conditions(navigation) });
    const first: Spot | undefined = guard.validate([...path.points, { x: 1, y: 2 }], { tolerance: 1.5 }).points[0];

    using crowd = new Crowd(navigation, { onePerCell: true });
    crowd.moveTo(crowd.add("guard", unit.at), goal);
    for (const { kind, position } of crowd.step(0.1)) if (kind === "arrived") unit.at = position;
    // @ts-expect-error
    crowd.poses()[0].state = "resting";

    const requests = new Requests<Unit>();
    requests.findPath(unit, guard, first ?? navigation.marker("spawn").place, goal, { priority: 1 });
    for (const { owner, path: found } of requests.drain()) if (found) owner.path = found;

    const level = await Level.create("hex-odd-r", 8, 8);
    level.setAgent("otter", { height: 1, penalties: { water: 0, lava: "blocked" } });
    level.setColumn([1, 1], level.column([0, 0]));

    // @ts-expect-error: a cost may be null
    path.cost.toFixed();
    // @ts-expect-error: only a line can be broken
    if (path.status === "broken") throw new CairnError("refused", path.reason);
    // @ts-expect-error: a misspelt option
    guard.findPath(goal, goal, { smoth: false });
    // @ts-expect-error: not an owner
    requests.findPath(7, guard, goal, goal);
    // @ts-expect-error: internal
    void guard.address;
    // @ts-expect-error: it must be loaded
    new Navigation();
    return level.navigator().findField([goal]).costFrom(unit.at) ?? memoryUsage().used;
}
