/** Turns the library's structs into plain objects and back, by their generated layouts. */
import { bigInteger, boolean, integer, list, uint64, withKeys } from "./arguments.js";
import { camelCase } from "./constants.js";
import { textOf } from "./memory.js";

/** Reads one C type. */
export interface Reader<T> {
  size: number;
  read(view: DataView, at: number): T;
}

/** Reads and writes one C type. `write` checks the value, and calls it `name` in a message. */
export interface Codec<T> extends Reader<T> {
  write(view: DataView, at: number, value: unknown, name: string): void;
}

/** What an integer field stands for, such as a name or a switch. */
export interface Meaning<T> {
  decode(number: number): T;
  encode?(value: unknown, name: string): number;
}

export const SWITCH: Meaning<boolean> = {
  decode: (number) => number !== 0,
  encode: (value, name) => Number(boolean(value, name)),
};

function integerCodec(type: "Uint8" | "Int16" | "Uint16" | "Int32" | "Uint32"): Codec<number> {
  const bits = Number(type.replace(/\D+/, ""));
  const min = type.startsWith("U") ? 0 : -(2 ** (bits - 1));
  const [get, set] = [`get${type}`, `set${type}`] as const;
  return {
    size: bits / 8,
    read: (view, at) => view[get](at, true),
    write(view, at, value, name) {
      view[set](at, integer(value, name, min, min + 2 ** bits - 1), true);
    },
  };
}

/** The C types of the layouts. Those of 64 bits read as numbers, which are exact up to 2^53. */
export const scalars = {
  uint8: integerCodec("Uint8"),
  int16: integerCodec("Int16"),
  uint16: integerCodec("Uint16"),
  int32: integerCodec("Int32"),
  uint32: integerCodec("Uint32"),
  pointer: integerCodec("Uint32"),
  int64: {
    size: 8,
    read: (view, at) => view.getInt32(at + 4, true) * 2 ** 32 + view.getUint32(at, true),
    write(view, at, value, name) {
      view.setBigInt64(at, bigInteger(value, name, -(2n ** 63n), 2n ** 63n - 1n), true);
    },
  },
  uint64: {
    size: 8,
    read: (view, at) => Number(view.getBigUint64(at, true)),
    write(view, at, value, name) {
      view.setBigUint64(at, uint64(value, name), true);
    },
  },
  float64: {
    size: 8,
    read: (view, at) => view.getFloat64(at, true),
    write(view, at, value) {
      view.setFloat64(at, Number(value), true);
    },
  },
} satisfies Record<string, Codec<number>>;

/** An integer type that is read and written as what it stands for. */
export function meaningCodec<T>(codec: Codec<number>, meaning: Meaning<T>): Codec<T> {
  return {
    size: codec.size,
    read: (view, at) => meaning.decode(codec.read(view, at)),
    write(view, at, value, name) {
      codec.write(view, at, meaning.encode?.(value, name), name);
    },
  };
}

export function readArray<T>(item: Reader<T>, view: DataView, at: number, count: number): T[] {
  const items = new Array<T>(count);
  for (let index = 0; index < count; index++)
    items[index] = item.read(view, at + index * item.size);
  return items;
}

/** An array of a fixed length. One that is given shorter ends in zeros. */
function arrayCodec(item: Codec<unknown>, length: number): Codec<unknown[]> {
  return {
    size: item.size * length,
    read: (view, at) => readArray(item, view, at, length),
    write(view, at, value, name) {
      const items = list(value, name, length);
      for (let index = 0; index < length; index++) {
        const given = index < items.length ? items[index] : 0;
        item.write(view, at + index * item.size, given, `${name}[${index}]`);
      }
    },
  };
}

/** A NUL-terminated array of `char`, which only the library writes. */
export function textCodec({ length }: { length: number }): Codec<string> {
  return {
    size: length,
    read: (view, at) => textOf(new Uint8Array(view.buffer, at, length)),
    write: () => undefined,
  };
}

interface FieldLayout {
  offset: number;
  type: string;
  length?: number;
}

type SnakeCase<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `_${Lowercase<First>}`}${SnakeCase<Rest>}`
  : Name;

/** A layout with a field for each key of `T`, so that a key which C lacks does not compile. */
interface Layout<T> {
  size: number;
  fields: Record<SnakeCase<keyof T>, FieldLayout>;
}

/** Every field that is not a plain number must be given its meaning. */
type Meanings<T> = {
  [Key in keyof T as T[Key] extends number | number[] ? never : Key]: unknown;
} & { [Key in keyof T]?: Meaning<T[Key]> | Codec<unknown> };

function fieldCodec(field: FieldLayout, meaning?: Meaning<unknown> | Codec<unknown>) {
  if (field.type === "char") return meaning as Codec<unknown>;
  const scalar = (scalars as Record<string, Codec<number>>)[field.type] as Codec<number>;
  const item = !meaning ? scalar : "read" in meaning ? meaning : meaningCodec(scalar, meaning);
  return field.length === undefined ? item : arrayCodec(item, field.length);
}

/** A C struct as an object. Its keys are its fields in camelCase, less `size` and the reserved. */
export class Struct<T> implements Codec<T> {
  readonly size: number;
  readonly keys: string[];
  readonly #fields: { key: string; offset: number; codec: Codec<unknown> }[];

  constructor(layout: Layout<T>, meanings: Meanings<T>) {
    this.size = layout.size;
    this.#fields = Object.entries<FieldLayout>(layout.fields)
      .filter(([name]) => name !== "size" && !name.startsWith("reserved"))
      .map(([name, field]) => {
        const key = camelCase(name);
        const meaning = (meanings as Record<string, Meaning<unknown> | Codec<unknown>>)[key];
        return { key, offset: field.offset, codec: fieldCodec(field, meaning) };
      });
    this.keys = this.#fields.map(({ key }) => key);
  }

  read(view: DataView, at: number): T {
    const value: Record<string, unknown> = {};
    for (const { key, offset, codec } of this.#fields) value[key] = codec.read(view, at + offset);
    return value as T;
  }

  /** Writes the fields that `value` gives, and leaves the others as they are. */
  write(view: DataView, at: number, value: unknown, name: string): void {
    const given = withKeys(value, name, this.keys) as Record<string, unknown>;
    for (const { key, offset, codec } of this.#fields) {
      if (given[key] !== undefined) codec.write(view, at + offset, given[key], key);
    }
  }
}

/**
 * Encodes values side by side, outside the module's memory. Reading a caller's object can run any
 * code, so it is done before a call takes the address of anything.
 */
export function encode(codec: Codec<unknown>, values: unknown[], name: string): Uint8Array {
  const bytes = new Uint8Array(codec.size * values.length);
  const view = new DataView(bytes.buffer);
  values.forEach((value, index) => {
    codec.write(view, index * codec.size, value, name);
  });
  return bytes;
}

/** A struct that a caller may also give as one number, which `expand` turns into the object. */
export function withShorthand<T>(
  struct: Struct<T>,
  expand: (number: number | bigint) => object,
): Codec<T> {
  return {
    size: struct.size,
    read: (view, at) => struct.read(view, at),
    write(view, at, value, name) {
      const isNumber = typeof value === "number" || typeof value === "bigint";
      struct.write(view, at, isNumber ? expand(value) : value, name);
    },
  };
}
