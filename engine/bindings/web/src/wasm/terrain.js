// A level's spans, barriers and agents, between plain data and the fields of their structs.
import * as check from "./checks.js";
import { putAll } from "./layout.js";
import { cellOf } from "./locations.js";
import { mobility, penalty, span } from "./structs.js";

/** @import { Span } from "../types.js" */

const AGENT_KEYS = [...mobility.settingKeys, "penalties"];

/** @type {(barrier: unknown, what: string) => object} */
export function barrierFields(barrier, what) {
    const { layer, towards, oneWay } = check.record(barrier, what, ["layer", "towards", "oneWay"]);
    const [towardsX, towardsY] = cellOf(towards, `${what}.towards`);
    return { layer: check.text(layer, `${what}.layer`), towardsX, towardsY, oneWay };
}

/** @param {unknown} spans */
export const putSpans = (spans) =>
    putAll(span, check.array(spans, "spans").map((item, index) => {
        const what = `spans[${index}]`;
        const { top, bottom, layers, barriers = [] } =
            check.record(item, what, ["top", "bottom", "layers", "barriers"]);
        return {
            top: check.whole(top, `${what}.top`),
            ...(bottom !== undefined && bottom !== null && { hasBottom: true, bottom }),
            layers,
            barriers: check.array(barriers, `${what}.barriers`)
                .map((barrier, side) => barrierFields(barrier, `${what}.barriers[${side}]`)),
        };
    }), "spans");

/** @type {(fields: ReturnType<typeof span.read>) => Span} */
export const spanOf = ({ top, hasBottom, bottom, layers, barriers }) => ({
    top,
    bottom: hasBottom ? bottom : null,
    layers,
    barriers: barriers.map(({ layer, towardsX, towardsY, oneWay }) =>
        ({ layer, towards: [towardsX, towardsY], oneWay })),
});

/** @type {(settings: unknown) => [mobility: number, penalties: number, count: number]} */
export function putAgent(settings) {
    const { penalties = {} } = check.record(settings, "settings", AGENT_KEYS);
    const listed = Object.entries(check.record(penalties, "settings.penalties")).map(([layer, given]) => ({
        layer,
        penalty: given === "blocked" ? null : check.number(given, `the penalty for ${JSON.stringify(layer)}`),
    }));
    const body = mobility.overDefaults(settings, "settings");
    return [body, ...putAll(penalty, listed, "penalties")];
}
