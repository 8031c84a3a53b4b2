/** Hints for 2048. */
import { INT32_MAX, integer, withKeys, wrongType } from "./arguments.js";
import { check, readItem } from "./calls.js";
import { type Direction, DIRECTIONS, type Preset2048 } from "./constants.js";
import { GG_ERR_ARGUMENT } from "./declarations.js";
import { ClosedError } from "./errors.js";
import { BOOK_2048, type Game2048, type Rules2048 } from "./game2048.js";
import { Network2048 } from "./network2048.js";
import type { RuleOptions } from "./rules.js";
import { Solver } from "./solver.js";
import { meaningCodec, scalars } from "./structs.js";
import { wasm } from "./wasm.js";

const DIRECTION = meaningCodec(scalars.int32, DIRECTIONS);

/** Expectimax search on any size and rule. */
export class Solver2048 extends Solver {
  /** @internal Keeps the network from the collector while the library borrows it. */
  private borrowed: Network2048 | null = null;

  /** Makes a solver for a game's rules. */
  constructor(source: Game2048 | RuleOptions<Preset2048, Rules2048> = {}) {
    super(BOOK_2048, source);
  }

  /** The trained network that judges boards, or null for the built-in appraisal. */
  get network(): Network2048 | null {
    return this.borrowed;
  }

  set network(network: Network2048 | null) {
    if (network !== null && !(network instanceof Network2048)) {
      throw wrongType("network", "a Network2048 or null", network);
    }
    check(wasm.gg_2048_solver_set_network(this.handle.toChange, network?.handle.toRead ?? 0), {
      [GG_ERR_ARGUMENT]: "the network was made for another size, merge or mergeCap than the solver",
    });
    this.borrowed = network;
  }

  /** Picks a move, looking `depth` more moves ahead. It returns null once the game has ended. */
  hint(game: Game2048, options: { depth?: number } = {}): Direction | null {
    const { depth = 2 } = withKeys(options, "options", ["depth"]);
    integer(depth, "depth", 0, INT32_MAX);
    const { handle } = this.suited(game);
    if (this.borrowed?.closed) throw new ClosedError("this solver's network is closed");
    return readItem(DIRECTION, (at) =>
      wasm.gg_2048_solver_hint(this.handle.toChange, handle.toRead, depth, at),
    );
  }
}
