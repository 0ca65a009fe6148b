// A navigation's objects, as plain data.
import { pointAt, wayAt } from "./answers.js";
import { pointer, value } from "./calls.js";
import { wasm } from "./instance.js";
import { int, putText } from "./layout.js";
import { propertiesOf } from "./properties.js";
import { HOLDER_WORDS, object, point } from "./structs.js";

/**
 * @import * as Cairn from "../types.js"
 * @import { Bake } from "./Bake.js"
 * @typedef {ReturnType<typeof object.read>} Fields
 */

/** @param {Fields} fields */
const named = ({ name, id, properties }) => ({ name, id, properties: propertiesOf(properties) });

/** @param {Fields} fields */
const ends = ({ points }) => ({ from: pointAt(points), to: pointAt(points + point.size) });

/** @param {Pick<Fields, "facing" | "direction">} fields */
const facingOf = ({ facing, direction }) => (facing === null ? null : { degrees: facing, direction });

/** @type {{[Holder in Cairn.Holder]: (fields: Fields) => Held[Holder]}} */
const readers = {
    level: named,
    layer: named,
    agent: named,
    route: (route) => ({
        ...named(route),
        agent: route.agent,
        status: /** @type {Cairn.LineStatus} */ (route.status),
        loop: route.loop,
        cost: route.status === "broken" ? null : route.cost,
        ...wayAt(route.points, route.pointCount),
        curve: route.curveCount > 0 ? wayAt(route.curve, route.curveCount) : null,
        stops: route.stops.map((stop) => ({
            point: stop.point,
            curvePoint: stop.curvePoint,
            wait: stop.wait,
            facing: facingOf(stop),
            properties: propertiesOf(stop.properties),
        })),
    }),
    marker: (marker) => ({
        ...named(marker),
        kind: marker.kind,
        ...pointAt(marker.points),
        facing: facingOf(marker),
        opens: marker.opens || null,
    }),
    link: (link) => ({ ...named(link), ...ends(link), cost: link.cost, oneWay: link.oneWay, agents: link.agents }),
    check: (check) => ({ ...named(check), ...ends(check), agent: check.agent, closed: check.closed }),
    area: (area) => ({ ...named(area), kind: area.kind, surfaceCount: area.surfaceCount }),
};

/**
 * @typedef {Record<"level" | "layer" | "agent", Cairn.Named> &
 *     {route: Cairn.Route, marker: Cairn.Marker, link: Cairn.Link, check: Cairn.Check, area: Cairn.Area}} Held
 */

/** @type {<Holder extends Cairn.Holder>(bake: Bake, holder: Holder) => Held[Holder][]} */
export const allOf = (bake, holder) =>
    bake.remember(holder, () => {
        const kind = HOLDER_WORDS.indexOf(holder);
        const length = value(int, (out) => wasm.cairn_object_count(bake.address, kind, out));
        return Array.from({ length }, (_, index) =>
            readers[holder](object.read(pointer((out) => wasm.cairn_object_at(bake.address, kind, index, out)))));
    });

/** @type {<Holder extends Cairn.Holder>(bake: Bake, holder: Holder, name: string) => Held[Holder]} */
export function oneOf(bake, holder, name) {
    const kind = HOLDER_WORDS.indexOf(holder);
    const address = pointer((out) => wasm.cairn_object_named(bake.address, kind, putText(name, "the name"), out));
    return readers[holder](object.read(address));
}
