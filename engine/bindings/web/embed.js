// usage: node embed.js MODULE.wasm
// Prints it as a script. Every bundler and server can handle that, while each finds a .wasm file in its own way.
import { readFileSync } from "node:fs";
import { argv } from "node:process";
import { gzipSync } from "node:zlib";

// Base64 hides the repetitions from a server's compression, so they are taken out first.
console.log(`export default "${gzipSync(readFileSync(argv[2]), { level: 9 }).toString("base64")}";`);
