/** The shapes that the library's calls share: a status, an error, a struct or a buffer to fill. */
import * as c from "./declarations.js";
import type { Pointer } from "./declarations.js";
import {
  ArgumentError,
  FormatError,
  GridGamesError,
  LimitError,
  OutOfMemoryError,
  type TextPosition,
  VersionError,
} from "./errors.js";
import { heap, type Scratch, textOf, view, withScratch, wordAt } from "./memory.js";
import { readArray, type Reader, Struct, textCodec } from "./structs.js";
import { wasm } from "./wasm.js";

const WORD = 4;

const ERROR = new Struct<TextPosition & { message: string }>(c.structs.gg_error, {
  message: textCodec(c.structs.gg_error.fields.message),
});

const ERROR_CLASSES = new Map([
  [c.GG_ERR_ARGUMENT, ArgumentError],
  [c.GG_ERR_MEMORY, OutOfMemoryError],
  [c.GG_ERR_FORMAT, FormatError],
  [c.GG_ERR_VERSION, VersionError],
  [c.GG_ERR_LIMIT, LimitError],
]);

/** What each failure of a call means, for calls that give a status but no message. */
export type Causes = Partial<Record<number, string>>;

function failure(status: number, message?: string, position?: TextPosition): GridGamesError {
  const text = message ?? textOf(heap().subarray(wasm.gg_status_text(status)));
  return new (ERROR_CLASSES.get(status) ?? GridGamesError)(text, position);
}

/** Throws if a status is an error, and otherwise tells whether the rules accepted the call. */
export function check(status: number, causes?: Causes): boolean {
  if (status < 0) throw failure(status, causes?.[status]);
  return status === c.GG_OK;
}

/** Runs a call that explains its failure in a `gg_error`, and throws that. */
export function checkExplained(scratch: Scratch, call: (error: Pointer) => number): void {
  const error = scratch.put(new Uint8Array(ERROR.size));
  const status = call(error);
  if (status >= 0) return;
  const cause = ERROR.read(view(), error);
  throw failure(status, cause.message || undefined, cause);
}

/** Runs a call that makes a handle, and gives that. */
export function create(call: (scratch: Scratch, out: Pointer, error: Pointer) => number): Pointer {
  return withScratch((scratch) => {
    const out = scratch.take(WORD);
    checkExplained(scratch, (error) => call(scratch, out, error));
    return wordAt(out);
  });
}

/** Runs a call that validates `input`. Gives the cause if it would not be accepted. */
export function causeOf(input: Uint8Array, call: (input: Pointer, error: Pointer) => number) {
  return withScratch((scratch) => {
    const error = scratch.take(ERROR.size);
    return call(scratch.put(input), error) === c.GG_OK ? null : ERROR.read(view(), error).message;
  });
}

/** Has a call fill `count` items. Gives null if it is rejected. */
export function readItems<T>(
  item: Reader<T>,
  count: number,
  fill: (items: Pointer, scratch: Scratch) => number,
  causes?: Causes,
): T[] | null {
  return withScratch((scratch) => {
    const items = scratch.take(item.size * count);
    return check(fill(items, scratch), causes) ? readArray(item, view(), items, count) : null;
  });
}

/** Has a call fill one item. Gives null if it is rejected. */
export function readItem<T>(
  item: Reader<T>,
  fill: (item: Pointer, size: number, scratch: Scratch) => number,
  causes?: Causes,
): T | null {
  return readItems(item, 1, (at, scratch) => fill(at, item.size, scratch), causes)?.[0] ?? null;
}

/** The result of a call that the library never rejects. */
export function sure<T>(result: T | null): T {
  if (result === null) throw failure(c.GG_REJECTED);
  return result;
}

/** A call that fills a buffer and reports the length that it needs. */
type Fill = (buffer: Pointer, capacity: number, length: Pointer) => number;

/** Most lists are no longer than this, and so need only one call. */
const FIRST_CAPACITY = 256;

function readBuffer<T>(
  itemSize: number,
  fill: Fill,
  read: (buffer: Pointer, length: number) => T,
  causes?: Causes,
): T | null {
  return withScratch((scratch) => {
    const length = scratch.take(WORD);
    let buffer = scratch.take(itemSize * FIRST_CAPACITY);
    let status = fill(buffer, FIRST_CAPACITY, length);
    if (status === c.GG_ERR_BUFFER) {
      buffer = scratch.take(itemSize * wordAt(length));
      status = fill(buffer, wordAt(length), length);
    }
    return check(status, causes) ? read(buffer, wordAt(length)) : null;
  });
}

/** Has a call list as many items as it has. Gives null if it is rejected. */
export function readList<T>(item: Reader<T>, fill: Fill, causes?: Causes): T[] | null {
  return readBuffer(item.size, fill, (at, count) => readArray(item, view(), at, count), causes);
}

/** Has a call write a file. Gives null if it is rejected. */
export function readBytes(fill: Fill, causes?: Causes): Uint8Array<ArrayBuffer> | null {
  return readBuffer(1, fill, (at, length) => heap().slice(at, at + length), causes);
}
