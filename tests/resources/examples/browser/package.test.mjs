// The built package, installed as a game would install it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { cairn, checkedLine, samplesFolder } from "./editor.mjs";
import { launchChromium, openTab, scratchFolder, startServer } from "./harness.mjs";

const sample = "river-crossing.cairn";
const expected = checkedLine(sample, "guard", [[14, 24], [20, 22], [29, 22]]);
const installed = scratchFolder();
let browser;

before(async () => {
    cpSync(new URL("game", import.meta.url), installed, { recursive: true });
    cpSync(join(samplesFolder, sample), join(installed, "level.cairn"));
    cairn("export", join(samplesFolder, sample), "-o", join(installed, "level.cairnnav"));
    writeFileSync(join(installed, "package.json"), '{"private": true}');
    execFileSync("npm", ["install", "--offline", "--no-audit", process.env.CAIRN_PACKAGE], { cwd: installed });
    browser = await launchChromium();
});
after(() => browser?.close());

const serveFiles = (folder) => startServer("python3", ["-u", "-m", "http.server", "--bind", "127.0.0.1", "0"], folder);

async function assertGameWorks(context, server) {
    context.after(server.stop);
    const { page, complaints } = await openTab(browser, server.url);
    context.after(() => page.close());
    for (const id of ["page", "worker"]) {
        const output = await page.waitForSelector(`#${id}:not(:empty)`)
            .catch(() => assert.fail(`the ${id} gave no answer: ${complaints.join("\n")}`));
        assert.deepEqual(JSON.parse(await output.evaluate(({ value }) => value)), [expected, expected]);
    }
    assert.deepEqual(complaints, []);
}

test("with no bundler, in a page and in a module worker", async (context) => {
    const folder = scratchFolder();
    cpSync(installed, folder, { recursive: true });
    const entry = '"./node_modules/cairn-nav/src/index.js"';
    const replaceIn = (file, text, other) =>
        writeFileSync(join(folder, file), readFileSync(join(folder, file), "utf8").replace(text, other));
    replaceIn("index.html", "<script", `<script type="importmap">{"imports": {"cairn-nav": ${entry}}}</script><script`);
    // Import maps do not reach workers.
    replaceIn("worker.js", '"cairn-nav"', entry);
    await assertGameWorks(context, await serveFiles(folder));
});

test("under Vite's development server, with no configuration", async (context) => {
    await assertGameWorks(context, await startServer("vite", ["--host", "127.0.0.1"], installed));
});

test("built by Vite, with no configuration", async (context) => {
    execFileSync("vite", ["build"], { cwd: installed, stdio: "pipe" });
    await assertGameWorks(context, await serveFiles(join(installed, "dist")));
});
