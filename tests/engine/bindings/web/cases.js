// usage: node cases.js CASES ROOT
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { answerCases } from "./answerCases.js";

const [cases, root] = process.argv.slice(2);
console.log((await answerCases(readFileSync(cases, "utf8"), (file) => readFileSync(join(root, file)))).trimEnd());
