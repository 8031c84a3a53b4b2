/** A game in progress. It is kept as a replay, which brings back its undo history too. */
import { signal } from "@preact/signals";
import { type Action, type AnyGame, type GameKind, type Point, Replay } from "gridgames";
import { Base64 } from "js-base64";
import { attempt } from "../page/notice";
import { keep, recall } from "../page/storage";
import { LEVELS, noteWin, startGame } from "./levels";
import { View } from "./view";

export interface Hint {
  text: string;
  action: Action;
  cells: Point[];
  proof: Point[];
}

export class Session extends View {
  /** The hint on show, and the name of the button that asked for it. */
  readonly hint = signal<(Hint & { asker: string }) | null>(null);

  constructor(
    game: AnyGame,
    /** The text that the game began from; none if it was taken over from a replay. */
    readonly level: string | undefined,
  ) {
    super(game);
    // A level may begin with a line on its board, and a replay may stand in a cascade.
    if (game.kind === "match3" && game.settle()) this.show();
  }

  /** Plays an action, and tells whether the rules accepted it. */
  play(action: Action): boolean {
    const { game } = this;
    // As a list, a swap and its cascade are one step of a replay. A refused list has no events,
    // so the swap is then tried alone, for its way there and back.
    const accepted =
      (action.type === "swap" && game.apply([action, { type: "settle" }])) || game.apply(action);
    this.show();
    if (!accepted) return false;
    if (game.kind === "match3" && game.settle()) this.show();
    if (action.type !== "tick" || game.ended) this.hint.value = null;
    if (game.kind === "match3" && game.state === "won" && this.level) {
      noteWin(this.level, game.progress.stars);
    }
    this.save();
    return true;
  }

  save(): void {
    const replay = Base64.fromUint8Array(this.game.saveReplay());
    keep(`game/${this.game.kind}`, JSON.stringify({ level: this.level, replay }));
  }
}

const sessions = signal<Partial<Record<GameKind, Session>>>({});

function begin(session: Session): void {
  sessions.value = { ...sessions.peek(), [session.game.kind]: session };
  session.save();
}

/** Recording replaces the game's events, so it starts only once those have been shown. */
function beginRecording(session: Session): void {
  session.game.record();
  begin(session);
}

export function playLevel(kind: GameKind, level: string): void {
  beginRecording(new Session(startGame(kind, level), level));
}

export function playAgain({ game, level }: Session): void {
  const twin = game.clone();
  twin.restart();
  beginRecording(new Session(twin, level));
}

/** Plays on from where a replay stands. */
export function playOn(replay: Replay, level?: string): void {
  begin(new Session(replay.resume(), level));
}

function restore(kind: GameKind): void {
  const saved = recall(`game/${kind}`);
  if (!saved) return;
  const { level, replay: data } = JSON.parse(saved) as { level?: string; replay: string };
  const replay = new Replay(Base64.toUint8Array(data));
  replay.seek(replay.length);
  playOn(replay, level);
  replay.close();
}

/** The game of that kind in progress; or else the one of the last visit, or a new one. */
export function sessionOf(kind: GameKind): Session {
  if (!sessions.peek()[kind]) void attempt("resume the last game", () => restore(kind));
  if (!sessions.peek()[kind]) playLevel(kind, LEVELS[kind][0]!);
  return sessions.value[kind]!;
}
