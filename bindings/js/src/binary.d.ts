/** The bytes of the WebAssembly module. The build writes this file's code, with embed.js. */
export function binary(): Uint8Array<ArrayBuffer>;
