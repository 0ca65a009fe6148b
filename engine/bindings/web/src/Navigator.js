import { Field } from "./Field.js";
import { LINE, PATH, RANGE, SITUATION, putOptions } from "./queryOptions.js";
import { Range } from "./Range.js";
import * as answers from "./wasm/answers.js";
import { ask, askOnce, pointer, run, value } from "./wasm/calls.js";
import * as check from "./wasm/checks.js";
import { wasm } from "./wasm/instance.js";
import { bool, int } from "./wasm/layout.js";
import { putLocation, putLocations, putPoints } from "./wasm/locations.js";
import { scoped } from "./wasm/memory.js";
import { oneOf } from "./wasm/objects.js";
import { mobility, point } from "./wasm/structs.js";

/**
 * @import * as Cairn from "./types.js"
 * @import { Location, Situation } from "./types.js"
 * @import { Navigation } from "./Navigation.js"
 * @typedef {{points: readonly Location[], moves: readonly Cairn.Move[], positions?: readonly Cairn.Vector[]}} KeptPath
 */

/** Answers for one agent. A large one's places and positions are those of the top left cell that it covers. */
export class Navigator {
    /**
     * @internal
     * @param {Navigation} navigation
     * @param {string} agent
     */
    constructor(navigation, agent) {
        /** @readonly */
        this.navigation = navigation;
        /** @readonly */
        this.agent = agent;
    }

    /** @returns {Cairn.Mobility} */
    get mobility() {
        return scoped(() => {
            const out = mobility.overDefaults({}, "");
            run(() => wasm.cairn_navigator_mobility(this.address, out));
            const { structSize, ...body } = mobility.read(out);
            return body;
        });
    }

    /** @returns {Cairn.Properties} */
    get properties() {
        return oneOf(this.navigation.current, "agent", this.agent).properties;
    }

    /**
     * The cheapest path, or the reason why there is none.
     * @param {Location} from @param {Location} to @param {Cairn.PathOptions} [options]
     * @returns {Cairn.Path}
     */
    findPath(from, to, options) {
        return ask(answers.readPath, (out) =>
            wasm.cairn_find_path(...this.#between(from, to), putOptions(options, PATH), out));
    }

    /**
     * The path to the goal that is the cheapest to reach.
     * @param {Location} from @param {readonly Location[]} goals @param {Cairn.PathOptions} [options]
     * @returns {Cairn.Path}
     */
    findNearest(from, goals, options) {
        return ask(answers.readPath, (out) => wasm.cairn_find_nearest(
            this.address, this.put(from, "from"), ...this.putAll(goals, "goals"), putOptions(options, PATH), out));
    }

    /**
     * Judges and smooths a line that somebody drew, as the editor does. Its points may be any distance apart.
     * @param {readonly Location[]} line @param {Cairn.LineOptions} [options]
     * @returns {Cairn.Verdict}
     */
    validate(line, options) {
        return ask(answers.readVerdict, (out) =>
            wasm.cairn_validate(this.address, ...this.putAll(line, "line"), putOptions(options, LINE), out));
    }

    /**
     * Straightens a stretch of an unsmoothed path. Null if some cell is not one open move from the one before.
     * @param {readonly Location[]} cells @param {Situation} [options]
     * @returns {Cairn.Way | null}
     */
    smooth(cells, options) {
        return ask((out) => (answers.isOk(out) ? answers.readWay(out) : null), (out) => wasm.cairn_smooth(
            this.address, ...putPoints(cells, null, "cells", this.navigation), situation(options), out));
    }

    /**
     * The index of the first point of a kept path that can no longer be reached, or -1 if the way is clear.
     * @param {KeptPath} path @param {Situation} [options]
     * @returns {number}
     */
    firstBlocked(path, options) {
        return value(int, (out) =>
            wasm.cairn_first_blocked(this.address, ...this.#kept(path), situation(options), out));
    }

    /**
     * The same for a unit that is anywhere on its way to the point with the index `next`.
     * @param {Location} unit @param {KeptPath} path @param {number} next @param {Situation} [options]
     * @returns {number}
     */
    firstBlockedFrom(unit, path, next, options) {
        const index = value(int, (out) => {
            const [first, count] = this.#kept(path);
            check.whole(next, "next", 0, count);
            return wasm.cairn_first_blocked_from(
                this.address, this.put(unit, "unit"), first + next * point.size, count - next, situation(options), out);
        });
        return index < 0 ? -1 : next + index;
    }

    /** @param {KeptPath} path */
    #kept(path) {
        const { points, moves = [], positions } = check.record(path, "the path");
        return putPoints(points, moves, "points", this.navigation, positions);
    }

    /**
     * Every surface within a cost, the cheapest first.
     * @param {Location} from @param {number} maxCost @param {Cairn.RangeOptions} [options]
     * @returns {Cairn.Reach}
     */
    range(from, maxCost, options) {
        return askOnce(answers.readReach, (out) => this.searchRange(from, maxCost, options, out));
    }

    /**
     * The same, kept so that it also gives the path to each surface. Keep it and `update` it, or dispose of it.
     * @param {Location} from @param {number} maxCost @param {Cairn.RangeOptions} [options]
     */
    findRange(from, maxCost, options) {
        return new Range(this, (out) => this.searchRange(from, maxCost, options, out));
    }

    /**
     * The way from everywhere to the nearest goal, for a crowd. Keep it and `update` it, or dispose of it.
     * @param {readonly Location[]} goals @param {Situation} [options]
     */
    findField(goals, options) {
        return new Field(this, options, pointer((out) =>
            wasm.cairn_field_new(this.address, ...this.putAll(goals, "goals"), situation(options), out)));
    }

    /**
     * Null off the map and over an empty column.
     * @param {Location} at
     * @returns {Cairn.Surface | null}
     */
    surfaceAt(at) {
        return ask(answers.readSurface, (out) =>
            wasm.cairn_surface_at(this.address, this.put(at, "the location"), out));
    }

    /**
     * Whether two surfaces see each other, and if not, what is in the way.
     * @param {Location} from @param {Location} to @param {Situation} [options]
     * @returns {Cairn.Sight}
     */
    sight(from, to, options) {
        return ask(answers.readSight, (out) => wasm.cairn_sight(...this.#between(from, to), situation(options), out));
    }

    /**
     * @param {Location} from @param {number} range in cells @param {Situation} [options]
     * @returns {Cairn.Surfaces}
     */
    seenFrom(from, range, options) {
        return askOnce(answers.readSurfaces, (out) => wasm.cairn_seen_from(
            this.address, this.put(from, "from"), check.number(range, "the range"), situation(options), out));
    }

    /**
     * The nearest open surface, or null. The location may be in a wall or off the map.
     * @param {Location} at @param {number} range in cells @param {Situation} [options]
     * @returns {Cairn.Point | null}
     */
    nearestStandingPlace(at, range, options) {
        return ask(answers.readPoint, (out) => wasm.cairn_nearest_standing_place(
            this.address, this.put(at, "the location"), check.number(range, "the range"), situation(options), out));
    }

    /**
     * Each open move, with its cost.
     * @param {Location} from @param {Situation} [options]
     * @returns {Cairn.Step[]}
     */
    neighbours(from, options) {
        return ask(answers.readSteps, (out) =>
            wasm.cairn_neighbours(this.address, this.put(from, "from"), situation(options), out));
    }

    /**
     * Whether the straight line needs only walks and steps, keeps the body clear of walls, and passes no halt.
     * @param {Location} from @param {Location} to @param {Situation} [options]
     */
    canWalkStraight(from, to, options) {
        return value(bool, (out) => wasm.cairn_can_walk_straight(...this.#between(from, to), situation(options), out));
    }

    /**
     * Whether any path leads there.
     * @param {Location} from @param {Location} to @param {Situation} [options]
     */
    connected(from, to, options) {
        return value(bool, (out) => wasm.cairn_connected(...this.#between(from, to), situation(options), out));
    }

    /**
     * Whether there is a path now, and would be none once the `built` surfaces are blocked.
     * @param {Location} from @param {Location} to @param {readonly Location[]} built @param {Situation} [options]
     */
    wouldCut(from, to, built, options) {
        return value(bool, (out) =>
            wasm.cairn_would_cut(...this.#between(from, to), ...this.putAll(built, "built"), situation(options), out));
    }

    /** @internal */
    get address() {
        return this.navigation.current.navigator(this.agent);
    }

    /** @internal @param {unknown} at @param {string} what */
    put(at, what) {
        return putLocation(at, what, this.navigation);
    }

    /** @internal @param {unknown} all @param {string} what */
    putAll(all, what) {
        return putLocations(all, what, this.navigation);
    }

    /** @internal @param {Location} from @param {number} maxCost @param {unknown} options @param {number} out */
    searchRange(from, maxCost, options, out) {
        const budget = check.number(maxCost, "maxCost");
        return wasm.cairn_find_range(this.address, this.put(from, "from"), budget, putOptions(options, RANGE), out);
    }

    /** @param {Location} from @param {Location} to */
    #between(from, to) {
        return [this.address, this.put(from, "from"), this.put(to, "to")];
    }
}

/** @param {unknown} options */
const situation = (options) => putOptions(options, SITUATION);
