// The plain data that goes in and out. Costs are the editor's: crossing a plain cell costs 10.
export * from "./types/answers.js";
export * from "./types/crowds.js";
export * from "./types/objects.js";
export * from "./types/questions.js";
export * from "./types/scenes.js";
export * from "./types/settings.js";
