import { SITUATION, putOptions } from "./queryOptions.js";
import { Resource } from "./Resource.js";
import { isOk, readSteps, readWay } from "./wasm/answers.js";
import { ask, run } from "./wasm/calls.js";
import * as check from "./wasm/checks.js";
import { Handle } from "./wasm/Handle.js";
import { wasm } from "./wasm/instance.js";
import { result } from "./wasm/structs.js";

/**
 * @import * as Cairn from "./types.js"
 * @import { Navigator } from "./Navigator.js"
 */

/** @param {number} answer */
const readCost = (answer) => (isOk(answer) ? result.get(answer, "cost") : null);

/** A flow field: the cheapest way from every surface to the nearest goal. It changes only when it is updated. */
export class Field extends Resource {
    #handle;
    /** @type {{navigator: Navigator, situation: Cairn.Situation, serial: number}} */
    #question;
    #updatesAsked = 0;

    /**
     * @internal
     * @param {Navigator} navigator
     * @param {Cairn.Situation | undefined} options
     * @param {number} address
     */
    constructor(navigator, options, address) {
        super(() => this.#handle.free());
        this.#handle = new Handle("the field", address);
        const situation = { closed: options?.closed, conditions: options?.conditions };
        this.#question = { navigator, situation, serial: 0 };
    }

    /**
     * The next surface and the move to it, with the cost that is left before that move. Null at a goal, or if there is
     * no way.
     * @param {Cairn.Location} from
     * @returns {Cairn.Step | null}
     */
    nextFrom(from) {
        return ask((answer) => {
            const [next = null] = readSteps(answer);
            if (next) next.cost = result.get(answer, "cost");
            return next;
        }, (out) => wasm.cairn_field_next(this.address, this.#put(from), out));
    }

    /**
     * The cost to the nearest goal, or null if there is no way.
     * @param {Cairn.Location} from
     * @returns {number | null}
     */
    costFrom(from) {
        return ask(readCost, (out) => wasm.cairn_field_next(this.address, this.#put(from), out));
    }

    /**
     * Every surface on the way, which a navigator's `smooth` can straighten.
     * @param {Cairn.Location} from
     * @returns {Cairn.Way & {status: "ok" | "unreachable", cost: number | null}}
     */
    pathFrom(from) {
        return ask((out) => ({ status: isOk(out) ? "ok" : "unreachable", cost: readCost(out), ...readWay(out) }),
            (out) => wasm.cairn_field_path(this.address, this.#put(from), out));
    }

    /**
     * Catches up with the level's edits and the conditions, redoing only what they change. What you do not name stays.
     * @param {Cairn.FieldChanges & {goals?: readonly Cairn.Location[]}} [changes]
     * @returns {this}
     */
    update(changes = {}) {
        const { navigator, situation, serial } = this.questionAfter(changes, "goals");
        run(() => {
            const goals = changes.goals === undefined ? [0, 0] : navigator.putAll(changes.goals, "goals");
            return wasm.cairn_field_update(this.address, navigator.address, ...goals, putOptions(situation, SITUATION));
        });
        this.#question = { navigator, situation, serial };
        return this;
    }

    /** @internal */
    get address() {
        return this.#handle.address;
    }

    /**
     * @internal
     * @param {Cairn.FieldChanges} changes
     * @param {string} otherKey one that the caller reads
     * @returns {{navigator: Navigator, situation: Cairn.Situation, serial: number}}
     */
    questionAfter(changes, otherKey) {
        check.record(changes, "changes", [...SITUATION, "navigator", otherKey]);
        const { navigator: agent, situation: old } = this.#question;
        const { navigator = agent, closed = old.closed, conditions = old.conditions } = changes;
        return {
            navigator: check.instance(navigator, "changes.navigator", agent.constructor, "a Navigator"),
            situation: { closed, conditions },
            serial: ++this.#updatesAsked,
        };
    }

    /**
     * False, with nothing changed, if the field already holds an update that was asked for later.
     * @internal
     * @param {ReturnType<Field["questionAfter"]>} question
     * @param {() => number} make
     */
    replace(question, make) {
        if (question.serial < this.#question.serial) return false;
        if (!this.#handle.freed) this.#handle.replace(make());
        this.#question = question;
        return true;
    }

    /** @param {Cairn.Location} from */
    #put(from) {
        return this.#question.navigator.put(from, "from");
    }
}
