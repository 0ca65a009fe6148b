import { Crowd } from "cairn-nav";

/** @import { Navigator, Spot } from "cairn-nav" */

/** Units that walk from a camp to a flag. Each one that arrives is replaced at the camp. */
export class March {
    arrivals = 0;
    #crowd;
    #untilNext = 0; // seconds

    /**
     * @param {Navigator} navigator @param {Spot} camp @param {Spot} flag @param {number} size
     * @param {number} speed in cells a second
     */
    constructor(navigator, camp, flag, size, speed) {
        this.navigator = navigator;
        this.camp = camp;
        this.flag = flag;
        this.size = size;
        this.speed = speed;
        this.#crowd = new Crowd(navigator.navigation);
        /** The way from the camp. */
        this.route = navigator.findPath(camp, flag, { smooth: false });
        // The march is already under way.
        const { points } = this.route;
        for (let n = 0; n < points.length && n < 1.5 * size; n += 1.5 * navigator.mobility.size)
            this.#enter(points[Math.floor(n)]);
    }

    get units() {
        return this.#crowd.poses();
    }

    get walledIn() {
        return this.units.filter(({ state }) => state === "blocked");
    }

    /** Call it after an edit of the level, which the crowd follows by itself. @param {Spot} [flag] a new goal */
    replan(flag) {
        this.flag = flag ?? this.flag;
        this.route = this.navigator.findPath(this.camp, this.flag, { smooth: false });
        for (const { unit } of this.units) if (flag) this.#crowd.moveTo(unit, flag);
    }

    /** @param {number} seconds */
    advance(seconds) {
        for (const { unit, kind } of this.#crowd.step(seconds)) {
            if (kind !== "arrived") continue;
            this.#crowd.remove(unit);
            ++this.arrivals;
        }
        this.#untilNext -= seconds;
        if (this.#untilNext <= 0 && this.route.status === "ok" && this.#crowd.size < this.size) this.#enter(this.camp);
    }

    dispose() {
        this.#crowd.dispose();
    }

    /** @param {Spot} start */
    #enter(start) {
        const unit = this.#crowd.add(this.navigator.agent, start);
        this.#crowd.setSpeed(unit, this.speed * (0.8 + 0.4 * Math.random()));
        this.#crowd.moveTo(unit, this.flag);
        this.#untilNext = (1.2 * this.navigator.mobility.size) / this.speed;
    }
}
