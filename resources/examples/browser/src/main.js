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
let latestLoad = 0;

/** @param {Board | undefined} board */
function play(board) {
    if (!board) return;
    const navigator = board.level.navigator(agentChooser.value);
    game.play(new FormData(modes).get("mode") === "path"
        ? new PathMode(board, navigator)
        : new WallMode(board, navigator, () => `${new FormData(tools).get("tool")}`));
}

async function loadChosenSample() {
    const earlier = game.mode?.board;
    game.play(undefined);
    earlier?.level.dispose();
    showReport({ tone: "hint", verdict: "loading", reason: "" });
    const load = ++latestLoad;
    try {
        const board = await Board.load(samples[sampleChooser.selectedIndex]);
        // The player may have chosen another meanwhile.
        if (load !== latestLoad) return board.level.dispose();
        agentChooser.replaceChildren(...board.level.bake().agents.map((name) => new Option(name)));
        play(board);
    } catch (error) {
        if (load === latestLoad) showReport({ tone: "broken", verdict: "not loaded", reason: `${error}` });
    }
}

function save() {
    if (!game.mode) return;
    const file = game.mode.board.fileWith(game.mode.line, agentChooser.value);
    const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
    link.click();
    URL.revokeObjectURL(link.href);
}

sampleChooser.append(...samples.map(({ title, file }) => new Option(title, file)));
sampleChooser.addEventListener("change", loadChosenSample);
agentChooser.addEventListener("change", () => play(game.mode?.board));
modes.addEventListener("change", () => play(game.mode?.board));
element("clear", HTMLButtonElement).addEventListener("click", () => game.mode instanceof WallMode && game.mode.clear());
element("save", HTMLButtonElement).addEventListener("click", save);
await loadChosenSample();
