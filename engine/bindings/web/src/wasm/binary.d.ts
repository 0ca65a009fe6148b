// Packaging writes binary.js, which holds the WebAssembly module in Base64.
export const engine: string;
