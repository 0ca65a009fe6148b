/** The WebAssembly module, gzipped and in Base64. Packaging writes binary.js. */
declare const binary: string;
export default binary;
