// The types are in types.d.ts. This lets index.js pass them on.
export {};
