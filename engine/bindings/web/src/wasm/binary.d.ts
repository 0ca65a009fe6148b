// Packaging writes binary.js, which holds two WebAssembly modules in Base64.
export const engineSize: number;
export const packedEngine: string;
export const unpacker: string;
