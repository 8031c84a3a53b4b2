/** A judge of 2048 boards that learns by playing. */
import { type Bytes, bytesOf, object, type Seed, seedOrFresh, uint64 } from "./arguments.js";
import { check, create, readBytes, readItem, sure } from "./calls.js";
import type { Preset2048 } from "./constants.js";
import { type Pointer, structs } from "./declarations.js";
import { BOOK_2048, type Rules2048 } from "./game2048.js";
import { Handle, Resource } from "./handle.js";
import { encodeRules, type RuleOptions } from "./rules.js";
import { Struct } from "./structs.js";
import { wasm } from "./wasm.js";

/** The rules to learn, and the seed that picks the games to train on. */
export type NetworkOptions = RuleOptions<Preset2048, Rules2048> & { seed?: Seed | undefined };

/** How training is going. Its games look no move ahead, so hints score far more than they do. */
export interface Training {
  /** The moves that the network has learned from since it was created. */
  moves: number;
  /** The games that this call played from their first move. */
  games: number;
  meanScore: number;
  largestTile: number;
}

const TRAINING = new Struct<Training>(structs.gg_2048_training, {});

function own(network: Pointer): Handle {
  return new Handle("network", network, wasm.gg_2048_network_destroy);
}

function createNetwork(options: NetworkOptions): Handle {
  const { seed: given, ...changes } = object(options, "options");
  const [rules, seed] = [encodeRules(BOOK_2048, changes), seedOrFresh(given)];
  return own(
    create((scratch, ...to) => wasm.gg_2048_network_create(scratch.put(rules), seed, 0, ...to)),
  );
}

/** A learned appraisal of 4 by 4 boards, for a `Solver2048`. A new one knows nothing. */
export class Network2048 extends Resource {
  /** @internal */
  readonly handle: Handle;

  constructor(options?: NetworkOptions);
  /** @internal */
  constructor(handle: Handle);
  constructor(source: NetworkOptions | Handle = {}) {
    super();
    this.handle = source instanceof Handle ? source : createNetwork(source);
  }

  /** Opens a network that was saved in any language. */
  static load(data: Bytes): Network2048 {
    const bytes = bytesOf(data, "data");
    const network = create((scratch, ...to) =>
      wasm.gg_2048_network_load(scratch.put(bytes), bytes.length, 0, ...to),
    );
    return new Network2048(own(network));
  }

  /** Learns from about that many more moves of its own play. With 0 it only reports. */
  train(moves: number): Training {
    const checked = uint64(moves, "moves");
    return sure(
      readItem(TRAINING, (at, size) =>
        wasm.gg_2048_network_train(this.handle.toChange, checked, at, size),
      ),
    );
  }

  /** Frees what only training needs, which also halves its saves. Hints stay the same. */
  trim(): void {
    check(wasm.gg_2048_network_trim(this.handle.toChange));
  }

  save(): Uint8Array<ArrayBuffer> {
    return sure(readBytes((...to) => wasm.gg_2048_network_save(this.handle.toRead, ...to)));
  }
}
