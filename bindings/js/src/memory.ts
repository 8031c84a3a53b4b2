/** Reads the module's memory, and borrows blocks of it for the length of a call. */
import type { Pointer } from "./declarations.js";
import { OutOfMemoryError } from "./errors.js";
import { wasm } from "./wasm.js";

let heapBytes = new Uint8Array(wasm.memory.buffer);
let heapView = new DataView(wasm.memory.buffer);

/** The module's memory. Any call may grow it, which empties the old view, so never keep this. */
export function heap(): Uint8Array<ArrayBuffer> {
  if (heapBytes.length === 0) {
    heapBytes = new Uint8Array(wasm.memory.buffer);
    heapView = new DataView(wasm.memory.buffer);
  }
  return heapBytes;
}

/** The same memory, for reading numbers. */
export function view(): DataView {
  heap();
  return heapView;
}

/** Reads a `size_t` or a pointer. */
export function wordAt(address: Pointer): number {
  return view().getUint32(address, true);
}

const decoder = new TextDecoder();

/** Decodes the text that comes before the first NUL. */
export function textOf(bytes: Uint8Array): string {
  return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
}

/** The module's memory cannot grow past this, and a larger size would wrap on its way to C. */
const MAX_BLOCK = 2 ** 31;

/** The blocks that one call has borrowed. */
export class Scratch {
  readonly #blocks: Pointer[] = [];

  /** Borrows a block for the library to fill. */
  take(size: number): Pointer {
    const block = size < MAX_BLOCK ? wasm.malloc(size) : 0;
    if (block === 0) throw new OutOfMemoryError(`there is no room for ${size} bytes`);
    this.#blocks.push(block);
    return block;
  }

  /** Borrows a block that holds a copy of `bytes`. */
  put(bytes: Uint8Array): Pointer {
    const block = this.take(bytes.length);
    heap().set(bytes, block);
    return block;
  }

  release(): void {
    for (const block of this.#blocks) wasm.free(block);
  }
}

/** Runs `work`, and frees what it borrowed however it ends. */
export function withScratch<T>(work: (scratch: Scratch) => T): T {
  const scratch = new Scratch();
  try {
    return work(scratch);
  } finally {
    scratch.release();
  }
}
