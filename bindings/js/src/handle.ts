/** Keeps track of what the library has allocated, so that it is freed once and not used after. */
import type { Pointer } from "./declarations.js";
import { ArgumentError, ClosedError, ReentryError } from "./errors.js";

type Destroy = (pointer: Pointer) => void;

const collected = new FinalizationRegistry<[Destroy, Pointer]>(([destroy, pointer]) => {
  destroy(pointer);
});

/** A pointer that is either owned, or lent by another handle. */
export class Handle {
  readonly #noun: string;
  readonly #destroy: Destroy | undefined;
  readonly #lender: Handle | undefined;
  #pointer: Pointer;
  #holds = 0;

  /** `noun` names it in messages. `keeper` is the function that frees it, or else its lender. */
  constructor(noun: string, pointer: Pointer, keeper: Destroy | Handle) {
    this.#noun = noun;
    this.#pointer = pointer;
    if (keeper instanceof Handle) {
      this.#lender = keeper;
    } else {
      this.#destroy = keeper;
      collected.register(this, [keeper, pointer], this);
    }
    // Frameworks such as Vue wrap objects in proxies, which hide private fields, but not this one.
    Object.preventExtensions(this);
  }

  get closed(): boolean {
    return this.#pointer === 0 || this.#lender?.closed === true;
  }

  /** The pointer, for a call that only reads. Ask for it after the caller's values are checked. */
  get toRead(): Pointer {
    if (!this.closed) return this.#pointer;
    const cause = this.#lender ? "was only lent; clone() it to keep it" : "is closed";
    throw new ClosedError(`this ${this.#noun} ${cause}`);
  }

  /** The pointer, for a call that changes what it points to. */
  get toChange(): Pointer {
    const pointer = this.toRead;
    if (this.#lender)
      throw new ArgumentError(`this ${this.#noun} is only lent; clone() it to play`);
    this.#refuseIfHeld();
    return pointer;
  }

  /** Runs `work`, whose callbacks may read this handle but neither change nor close it. */
  hold<T>(work: () => T): T {
    this.#holds++;
    try {
      return this.#lender ? this.#lender.hold(work) : work();
    } finally {
      this.#holds--;
    }
  }

  close(): void {
    if (this.#pointer === 0) return;
    this.#refuseIfHeld();
    collected.unregister(this);
    this.#destroy?.(this.#pointer);
    this.#pointer = 0;
  }

  #refuseIfHeld(): void {
    if (this.#holds === 0) return;
    throw new ReentryError(`a callback cannot change or close the ${this.#noun} that is in use`);
  }
}

/** Something that holds memory in the module, until it is collected or closed. */
export abstract class Resource {
  /** @internal */
  abstract readonly handle: Handle;

  /** Whether `close()` has been called. */
  get closed(): boolean {
    return this.handle.closed;
  }

  /** Frees its memory now. Any later use throws a `ClosedError`, but closing again does nothing. */
  close(): void {
    this.handle.close();
  }
}
