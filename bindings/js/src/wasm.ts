/** Starts the WebAssembly module, and carries its calls back to JavaScript. */
import type { Functions, Pointer } from "./declarations.js";
import { ReentryError } from "./errors.js";

interface Exports extends Functions {
  memory: { buffer: ArrayBuffer };
  malloc: (size: number) => Pointer;
  free: (block: Pointer) => void;
  callback_pointer: () => Pointer;
  _initialize: () => void;
}

type Callback = (argument: number) => number;

/** Each call within a callback takes more of the module's stack, which must never run out. */
const MAX_NESTED_CALLBACKS = 4;

/** What answers the library in each call that is under way, with the innermost last. */
const callbacks: Callback[] = [];

/** The build supplies the module's bytes as text, each raised by `MODULE_SHIFT`. */
declare const MODULE_TEXT: string;
declare const MODULE_SHIFT: number;

function moduleBytes(): Uint8Array<ArrayBuffer> {
  const text = MODULE_TEXT;
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at) - MODULE_SHIFT;
  return bytes;
}

function instantiate(): Exports {
  const callback = (_user: Pointer, argument: number) => callbacks.at(-1)?.(argument >>> 0) ?? 0;
  const module = new WebAssembly.Module(moduleBytes());
  return new WebAssembly.Instance(module, { host: { callback } }).exports as unknown as Exports;
}

/** The library's functions. The module starts at once, so that no caller needs to wait for it. */
export const wasm = instantiate();
wasm._initialize();

/**
 * Runs `call`, during which the library's callbacks go to `callback`.
 *
 * An exception must not pass through C, which would be left half done. So once `callback` has
 * thrown, the library is answered with `fallback`, and the exception is thrown when it returns.
 */
export function withCallback<T>(callback: Callback, fallback: number, call: () => T): T {
  if (callbacks.length === MAX_NESTED_CALLBACKS) {
    throw new ReentryError(`callbacks may be nested only ${MAX_NESTED_CALLBACKS} deep`);
  }
  const failures: unknown[] = [];
  callbacks.push((argument) => {
    try {
      return failures.length > 0 ? fallback : callback(argument);
    } catch (failure) {
      failures.push(failure);
      return fallback;
    }
  });
  try {
    const result = call();
    if (failures.length > 0) throw failures[0];
    return result;
  } finally {
    callbacks.pop();
  }
}
