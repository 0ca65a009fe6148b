import { Board } from "./Board.js";
import { Game } from "./Game.js";
import { element, showReport } from "./hud.js";
import { PathMode } from "./PathMode.js";
import { samples } from "./samples.js";
import { WallMode } from "./WallMode.js";

export const game = new Game(element("map", HTMLCanvasElement));

const sampleChooser = element("sample", HTMLSelectElement);
const agentChooser = element("agent", HTMLSelectElement);
const modes = element("modes", HTMLFormElement);
const tools = element("tools", HTMLFormElement);
const retry = element("retry", HTMLButtonElement);
/** By the sample's index. @type {Map<number, Board>} */
const boards = new Map();
let latestLoad = 0;

/** @param {Board | undefined} board */
function play(board) {
    if (!board) return;
    board.agent = agentChooser.value;
    const navigator = board.level.navigator(board.agent);
    tools.reset();
    game.play(new FormData(modes).get("mode") === "path"
        ? new PathMode(board, navigator)
        : new WallMode(board, navigator, () => `${new FormData(tools).get("tool")}`));
}

async function loadChosenSample() {
    const index = sampleChooser.selectedIndex;
    const load = ++latestLoad;
    game.play(undefined);
    retry.hidden = true;
    showReport({ tone: "hint", verdict: "loading", reason: "" });
    try {
        const board = boards.get(index) ?? await Board.load(samples[index]);
        // The player may have chosen another meanwhile.
        if (load !== latestLoad) return;
        boards.set(index, board);
        agentChooser.replaceChildren(...board.level.bake().agents.map((name) => new Option(name)));
        agentChooser.value = board.agent;
        play(board);
    } catch (error) {
        if (load !== latestLoad) return;
        showReport({ tone: "broken", verdict: "not loaded", reason: error instanceof Error ? error.message : "" });
        retry.hidden = false;
    }
}

function save() {
    if (!game.mode) return;
    const file = game.mode.board.file();
    const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
    link.click();
    URL.revokeObjectURL(link.href);
}

sampleChooser.append(...samples.map(({ title, file }) => new Option(title, file)));
sampleChooser.addEventListener("change", loadChosenSample);
retry.addEventListener("click", loadChosenSample);
agentChooser.addEventListener("change", () => play(game.mode?.board));
modes.addEventListener("change", () => play(game.mode?.board));
element("clear", HTMLButtonElement).addEventListener("click", () => game.mode instanceof WallMode && game.mode.clear());
element("save", HTMLButtonElement).addEventListener("click", save);
await loadChosenSample();
