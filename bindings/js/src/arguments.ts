/** Checks a caller's values. WebAssembly would turn any value into some number without a word. */
import { ArgumentError, FormatError } from "./errors.js";

/** A seed, from 0 to 2^64 - 1. One above 2^53 - 1 must be a BigInt. */
export type Seed = number | bigint;

/** The bytes of a file, such as a `Uint8Array` or Node's `Buffer`. */
export type Bytes = ArrayBufferView | ArrayBuffer;

export const INT32_MAX = 2 ** 31 - 1;
export const UINT32_MAX = 2 ** 32 - 1;

/** Shows a caller's value in a message. */
export function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  return Array.isArray(value) ? "an array" : "an object";
}

export function wrongType(name: string, expected: string, value: unknown): TypeError {
  return new TypeError(`${name} must be ${expected}, not ${describe(value)}`);
}

function inRange<T extends Seed>(value: T, name: string, min: Seed, max: Seed): T {
  if (value >= min && value <= max) return value;
  throw new ArgumentError(`${name} is ${value}; it must be ${min} to ${max}`);
}

export function integer(value: unknown, name: string, min: number, max: number): number {
  if (!Number.isInteger(value)) throw wrongType(name, "an integer", value);
  return inRange(value as number, name, min, max);
}

export function bigInteger(value: unknown, name: string, min: bigint, max: bigint): bigint {
  if (typeof value !== "bigint" && !Number.isInteger(value)) {
    throw wrongType(name, "an integer or a BigInt", value);
  }
  return inRange(BigInt(value as Seed), name, min, max);
}

/** Checks a seed, a budget or another `uint64_t`. A number that may have been rounded is refused. */
export function uint64(value: unknown, name: string): bigint {
  const checked = bigInteger(value, name, 0n, 2n ** 64n - 1n);
  if (typeof value === "number" && !Number.isSafeInteger(value)) {
    throw new ArgumentError(`${name} is too large for a number to hold exactly; give a BigInt`);
  }
  return checked;
}

/** Checks a seed, or draws a fresh one if none was given. */
export function seedOrFresh(seed: unknown): bigint {
  if (seed !== undefined) return uint64(seed, "seed");
  return new DataView(crypto.getRandomValues(new Uint8Array(8)).buffer).getBigUint64(0);
}

export function boolean(value: unknown, name: string): boolean {
  if (typeof value !== "boolean") throw wrongType(name, "true or false", value);
  return value;
}

export function optionalFunction<T>(value: T, name: string): T {
  if (value === undefined || typeof value === "function") return value;
  throw wrongType(name, "a function", value);
}

/** Copies an array or a typed array. One that is too long is refused before it is copied. */
export function list(value: unknown, name: string, most: number): unknown[] {
  const isArray = Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
  if (!isArray) throw wrongType(name, "an array", value);
  const items = value as ArrayLike<unknown>;
  if (items.length > most) {
    throw new ArgumentError(`${name} has ${items.length} items; it may have ${most}`);
  }
  return Array.from(items);
}

export function object<T>(value: T, name: string): T & Record<string, unknown> {
  if (typeof value !== "object" || value === null || Symbol.iterator in value) {
    throw wrongType(name, "an object", value);
  }
  return value as T & Record<string, unknown>;
}

/** Checks that an object has no key but the known ones, so that a misspelt one is not ignored. */
export function withKeys<T>(value: T, name: string, known: readonly string[]): T {
  const unknown = Object.keys(object(value, name)).find((key) => !known.includes(key));
  if (unknown === undefined) return value;
  throw new TypeError(`${name} cannot have ${describe(unknown)}; it may have ${known.join(", ")}`);
}

export function bytesOf(data: unknown, name: string, expected = "a Uint8Array"): Uint8Array {
  if (ArrayBuffer.isView(data))
    return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  if (data instanceof ArrayBuffer) return new Uint8Array(data);
  throw wrongType(name, expected, data);
}

const NEWLINE = 10;

/** A text as UTF-8. A NUL is refused, because the library would take it for the end. */
export function utf8(text: unknown, name: string): Uint8Array {
  const bytes =
    typeof text === "string" ? new TextEncoder().encode(text) : bytesOf(text, name, "a string");
  const nul = bytes.indexOf(0);
  if (nul < 0) return bytes;
  const before = bytes.subarray(0, nul);
  throw new FormatError(`${name} holds a NUL character; if it is UTF-16, save it as UTF-8`, {
    line: before.filter((byte) => byte === NEWLINE).length + 1,
    column: nul - before.lastIndexOf(NEWLINE),
  });
}
