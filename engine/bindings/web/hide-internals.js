// usage: node hide-internals.js FILE.d.ts...
// Removes the members that are tagged @internal. tsc's own --stripInternal passes over what it took from JavaScript.
import { readFileSync, writeFileSync } from "node:fs";
import { argv } from "node:process";

// A comment with the tag, and all up to the next line that ends a member.
const INTERNAL = /^ {4}\/\*\*(?:(?!\*\/)[^])*@internal[^]*?\*\/\n([^]*?^ {4}\S.*;\n)/gm;
const INTERNAL_IMPORT = /^import .* from "\.\/wasm\/.*\n/gm;

for (const file of argv.slice(2)) {
    const declarations = readFileSync(file, "utf8")
        .replace(INTERNAL, (_, member) => (member.includes("constructor(") ? "    private constructor();\n" : ""))
        .replace(INTERNAL_IMPORT, "");
    writeFileSync(file, declarations);
}
