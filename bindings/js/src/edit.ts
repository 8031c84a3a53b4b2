/** Changes of a board or a cell, with the library's word on why one is impossible. */
import { causeOf } from "./calls.js";
import * as c from "./declarations.js";
import type { Pointer } from "./declarations.js";
import type { Game } from "./game.js";
import { checkCell, encodeGrid } from "./grids.js";
import { withScratch } from "./memory.js";
import { type Codec, encode } from "./structs.js";
import { wasm } from "./wasm.js";

type SetGrid = c.Functions["gg_2048_set_board"];
type ValidateGrid = c.Functions["gg_2048_validate_board"];

/** A change of a board or a cell, which can be asked for its fault before it is made. */
export class Edit {
  private constructor(
    private readonly game: Game,
    private readonly bytes: Uint8Array,
    private readonly set: (game: Pointer, input: Pointer) => number,
    private readonly validate: (game: Pointer, input: Pointer, error: Pointer) => number,
  ) {}

  static ofGrid(game: Game, item: Codec<unknown>, grid: unknown, calls: [SetGrid, ValidateGrid]) {
    const count = game.width * game.height;
    const [set, validate] = calls;
    return new Edit(
      game,
      encodeGrid(item, grid, game, "the board"),
      (pointer, items) => set(pointer, items, count),
      (pointer, items, error) => validate(pointer, items, count, error),
    );
  }

  static ofCell(game: Game, prefix: "gg_2048" | "gg_match3", x: number, y: number, cell: unknown) {
    checkCell(game, x, y);
    return new Edit(
      game,
      encode(game.book.cell, [cell], "the cell"),
      (pointer, input) => wasm[`${prefix}_set_cell`](pointer, x, y, input),
      (pointer, input, error) => wasm[`${prefix}_validate_cell`](pointer, x, y, input, error),
    );
  }

  /** Why the change would not be accepted, or null if it would. */
  get cause(): string | null {
    return causeOf(this.bytes, (input, error) =>
      this.validate(this.game.handle.toRead, input, error),
    );
  }

  /** Makes the change. An impossible one throws with its cause. */
  make(): boolean {
    const causes = { [c.GG_ERR_ARGUMENT]: this.cause ?? undefined };
    return withScratch((scratch) => {
      const input = scratch.put(this.bytes);
      return this.game.handle.act((game) => this.set(game, input), causes);
    });
  }
}
