// Answers cases.txt, whose head gives its grammar. It runs in Node.js and in browsers.
import { Conditions, Crowd, Level, Navigation, Requests } from "cairn-nav";

const requests = new Requests();
let bytesOf, level, navigation, agent, conditions, settings;

function at(word) {
    const [x, y, z] = word.replace("@", "").split(",").map(Number);
    return word.startsWith("@") ? { x, y, z } : word.split(",").map(Number);
}

const thousandths = (cost) => Math.round((cost ?? 0) * 1000);
const pointsOf = ({ points, moves }) => points.map((point, i) => (i > 0 ? `${moves[i - 1]}:` : "") + point);
const pathText = (path) => [path.status, thousandths(path.cost), path.goal ?? 0, ...pointsOf(path)].join(" ");

const chosen = (...keys) => Object.fromEntries(keys.map((key) => [key, settings[key]]));
const situation = () => ({ closed: settings.closed, conditions });
const pathOptions = () => ({
    ...situation(),
    ...chosen("smooth", "partial", "within", "maxCost", "throughWalls", "perTurn", "left", "heading"),
});

function begin(loaded) {
    navigation = loaded;
    agent = navigation.navigator();
    commands.reset();
}

const commands = {
    load: async (file) => begin(await Navigation.load(await bytesOf(file))),
    edit: async (file) => begin((level = await Level.load(await bytesOf(file))).bake()),
    paint: (place, layer) => level.paint(at(place), layer),
    tables: () => navigation.withSearchTables(),
    agent: (name) => (agent = navigation.navigator(name)),
    set(key, value) {
        if (key === "closed") settings.closed = [value];
        else settings[key] = ["smooth", "partial", "loop", "throughWalls"].includes(key) ? value === "1" : +value;
    },
    closed: (place) => (conditions ??= new Conditions(navigation)).setClosed(at(place)),
    halt: (place) => (conditions ??= new Conditions(navigation)).setHalt(at(place)),
    extra: (place, cost) => (conditions ??= new Conditions(navigation)).setExtra(at(place), Number(cost)),
    reset: () => ([settings, conditions] = [{}, undefined]),

    path: (from, ...goals) => pathText(goals.length === 1
        ? agent.findPath(at(from), at(goals[0]), pathOptions())
        : agent.findNearest(at(from), goals.map(at), pathOptions())),
    request(from, ...goals) {
        requests.findNearest("unit", agent, at(from), goals.map(at), pathOptions());
        while (requests.work(1));
        return pathText(requests.drain()[0].path);
    },
    cost(from, to) {
        const { status, cost } = agent.findPath(at(from), at(to), pathOptions());
        return `${status} ${thousandths(cost)}`;
    },
    validate(...line) {
        const verdict = agent.validate(line.map(at), chosen("closed", "loop", "tolerance"));
        const reason = verdict.reason ? ["|", verdict.reason] : [];
        const points = verdict.status === "broken" ? [] : pointsOf(verdict);
        return [verdict.status, thousandths(verdict.cost), ...points, ...reason].join(" ");
    },
    range(from, most) {
        const { costs } = agent.range(at(from), Number(most), situation());
        return `${costs.length} ${costs.reduce((sum, cost) => sum + thousandths(cost), 0)}`;
    },
    field(from, ...goals) {
        const cost = agent.findField(goals.map(at), situation()).costFrom(at(from));
        return cost === null ? "none" : thousandths(cost);
    },
    sight(from, to) {
        const { visible, reason } = agent.sight(at(from), at(to), situation());
        return visible ? "yes" : `no | ${reason}`;
    },
    seen: (from, range) => agent.seenFrom(at(from), Number(range), situation()).points.length,
    connected: (from, to) => (agent.connected(at(from), at(to), situation()) ? "yes" : "no"),
    crowd(seconds, ...places) {
        const crowd = new Crowd(navigation);
        const units = places.map((place) => crowd.add(agent.agent, at(place)));
        units.forEach((unit, i) => crowd.moveTo(unit, at(places[(i + (units.length >> 1)) % units.length])));
        let arrived = 0;
        for (let step = 0; step < 30 * seconds; ++step)
            arrived += crowd.step(1 / 30).filter(({ kind }) => kind === "arrived").length;
        const parts = crowd.poses().flatMap(({ position: { x, y } }) => [x, y]);
        return `${arrived} ${parts.reduce((sum, part) => sum + Math.round(part * 1e4), 0)}`;
    },
    objects: () => ["routes", "markers", "links", "checks"].map((list) => navigation[list].length).join(" "),
};

/** The cases again, with this package's answers. `read` gives the bytes of one of the repository's files. */
export async function answerCases(cases, read) {
    bytesOf = read;
    let text = "";
    for (const line of cases.trimEnd().split("\n")) {
        const [question, expected] = line.startsWith("#") ? [""] : line.split(" => ");
        const [command, ...words] = question.split(" ");
        const answer = command && (await commands[command](...words));
        text += expected === undefined ? `${line}\n` : `${question} => ${answer}\n`;
    }
    return text;
}
