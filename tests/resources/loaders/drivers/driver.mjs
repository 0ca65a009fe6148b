// Answers LoaderTest's questions with cairn-nav.mjs.
import { readFileSync } from "node:fs";
import { CairnNav, NavFileError, NO_NODE, NotSupportedError } from "./cairn-nav.mjs";

let nav, graph;

const spot = ({ x, y, z }) => `${x},${y},${z}`;
const point = (at) => `@${spot(at)}`;
const place = ([x, y, z]) => (z === "top" ? graph.nodeAt(+x, +y) : graph.nodeAt(+x, +y, +z));
const describe = (node) =>
    node === NO_NODE ? ["none"] : [spot(graph.spot(node)), point(graph.position(node)), graph.layersAt(node)];
const facing = (owner) => (owner.facing === undefined ? ["none"] : [Math.round(owner.facing * 1000), point(owner.direction)]);
const names = (areas) => [areas.length, areas.map((area) => area.name)];
const propertiesOf = (kind, name) =>
    kind === "layer" ? nav.layerProperties(name)
    : (kind === "level" ? nav : kind === "agent" ? nav.graph(name) : nav[kind](name)).properties;

const answers = {
    load(file) {
        nav = new CairnNav(readFileSync(file, "utf8"));
        const counts = [nav.graphs, nav.routes, nav.markers, nav.links].map((items) => items.length);
        return ["ok", nav.levelHash, nav.costScale, counts, nav.layers];
    },
    "self-test"() {
        const failures = nav.selfTest();
        return [failures.length, failures];
    },
    agent(name) {
        graph = nav.graph(name);
        return [graph.nodeCount];
    },
    place: (...words) => describe(place(words)),
    world: (x, y, z) => describe(graph.nodeAtWorld({ x: +x, y: +y, z: +z })),
    path(...words) {
        const path = graph.findPath(place(words), place(words.slice(3)), words.slice(6));
        const moves = ["start", ...path.moves];
        return [path.status, path.cost, path.nodes.flatMap((node, i) => [moves[i], node, point(path.points[i])])];
    },
    route(name) {
        const { agent, status, loop, cost, spots, points, moves, curve, curveMoves } = nav.route(name);
        return [agent, status, +loop, cost, spots.map(spot), points.map(point), moves, curve.map(point), curveMoves];
    },
    marker(name) {
        const marker = nav.marker(name);
        return [marker.kind, spot(marker.spot), point(marker.position)];
    },
    link(name) {
        const link = nav.link(name);
        return [link.cost, +link.oneWay, link.spots.map(spot), link.points.map(point), link.agents];
    },
    check(name) {
        const check = nav.check(name);
        return [check.agent, check.spots.map(spot), check.points.map(point)];
    },
    area(name) {
        const area = nav.area(name);
        return [area.kind, area.spots.map(spot), area.points.map(point)];
    },
    "areas-at": (x, y, z) => names(z === "top" ? nav.areasAt(+x, +y) : nav.areasAt(+x, +y, +z)),
    "areas-at-world": (x, y, z) => names(nav.areasAtWorld({ x: +x, y: +y, z: +z })),
    key: (name) => [nav.marker(name).opens, facing(nav.marker(name))],
    closed: (name) => [nav.check(name).closed.length, nav.check(name).closed],
    stops(name) {
        const { stops } = nav.route(name);
        const words = (stop) => [stop.point, stop.curvePoint, stop.wait * 1000, Object.keys(stop.properties).length];
        return [stops.length, stops.flatMap((stop) => [...words(stop), ...facing(stop)])];
    },
    id: (kind, name) => [nav[kind](name).id],
    properties: (kind, name) => [Object.keys(propertiesOf(kind, name)).length],
    property(kind, owner, name) {
        const value = propertiesOf(kind, owner)[name];
        if (value === undefined) return ["none"];
        return typeof value === "boolean" ? ["bool", +value] : [typeof value, value];
    },
};

function answer([verb, ...words]) {
    try {
        return answers[verb](...words).flat();
    } catch (error) {
        if (error instanceof NavFileError) return ["error", error.message.replace(/\s/g, " ")];
        if (error instanceof NotSupportedError) return ["not-supported", +graph.canSearch];
        if (error instanceof RangeError && error.message.includes(words.at(-1))) return ["missing", error.message];
        throw error;
    }
}

for (const line of readFileSync(process.env.CAIRN_QUESTIONS, "utf8").split("\n"))
    console.log(`=${answer(line.split("\t")).join("\t")}`);
