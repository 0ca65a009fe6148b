// Chromium, and servers for it to visit. .ci/browser puts puppeteer-core on the NODE_PATH.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { stripVTControlCharacters } from "node:util";

const puppeteer = createRequire(import.meta.url)("puppeteer-core");

export const root = fileURLToPath(new URL("../../../../", import.meta.url));

export function launchChromium() {
    const args = ["--disable-gpu", "--disable-quic", "--disable-component-update"];
    // It refuses to start as root otherwise.
    if (process.getuid?.() === 0) args.push("--no-sandbox");
    return puppeteer.launch({ executablePath: process.env.CAIRN_CHROMIUM, pipe: true, args });
}

/** Starts a program, and waits for it to print its address. */
export async function startServer(program, args, cwd = root) {
    const child = spawn(program, args, { cwd, stdio: ["ignore", "pipe", "pipe"] });
    const ended = once(child, "close");
    let output = "";
    const url = await new Promise((resolve, reject) => {
        for (const stream of [child.stdout, child.stderr])
            stream.on("data", (text) => {
                output += text;
                const [address] = stripVTControlCharacters(output).match(/http:\/\/127\.0\.0\.1:\d+\//) ?? [];
                if (address) resolve(address);
            });
        ended.then(() => reject(new Error(`${program} ended without an address:\n${output}`)), reject);
    });
    return { url, stop: () => (child.kill(), ended) };
}

/** A new tab, and a list that fills with its errors and warnings. */
export async function openTab(browser, url, viewport) {
    const page = await browser.newPage();
    const complaints = [];
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("console", (message) => ["error", "warn"].includes(message.type()) && complaints.push(message.text()));
    if (viewport) await page.setViewport(viewport);
    await page.goto(url);
    return { page, complaints };
}

/** An empty folder outside the checkout, which goes when the tests end. */
export function scratchFolder() {
    const folder = mkdtempSync(join(tmpdir(), "cairn-browser-"));
    process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
    return folder;
}
