// The package answers the shared cases in the browsers that are not Chromium. Each posts its answers to a local server.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { root, scratchFolder } from "./harness.mjs";

const cases = "tests/engine/bindings/cases.txt";
const page = `<!doctype html>
<script type="importmap">{"imports": {"cairn-nav": "/build/browser/cairn-nav/src/index.js"}}</script>
<script type="module">
const answer = async () => {
    const { answerCases } = await import("/tests/engine/bindings/web/answerCases.js");
    return answerCases(await (await fetch("/${cases}")).text(), (file) => fetch("/" + file));
};
fetch("/", { method: "POST", body: await answer().catch(String) });
</script>`;

const miniBrowser = execFileSync("dpkg", ["-L", "libwebkit2gtk-4.1-0"], { encoding: "utf8" }).match(/.*MiniBrowser$/m)[0];
const browsers = {
    Firefox: (url) => ["firefox-esr", "--headless", "--no-remote", "--profile", scratchFolder(), url],
    WebKitGTK: (url) => ["xvfb-run", "--auto-servernum", miniBrowser, url],
};

for (const [name, command] of Object.entries(browsers))
    test(`the shared cases in ${name}`, { timeout: 300_000 }, async (context) => {
        const server = createServer(async (request, response) => {
            if (request.method === "POST") server.emit("answers", await text(request));
            const { pathname } = new URL(request.url, "http://127.0.0.1");
            response.setHeader("Content-Type", pathname.endsWith(".js") ? "text/javascript" : "text/html; charset=utf-8");
            response.end(pathname === "/" ? page : await readFile(join(root, pathname)).catch(() => ""));
        });
        await once(server.listen(0, "127.0.0.1"), "listening");
        const [program, ...args] = command(`http://127.0.0.1:${server.address().port}/`);
        const browser = spawn(program, args, { detached: true, stdio: "ignore", env: { ...process.env, HOME: scratchFolder() } });
        context.after(() => {
            process.kill(-browser.pid);
            server.closeAllConnections();
            server.close();
        });
        const [answers] = await once(server, "answers");
        assert.equal(answers, readFileSync(join(root, cases), "utf8"));
    });
