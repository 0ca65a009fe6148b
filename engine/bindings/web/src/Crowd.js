import { LINE, SITUATION, putOptions } from "./queryOptions.js";
import { Resource } from "./Resource.js";
import { readVerdict, readWay } from "./wasm/answers.js";
import { bakeOf } from "./wasm/Bake.js";
import { ask, askOnce, pointer, run, throwIfFailed, value } from "./wasm/calls.js";
import * as check from "./wasm/checks.js";
import { Handle } from "./wasm/Handle.js";
import { wasm } from "./wasm/instance.js";
import { bool, int, intAt, put, putAll, putText, readAll, text } from "./wasm/layout.js";
import { putLocation, putLocations } from "./wasm/locations.js";
import { allocate, encode, pointerAt, putBytes } from "./wasm/memory.js";
import { readPoses } from "./wasm/poses.js";
import { crowdOptions, event, pose, result, vector } from "./wasm/structs.js";

/**
 * @import * as Cairn from "./types.js"
 * @import { Navigation } from "./Navigation.js"
 */

/** @type {readonly Cairn.UnitEvent[]} */
const NO_EVENTS = Object.freeze([]);
const LINE_KEYS = LINE.filter((key) => !SITUATION.includes(key));
/** Where a call that is made every frame writes its list's address and count, so that it need not borrow. */
let listOut = 0;

/** @param {unknown} unit */
const idOf = (unit) => check.size(unit, "the unit");

/**
 * Units that walk a level together. They avoid each other and give way, so that everyone arrives wherever there is room
 * to. The same calls give the same run on every platform. It follows a level's edits.
 */
export class Crowd extends Resource {
    #handle;
    #navigation;
    #bake;
    /** @type {Parameters<typeof readPoses>[0]} */
    #poses = [];

    /**
     * @param {Navigation} navigation
     * @param {Cairn.CrowdOptions | string} [options] or what `save` gave, to go on exactly as that crowd would have
     */
    constructor(navigation, options = {}) {
        super(() => this.#handle.free());
        this.#navigation = navigation;
        const { address } = (this.#bake = bakeOf(navigation));
        listOut ||= allocate(8);
        this.#handle = new Handle("the crowd", pointer((out) => {
            if (typeof options === "string") {
                const bytes = encode(check.text(options, "the saved crowd"));
                return wasm.cairn_crowd_restore(address, putBytes(bytes), bytes.length, 0, 0, out);
            }
            const given = check.record(options, "options", ["onePerCell", "searchesPerStep"]);
            return wasm.cairn_crowd_new(address, crowdOptions.overDefaults(given, "options"), out);
        }));
    }

    /**
     * Gives the new unit's id. In a wall or on top of another, the unit is moved clear.
     * @param {string} agent the first, if it is empty
     * @param {Cairn.Location} at
     * @returns {number}
     */
    add(agent, at) {
        return pointer((out) => wasm.cairn_crowd_add(this.#address, putText(agent, "the agent"), this.#put(at), out));
    }

    /** @param {number} unit */
    remove(unit) {
        run(() => wasm.cairn_crowd_remove(this.#address, idOf(unit)));
    }

    /** @param {number} unit @returns {boolean} */
    contains(unit) {
        return value(bool, (out) => wasm.cairn_crowd_contains(this.#address, idOf(unit), out));
    }

    /** @returns {number} */
    get size() {
        return value(int, (out) => wasm.cairn_crowd_size(this.#address, out));
    }

    /**
     * Units with one goal gather round it. Each order replaces the one before.
     * @param {number} unit @param {Cairn.Location} goal
     */
    moveTo(unit, goal) {
        run(() => wasm.cairn_crowd_move_to(this.#address, idOf(unit), this.#put(goal)));
    }

    /**
     * Walks to the start of one of the level's routes and along it, and waits at its stops. A loop never ends; nor does
     * a `patrol`, which is walked there and back.
     * @param {number} unit @param {string} route its name
     */
    followRoute(unit, route, patrol = false) {
        run(() => wasm.cairn_crowd_follow_route(
            this.#address, idOf(unit), putText(route, "the route's name"), check.flag(patrol, "patrol")));
    }

    /**
     * Judges a drawn line as a navigator's `validate` does, with the crowd's doors and conditions, and follows as much
     * of it as can be walked.
     * @param {number} unit @param {readonly Cairn.Location[]} line
     * @param {Omit<Cairn.LineOptions, keyof Cairn.Situation>} [options]
     * @returns {Cairn.Verdict}
     */
    follow(unit, line, options) {
        return ask(readVerdict, (out) => wasm.cairn_crowd_follow_line(this.#address, idOf(unit),
            ...putLocations(line, "line", this.#navigation), putOptions(options, LINE_KEYS), out));
    }

    /**
     * It arrives each time that it catches up.
     * @param {number} unit @param {number} quarry
     */
    chase(unit, quarry) {
        run(() => wasm.cairn_crowd_chase(this.#address, idOf(unit), check.size(quarry, "the quarry")));
    }

    /** @param {number} unit */
    stop(unit) {
        run(() => wasm.cairn_crowd_stop(this.#address, idOf(unit)));
    }

    /**
     * As for a player: it walks that way at up to its speed, slides along walls, and gives way to nobody.
     * @param {number} unit @param {Partial<Cairn.Vector>} velocity
     */
    setVelocity(unit, velocity) {
        run(() => wasm.cairn_crowd_set_velocity(this.#address, idOf(unit), put(vector, velocity, "the velocity")));
    }

    /**
     * Moves it there by force, clear of walls and others. It keeps its order.
     * @param {number} unit @param {Cairn.Location} at
     */
    place(unit, at) {
        run(() => wasm.cairn_crowd_place(this.#address, idOf(unit), this.#put(at)));
    }

    /** @param {number} unit @param {number} speed in cells a second, in place of its agent's */
    setSpeed(unit, speed) {
        run(() => wasm.cairn_crowd_set_speed(this.#address, idOf(unit), check.number(speed, "the speed")));
    }

    /**
     * While it is idle it then steps aside for nobody. Others go round, or are blocked.
     * @param {number} unit
     */
    holdGround(unit, holds = true) {
        run(() => wasm.cairn_crowd_hold_ground(this.#address, idOf(unit), check.flag(holds, "holds")));
    }

    /** @param {number} unit @param {readonly string[]} keys the closed layers that are open to it */
    setKeys(unit, keys) {
        run(() => wasm.cairn_crowd_set_keys(this.#address, idOf(unit), ...putAll(text, keys, "keys")));
    }

    /**
     * It then waits at the start of each jump, drop, leap and link, from "move-began" until `finishMove`.
     * @param {number} unit
     */
    playMoves(unit, plays = true) {
        run(() => wasm.cairn_crowd_play_moves(this.#address, idOf(unit), check.flag(plays, "plays")));
    }

    /** @param {number} unit */
    finishMove(unit) {
        run(() => wasm.cairn_crowd_finish_move(this.#address, idOf(unit)));
    }

    /**
     * The doors and conditions for all units. Call it again after changing the conditions.
     * @param {Cairn.Situation} situation
     */
    setSituation(situation) {
        run(() => wasm.cairn_crowd_set_situation(this.#address, putOptions(situation, SITUATION)));
    }

    /**
     * Moves to another navigation of the same level, such as one that was loaded again.
     * @param {Navigation} navigation
     */
    setLevel(navigation) {
        const bake = bakeOf(navigation);
        throwIfFailed(wasm.cairn_crowd_set_level(this.#handle.address, bake.address));
        [this.#navigation, this.#bake] = [navigation, bake];
    }

    /**
     * Lets so many seconds pass, but one at most.
     * @param {number} seconds
     * @returns {readonly Cairn.UnitEvent[]}
     */
    step(seconds) {
        throwIfFailed(wasm.cairn_crowd_step(this.#address, check.number(seconds, "seconds"), listOut, listOut + 4));
        const count = intAt(listOut + 4);
        return count === 0 ? NO_EVENTS : readAll(event, pointerAt(listOut), count);
    }

    /**
     * Of all units, in an order that only `add` and `remove` change. The next call writes over the same objects.
     * @returns {readonly Cairn.UnitPose[]}
     */
    poses() {
        throwIfFailed(wasm.cairn_crowd_poses(this.#address, listOut, listOut + 4));
        return readPoses(this.#poses, pointerAt(listOut), intAt(listOut + 4));
    }

    /** @param {number} unit @returns {Cairn.UnitPose} */
    pose(unit) {
        return value(pose, (out) => wasm.cairn_crowd_pose(this.#address, idOf(unit), out));
    }

    /** @param {number} unit */
    position(unit) { return this.pose(unit).position; }
    /** @param {number} unit */
    facing(unit) { return this.pose(unit).facing; }

    /**
     * The corners that it has yet to pass.
     * @param {number} unit
     * @returns {Cairn.Way}
     */
    pathAhead(unit) {
        return ask(readWay, (out) => wasm.cairn_crowd_path_ahead(this.#address, idOf(unit), out));
    }

    /**
     * All but the level, as JSON.
     * @returns {string}
     */
    save() {
        return askOnce((answer) => result.get(answer, "text"), (out) => wasm.cairn_crowd_save(this.#address, out));
    }

    get #address() {
        if (this.#navigation.current !== this.#bake) this.setLevel(this.#navigation);
        return this.#handle.address;
    }

    /** @param {Cairn.Location} at */
    #put(at) {
        return putLocation(at, "the location", this.#navigation);
    }
}
