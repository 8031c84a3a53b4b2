/** Playing back a recorded game. */
import { type Action, actionCodec } from "./actions.js";
import { type AnyGame, wrapGame } from "./any-game.js";
import { type Bytes, bytesOf, integer, withKeys } from "./arguments.js";
import { check, create, readList, sure } from "./calls.js";
import { GG_ERR_FORMAT, GG_ERR_LIMIT, type Pointer } from "./declarations.js";
import { GameHandle } from "./game-handle.js";
import { Handle, Resource } from "./handle.js";
import { Host, type HostOptions } from "./host.js";
import { wasm } from "./wasm.js";

const CAUSES = {
  [GG_ERR_FORMAT]: "the replay holds a step that cannot be played",
  [GG_ERR_LIMIT]: "that is too much work for one call, or too much undo history",
};

/** What `saveReplay` wrote, with a game that stands at one of its steps. A step is one call. */
export class Replay extends Resource {
  /** @internal */
  readonly handle: Handle;
  /** The game where the replay stands. It can be read and cloned, but not played. */
  readonly game: AnyGame;

  /** Checks a record, and stands at its start. */
  constructor(data: Bytes, options: Pick<HostOptions, "headless"> = {}) {
    super();
    const host = new Host(withKeys(options, "options", ["headless"]));
    const bytes = bytesOf(data, "data");
    const replay = create((scratch, out, error) =>
      wasm.gg_replay_open(scratch.put(bytes), bytes.length, scratch.put(host.bytes), out, error),
    );
    this.handle = new Handle("replay", replay, wasm.gg_replay_destroy);
    this.game = wrapGame(new GameHandle(wasm.gg_replay_game(replay), host, null, this.handle));
  }

  /** How many steps there are. */
  get length(): number {
    return wasm.gg_replay_length(this.handle.toRead);
  }

  /** How many steps have been played. */
  get position(): number {
    return wasm.gg_replay_position(this.handle.toRead);
  }

  /** The actions of a step, counted from 0, without playing it. */
  actions(step: number): Action[] {
    integer(step, "step", 0, this.length - 1);
    const action = actionCodec(this.game, this.game.book.cell);
    return sure(
      readList(action, (...to) => wasm.gg_replay_get_actions(this.handle.toRead, step, ...to)),
    );
  }

  /** Plays the next step, and leaves its events in `game`. It returns false at the end. */
  step(): boolean {
    return play(this, wasm.gg_replay_step);
  }

  /** Goes forward or back to where that many steps have been played. */
  seek(step: number): void {
    integer(step, "step", 0, this.length);
    play(this, (replay) => wasm.gg_replay_seek(replay, step));
  }

  /** Makes a live game from where the replay stands, with its undo history. It goes on recording. */
  resume(options: HostOptions = {}): AnyGame {
    const host = new Host(options, this.game.handle.host);
    return wrapGame(
      GameHandle.open(host, null, (_scratch, hostAt, out) =>
        wasm.gg_replay_resume(this.handle.toRead, hostAt, out),
      ),
    );
  }
}

function play({ handle, game }: Replay, call: (replay: Pointer) => number): boolean {
  const replay = handle.toChange;
  game.handle.forgetEvents();
  return check(call(replay), CAUSES);
}
