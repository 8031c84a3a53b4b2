import { useSignal } from "@preact/signals";
import type { GameKind } from "gridgames";
import { useEffect, useMemo } from "preact/hooks";
import { Frames } from "../board/board";
import { download } from "../page/files";
import { useKeys } from "../page/keys";
import type { Controls } from "./controls";
import { controls2048 } from "./controls-2048";
import { controlsMatch3 } from "./controls-match3";
import { controlsMines } from "./controls-mines";
import { LevelPicker } from "./level-picker";
import { CAMPAIGN, tipOf, titleOf } from "./levels";
import { watch } from "./replay-page";
import { playAgain, playLevel, type Session, sessionOf } from "./session";
import { Stage } from "./stage";

const TICK_MS = 250;

interface Command {
  name: string;
  key: string;
  run: () => void;
  disabled?: boolean;
  pressed?: boolean;
}

function controlsOf(session: Session): Controls {
  const { game } = session;
  if (game.kind === "2048") return controls2048(session, game);
  return game.kind === "mines" ? controlsMines(session, game) : controlsMatch3(session, game);
}

/** A clock runs from the first swap, while the game is in sight. */
function useClock(session: Session): void {
  useEffect(() => {
    const { game } = session;
    if (game.kind !== "match3" || !game.rules.timeLimitMs) return;
    const timer = setInterval(() => {
      const isRunning = !document.hidden && game.progress.movesMade > 0;
      if (isRunning) session.play({ type: "tick", ms: TICK_MS });
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [session]);
}

function commandsOf(session: Session, { hints, switches = [] }: Controls): Command[] {
  const { game, hint } = session;
  const history = (type: "undo" | "redo") => () => session.play({ type });
  const file = `${game.kind}.replay`;
  return [
    ...hints.map(({ name, key, find }) => {
      const shown = hint.value?.asker === name ? hint.value : null;
      const ask = (found = find()) => (hint.value = found && { ...found, asker: name });
      const run = () => (shown ? session.play(shown.action) : ask());
      return { name: shown ? "Play it" : name, key, run, disabled: game.ended };
    }),
    ...switches.map(({ name, key, on }) => {
      return { name, key, run: () => (on.value = !on.value), pressed: on.value };
    }),
    { name: "Undo", key: "z", run: history("undo"), disabled: game.undoCount === 0 },
    { name: "Redo", key: "y", run: history("redo"), disabled: game.redoCount === 0 },
    { name: "New", key: "n", run: () => playAgain(session) },
    { name: "Watch", key: "w", run: () => watch(game.saveReplay()) },
    { name: "Save replay", key: "s", run: () => download(file, game.saveReplay()) },
  ];
}

const ENDINGS = { won: "You win!", lost: "You lose.", over: "Game over." };

/** The hint, or how the game ended, or else how to play. */
function Caption({ session, instructions }: { session: Session; instructions: string }) {
  const { state } = session.animator.frame.value.scene;
  const place = CAMPAIGN.indexOf(session.level ?? "");
  const next = state === "won" && place >= 0 && CAMPAIGN[place + 1];
  return (
    <div class="caption" role="status">
      {state === "won" || state === "lost" || state === "over" ? (
        <div class={`panel row ending ${state}`}>
          <b>{ENDINGS[state]}</b>
          <button onClick={() => playAgain(session)}>Play again</button>
          {next && (
            <button class="primary" onClick={() => playLevel("match3", next)}>
              Next level
            </button>
          )}
        </div>
      ) : (
        (session.hint.value?.text ?? <span class="muted">{instructions}</span>)
      )}
    </div>
  );
}

export function PlayPage({ kind }: { kind: GameKind }) {
  const session = sessionOf(kind);
  const controls = useMemo(() => controlsOf(session), [session]);
  const picking = useSignal(false);
  const { level, skin, hint } = session;
  // Reading the beats draws this page again after each action.
  void session.beats.value;

  const commands = commandsOf(session, controls);
  commands.push({ name: "Levels", key: "l", run: () => (picking.value = true) });
  useKeys(Object.fromEntries(commands.map(({ key, run }) => [key, run])));
  useClock(session);

  return (
    <Stage
      view={session}
      gestures={controls.gestures}
      heading={
        <>
          <h1>{level ? titleOf(level) : "From a replay"}</h1>
          {level && tipOf(level) && <p class="muted">{tipOf(level)}</p>}
        </>
      }
      buttons={commands.map(({ name, key, run, disabled, pressed }) => (
        <button key={key} onClick={run} disabled={disabled} aria-pressed={pressed}>
          {name} <kbd aria-hidden="true">{key}</kbd>
        </button>
      ))}
      overlay={
        <>
          {controls.overlay?.()}
          <Frames skin={skin} cells={hint.value?.proof ?? []} kind="proof" />
          <Frames skin={skin} cells={hint.value?.cells ?? []} kind="hinted" />
        </>
      }
    >
      <Caption session={session} instructions={controls.instructions} />
      {picking.value && (
        <LevelPicker
          kind={kind}
          onPick={(level) => playLevel(kind, level)}
          onClose={() => (picking.value = false)}
        />
      )}
    </Stage>
  );
}
