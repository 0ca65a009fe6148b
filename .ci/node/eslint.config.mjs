// Used from the tools' folder, with --config. The patterns start at the folder that eslint is run in.
import js from "@eslint/js";
import globals from "globals";

export default [
    js.configs.recommended,
    {
        languageOptions: { ecmaVersion: 2022 },
        rules: {
            eqeqeq: "error",
            "no-shadow": "error",
            "no-var": "error",
            "no-unused-vars": ["error", { ignoreRestSiblings: true }],
            "prefer-const": "error",
        },
    },
    { files: ["**/bindings/web/**"], rules: { "max-len": ["error", 120] } },
    { files: ["engine/bindings/web/**"], languageOptions: { globals: globals["shared-node-browser"] } },
    { files: ["resources/examples/browser/**"], languageOptions: { globals: globals.browser } },
    { files: ["resources/examples/browser/serve*"], languageOptions: { globals: globals.nodeBuiltin } },
    // A test may hand a function to a page.
    { files: ["tests/**"], languageOptions: { globals: { ...globals.nodeBuiltin, ...globals.browser } } },
];
