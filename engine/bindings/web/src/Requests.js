import { CairnError } from "./CairnError.js";
import { Field } from "./Field.js";
import { Navigator } from "./Navigator.js";
import { LINE, PATH, RANGE, SITUATION, putOptions } from "./queryOptions.js";
import { Range } from "./Range.js";
import { Resource } from "./Resource.js";
import { readPath, readReach, readSurfaces, readVerdict } from "./wasm/answers.js";
import { askOnce, pointer, value } from "./wasm/calls.js";
import * as check from "./wasm/checks.js";
import { Handle } from "./wasm/Handle.js";
import { wasm } from "./wasm/instance.js";
import { bool, long } from "./wasm/layout.js";
import { requestOptions, result } from "./wasm/structs.js";

/**
 * @import * as Cairn from "./types.js"
 * @import { Location, Priority, Situation } from "./types.js"
 */

/**
 * The request manager: it spreads searches over frames. Call `work` and `drain` once a frame. Each request gives a
 * ticket, which ends in exactly one answer, and supersedes what its owner asked before.
 * @template [Owner=unknown] any value that stands for who asks, such as the unit itself
 */
export class Requests extends Resource {
    /** @type {Handle | undefined} made at the first request, since the engine may not have started before */
    #handle;
    #disposed = false;
    #settings;
    #lastId = 0n;
    /** @type {Map<Owner, {id: bigint, tickets: number}>} */
    #owners = new Map();
    /** @type {Map<number, {owner: Owner, id: bigint, read: Reader}>} */
    #tickets = new Map();

    /** @param {{queueLimit?: number, cacheBytes?: number}} [options] */
    constructor(options = {}) {
        super(() => {
            this.#disposed = true;
            this.#handle?.free();
            this.#owners.clear();
            this.#tickets.clear();
        });
        for (const [key, given] of Object.entries(check.record(options, "options", ["queueLimit", "cacheBytes"])))
            if (given !== undefined) check.size(given, `options.${key}`);
        this.#settings = { ...options, threads: 0 };
    }

    /**
     * Is answered with a `path`.
     * @param {Owner} owner @param {Navigator} navigator @param {Location} from @param {Location} to
     * @param {Cairn.PathOptions & Priority} [options]
     */
    findPath(owner, navigator, from, to, options) {
        return this.#submit(owner, navigator, (answer) => ({ path: readPath(answer) }), (head, out) =>
            wasm.cairn_request_path(
                ...head, navigator.put(from, "from"), navigator.put(to, "to"), 1, put(options, PATH), out));
    }

    /**
     * Is answered with a `path`.
     * @param {Owner} owner @param {Navigator} navigator @param {Location} from @param {readonly Location[]} goals
     * @param {Cairn.PathOptions & Priority} [options]
     */
    findNearest(owner, navigator, from, goals, options) {
        return this.#submit(owner, navigator, (answer) => ({ path: readPath(answer) }), (head, out) =>
            wasm.cairn_request_path(
                ...head, navigator.put(from, "from"), ...navigator.putAll(goals, "goals"), put(options, PATH), out));
    }

    /**
     * Is answered with a `verdict`.
     * @param {Owner} owner @param {Navigator} navigator @param {readonly Location[]} line
     * @param {Cairn.LineOptions & Priority} [options]
     */
    validate(owner, navigator, line, options) {
        return this.#submit(owner, navigator, (answer) => ({ verdict: readVerdict(answer) }), (head, out) =>
            wasm.cairn_request_line(...head, ...navigator.putAll(line, "line"), put(options, LINE), out));
    }

    /**
     * Is answered with a `reach`.
     * @param {Owner} owner @param {Navigator} navigator @param {Location} from @param {number} maxCost
     * @param {Cairn.RangeOptions & Priority} [options]
     */
    range(owner, navigator, from, maxCost, options) {
        return this.#range(owner, navigator, (answer) => ({ reach: readReach(answer) }), from, maxCost, options);
    }

    /**
     * Is answered with a `range`, which is yours to dispose of.
     * @param {Owner} owner @param {Navigator} navigator @param {Location} from @param {number} maxCost
     * @param {Cairn.RangeOptions & Priority} [options]
     */
    findRange(owner, navigator, from, maxCost, options) {
        /** @type {Reader} */
        const read = (_, fill) => ({ range: new Range(navigator, fill) });
        return this.#range(owner, navigator, read, from, maxCost, options);
    }

    /**
     * Is answered with what is `seen`.
     * @param {Owner} owner @param {Navigator} navigator @param {Location} from @param {number} range in cells
     * @param {Situation & Priority} [options]
     */
    seenFrom(owner, navigator, from, range, options) {
        return this.#submit(owner, navigator, (answer) => ({ seen: readSurfaces(answer) }), (head, out) =>
            wasm.cairn_request_seen(
                ...head, navigator.put(from, "from"), check.number(range, "the range"), put(options, SITUATION), out));
    }

    /**
     * Is answered with a `field`, which is yours to dispose of.
     * @param {Owner} owner @param {Navigator} navigator @param {readonly Location[]} goals
     * @param {Situation & Priority} [options]
     */
    findField(owner, navigator, goals, options) {
        const situation = { ...options };
        /** @type {Reader} */
        const read = (answer) => ({ field: new Field(navigator, situation, fieldIn(answer)) });
        return this.#submit(owner, navigator, read, (head, out) =>
            wasm.cairn_request_field(...head, ...navigator.putAll(goals, "goals"), put(options, SITUATION), out));
    }

    /**
     * Updates a field in place when the answer is drained. Units can follow it as it is until then. If a later
     * update has reached the field by then, the ticket ends as superseded.
     * @param {Owner} owner @param {Field} field @param {Cairn.FieldChanges & Priority} [changes]
     */
    updateField(owner, field, changes = {}) {
        const question = check.instance(field, "the field", Field, "a Field").questionAfter(changes, "priority");
        const options = { ...question.situation, priority: changes.priority };
        /** @type {Reader} */
        const read = (answer) =>
            field.replace(question, () => fieldIn(answer)) ? { field } : { outcome: "superseded" };
        return this.#submit(owner, question.navigator, read, (head, out) =>
            wasm.cairn_request_field_update(...head, field.address, put(options, SITUATION), out));
    }

    /**
     * False if the ticket has been superseded, cancelled or drained already.
     * @param {number} ticket
     */
    cancel(ticket) {
        const open = this.#tickets.get(check.whole(ticket, "the ticket", 0, Number.MAX_SAFE_INTEGER));
        if (this.#idle || !open) return false;
        return value(bool, (out) => wasm.cairn_requests_cancel(this.#address, open.id, BigInt(ticket), out));
    }

    /**
     * Works for about this long, and says whether requests are left. With Infinity it answers them all.
     * @param {number} milliseconds
     */
    work(milliseconds) {
        const time = check.number(milliseconds, "the time to work");
        return !this.#idle && value(bool, (out) => wasm.cairn_requests_work(this.#address, time, out));
    }

    /**
     * The tickets that have ended since the last call.
     * @returns {Cairn.Answer<Owner>[]}
     */
    drain() {
        if (this.#idle) return [];
        /** @param {number} all */
        const readAll = (all) => Array.from({ length: result.get(all, "count") }, (_, index) => {
            /** @param {number} out */
            const fill = (out) => wasm.cairn_answer_at(all, index, out);
            return askOnce((answer) => this.#close(answer, fill), fill);
        });
        return askOnce(readAll, (out) => wasm.cairn_requests_drain(this.#address, out));
    }

    get #idle() {
        if (this.#disposed) throw new CairnError("disposed", "the request manager has been disposed of");
        return !this.#handle;
    }

    get #address() {
        if (this.#idle || !this.#handle) {
            const settings = () => requestOptions.overDefaults(this.#settings, "options");
            const address = pointer((out) => wasm.cairn_requests_new(settings(), out));
            this.#handle = new Handle("the request manager", address);
        }
        return this.#handle.address;
    }

    /**
     * @param {Owner} owner @param {Navigator} navigator @param {Reader} read
     * @param {Location} from @param {number} maxCost @param {unknown} options
     */
    #range(owner, navigator, read, from, maxCost, options) {
        return this.#submit(owner, navigator, read, (head, out) => wasm.cairn_request_range(
            ...head, navigator.put(from, "from"), check.number(maxCost, "maxCost"), put(options, RANGE), out));
    }

    /**
     * @param {Owner} owner @param {Navigator} navigator @param {Reader} read
     * @param {(head: [requests: number, owner: bigint, navigator: number], out: number) => number} call
     */
    #submit(owner, navigator, read, call) {
        if (owner === undefined) throw check.wrongType("the owner", "a value that stands for who asks", owner);
        const { address } = check.instance(navigator, "the navigator", Navigator, "a Navigator");
        const { id, tickets } = this.#owners.get(owner) ?? { id: ++this.#lastId, tickets: 0 };
        const ticket = Number(value(long, (out) => call([this.#address, id, address], out)));
        this.#owners.set(owner, { id, tickets: tickets + 1 });
        this.#tickets.set(ticket, { owner, id, read });
        return ticket;
    }

    /** @param {number} answer @param {(result: number) => number} fill */
    #close(answer, fill) {
        const ticket = Number(result.get(answer, "ticket"));
        const { owner, read } = /** @type {{owner: Owner, read: Reader}} */ (this.#tickets.get(ticket));
        this.#tickets.delete(ticket);
        const asker = this.#owners.get(owner);
        if (asker && --asker.tickets === 0) this.#owners.delete(owner);
        const outcome = /** @type {Cairn.Outcome} */ (result.get(answer, "outcome"));
        return { ticket, owner, outcome, ...(outcome === "done" && read(answer, fill)) };
    }
}

/** @typedef {(answer: number, fill: (result: number) => number) => Partial<Cairn.Answer<never>>} Reader */

/** @type {(options: unknown, keys: string[]) => number} */
const put = (options, keys) => putOptions(options, [...keys, "priority"]);

/** @param {number} answer */
const fieldIn = (answer) => pointer((out) => wasm.cairn_answer_field(answer, out));
