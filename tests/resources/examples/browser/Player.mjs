import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before } from "node:test";
import { launchChromium, openTab, root, startServer } from "./harness.mjs";

export const desktop = { width: 1200, height: 780 };
export const phone = { width: 390, height: 760, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

/** Uses the example with real input events: a finger on a phone, and else the mouse. */
export class Player {
    static async open(browser, url, viewport) {
        const { page, complaints } = await openTab(browser, url, viewport);
        // The page's own module, which is already loaded.
        const game = await page.evaluateHandle("import('./src/main.js').then((main) => main.game)");
        const player = Object.assign(new Player(), { page, complaints, game, touch: Boolean(viewport.hasTouch) });
        await player.nextFrame();
        return player;
    }

    /** Runs a function of the game in the page. */
    look(question, ...args) {
        return this.page.evaluate(question, this.game, ...args);
    }

    until(condition, ...args) {
        return this.page.waitForFunction(condition, {}, this.game, ...args);
    }

    nextFrame() {
        return this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => done())));
    }

    async choose(file, agent) {
        await this.page.select("#sample", file);
        await this.until((game, name) => game.mode?.board.sample.file === name, file);
        if (agent) await this.page.select("#agent", agent);
        await this.nextFrame();
    }

    async click(text) {
        const control = await this.page.$(`:is(label, button)::-p-text(${text})`);
        await (this.touch ? control.tap() : control.click());
        await this.nextFrame();
    }

    /** Where a cell is in the window. */
    pixelOf(cell) {
        return this.look(({ canvas, painter }, place) => {
            const { x, y } = painter.view.toScreen(painter.ground.cell(place).centre);
            const { left, top } = canvas.getBoundingClientRect();
            return [left + x, top + y];
        }, cell);
    }

    async press(cell) {
        const pixel = await this.pixelOf(cell);
        if (this.touch) return this.page.touchscreen.touchStart(...pixel);
        await this.page.mouse.move(...pixel);
        await this.page.mouse.down();
    }

    async dragThrough(cells) {
        for (const cell of cells) {
            const pixel = await this.pixelOf(cell);
            await (this.touch ? this.page.touchscreen.touchMove(...pixel) : this.page.mouse.move(...pixel));
        }
        await this.nextFrame();
    }

    async release() {
        // A finger that lifts while it moves starts a fling, and the browser then swallows the next tap.
        if (this.touch) await new Promise((rested) => setTimeout(rested, 200));
        await (this.touch ? this.page.touchscreen.touchEnd() : this.page.mouse.up());
        await this.nextFrame();
    }

    async draw([first, ...others]) {
        await this.press(first);
        await this.dragThrough(others);
        await this.release();
    }

    async saveInto(downloadPath) {
        const session = await this.page.browser().target().createCDPSession();
        await session.send("Browser.setDownloadBehavior", { behavior: "allow", downloadPath, eventsEnabled: true });
        const ended = new Promise((resolve) =>
            session.on("Browser.downloadProgress", ({ state }) => state !== "inProgress" && resolve(state)));
        await this.click("Save for the editor");
        assert.equal(await ended, "completed");
    }

    /** The texts that can be seen. */
    read() {
        return this.page.$$eval("#verdict, #cost, #reason, #callout", (fields) =>
            Object.fromEntries(fields.map((field) => [field.id, field.checkVisibility() ? field.textContent : ""])));
    }
}

/** Serves the example for a file's tests. Gives the function that opens it; a test then fails if the page complains. */
export function useExample() {
    let server, browser;
    before(async () => {
        server = await startServer(join(root, "resources/examples/browser/serve"), ["0"]);
        browser = await launchChromium();
    });
    after(() => Promise.all([browser?.close(), server?.stop()]));
    return async (context, viewport) => {
        const player = await Player.open(browser, server.url, viewport);
        context.after(async () => {
            await player.page.close();
            assert.deepEqual(player.complaints, []);
        });
        return player;
    };
}
