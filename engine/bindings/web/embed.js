// usage: node embed.js ENGINE.wasm UNPACKER.wasm
// Prints them as a script. Every bundler and server can handle that, while each finds a .wasm file in its own way.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { argv } from "node:process";

const [engine, unpacker] = argv.slice(2).map((file) => readFileSync(file));
const packed = execFileSync("xz", ["--format=lzma", "--lzma1=preset=6e,pb=0,lc=4"], { input: engine });

console.log(`export const engineSize = ${engine.length};`);
console.log(`export const packedEngine = "${packed.toString("base64")}";`);
console.log(`export const unpacker = "${unpacker.toString("base64")}";`);
