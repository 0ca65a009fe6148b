import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { Worker } from "node:worker_threads";
import { CairnError, Level, Navigation } from "cairn-nav";
import { bytesOf, sample } from "./levels.js";

const binary = bytesOf("tests/data/version-2.cairnnav");
const costIn = (navigation) => navigation.navigator().findPath([0, 0], [3, 2]).cost;

test("a file may come in any container", async () => {
    const padded = new Uint8Array(binary.length + 10);
    padded.set(binary, 3);
    const files = [binary, new Uint8Array(binary).buffer, padded.subarray(3, -7), new Blob([binary]),
        new DataView(padded.buffer, 3, binary.length), new Response(binary)];
    for (const file of files) assert.equal(costIn(await Navigation.load(file)), 44.142);
});

test("a level may come as text, and is baked", async () => {
    const text = bytesOf("resources/samples/dungeon.cairn").toString();
    assert.equal((await Navigation.load(`\uFEFF${text}`)).hash, (await sample("dungeon")).hash);
    assert.equal((await Navigation.load(Buffer.from(`\uFEFF${text}`, "utf16le"))).hash, (await sample("dungeon")).hash);
});

test("what is not a file is named", async () => {
    await assert.rejects(Navigation.load("level.cairnnav"), { name: "TypeError", message: /bytes.*level.cairnnav/ });
    await assert.rejects(Navigation.load(Promise.resolve(binary)), /await it/);
    await assert.rejects(Navigation.load(), TypeError);
    await assert.rejects(Navigation.load(new Response("", { status: 404 })), { code: "file", message: /404/ });
    await assert.rejects(Navigation.load(new Uint8Array(), "empty.cairnnav"), { code: "file", message: /^empty/ });
    await assert.rejects(Navigation.load(Buffer.from("<!doctype html>")), CairnError);
    await assert.rejects(Level.load(binary), { code: "file" });
    assert.throws(() => new Navigation(binary), /Navigation.load/);
    assert.throws(() => new Level("square-8", 3, 3), /Level.create/);
});

test("deep nesting does not overflow the stack", async () => {
    const level = bytesOf("resources/samples/dungeon.cairn").toString().trimEnd();
    const text = `${level.slice(0, -1)}, "deep": ${"[".repeat(200000)}${"]".repeat(200000)}}`;
    await assert.rejects(Navigation.load(text), { code: "file" });
});

for (const file of ["tests/fuzz/navfile/seeds/squares-with-tables.cairnnav", "tests/data/version-2.cairnnav",
    "tests/fuzz/navfile/seeds/stacked-hexes.cairnnav", "tests/data/version-3.cairnnav", "tests/data/version-1.cairn"]) {
    test(`damage to ${file} is refused or harmless`, async () => {
        const whole = bytesOf(file);
        let refused = 0;
        for (let at = 0; at < whole.length - 4; at += Math.ceil(whole.length / 300)) {
            const [flipped, huge] = [Buffer.from(whole), Buffer.from(whole)];
            flipped[at] ^= 1 << at % 8;
            huge.writeUInt32LE(0x80000001, at & ~3);
            for (const damaged of [flipped, huge, whole.subarray(0, at)]) {
                const navigation = await Navigation.load(damaged).catch((error) => assert.equal(error.code, "file"));
                navigation?.navigator().findPath([0, 0], [3, 2]);
                navigation?.dispose();
                refused += navigation ? 0 : 1;
            }
        }
        assert.ok(refused > 200);
        assert.equal(costIn(await Navigation.load(binary)), 44.142);
    });
}

test("a worker has an engine of its own", async () => {
    const worker = new Worker(new URL("worker.js", import.meta.url), { workerData: binary });
    const [path] = await once(worker, "message");
    assert.deepEqual(path, (await Navigation.load(binary)).navigator().findPath([0, 0], [3, 2]));
});
