import { signal } from "@preact/signals";
import { Replay } from "gridgames";
import { useEffect } from "preact/hooks";
import { goTo } from "../page/address";
import { OpenButton } from "../page/files";
import { attempt } from "../page/notice";
import { playOn } from "./session";
import { Stage } from "./stage";
import { View } from "./view";

const PAUSE_MS = 350;
/** The library's limit. A larger file is not read into memory only to be refused. */
const LARGEST_FILE = 64 * 2 ** 20;

class Playback extends View {
  readonly position = signal(0);
  readonly running = signal(false);

  constructor(readonly replay: Replay) {
    super(replay.game);
  }

  /** The next step is animated, and any other is jumped to. */
  goTo(step: number): void {
    const { replay } = this;
    void attempt("play this replay on", () => {
      if (step === replay.position + 1) replay.step();
      else if (step >= 0 && step <= replay.length) replay.seek(step);
      else return;
      this.show();
    });
    this.position.value = replay.position;
    if (replay.position !== step || step === replay.length) this.running.value = false;
  }
}

const playback = signal<Playback | null>(null);

export function watch(data: Uint8Array): void {
  playback.value = new Playback(new Replay(data));
  goTo("replay");
}

function openReplay(file: File): void {
  void attempt(`open ${file.name}`, async () => {
    if (file.size > LARGEST_FILE) throw new Error("a replay may have up to 64 MiB");
    watch(new Uint8Array(await file.arrayBuffer()));
  });
}

function Scrubber({ playback }: { playback: Playback }) {
  const { replay, running, animator } = playback;
  const [position, { resting }] = [playback.position.value, animator.frame.value];
  useEffect(() => {
    if (!running.value || !resting) return;
    const timer = setTimeout(() => playback.goTo(position + 1), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [playback, running.value, resting, position]);

  function toggle() {
    if (position === replay.length) playback.goTo(0);
    running.value = !running.value;
  }

  return (
    <div class="panel row scrubber">
      <input
        type="range"
        aria-label="Step"
        max={replay.length}
        value={position}
        onInput={(event) => playback.goTo(event.currentTarget.valueAsNumber)}
      />
      <button class="primary" onClick={toggle}>
        {running.value ? "Pause" : "Play"}
      </button>
      <button onClick={() => playback.goTo(position - 1)}>Back</button>
      <button onClick={() => playback.goTo(position + 1)}>Forward</button>
      <output>
        Step {position} of {replay.length}
      </output>
    </div>
  );
}

export function ReplayPage() {
  const shown = playback.value;
  const opener = <OpenButton onFile={openReplay}>Open a replay</OpenButton>;
  if (!shown) {
    return (
      <main class="panel stack welcome">
        <h1>Replay</h1>
        <p>Every game here is recorded. Press Watch in a game, or open a replay that was saved.</p>
        {opener}
      </main>
    );
  }

  const takeOver = () =>
    void attempt("play on from here", () => {
      playOn(shown.replay);
      goTo(shown.game.kind);
    });
  const arrow = (direction: string) => {
    shown.goTo(shown.replay.position + (direction === "left" || direction === "up" ? -1 : 1));
    return true;
  };
  return (
    <Stage
      view={shown}
      heading={<h1>Replay</h1>}
      gestures={{ arrow }}
      buttons={
        <>
          <button onClick={takeOver}>Play on from here</button>
          {opener}
        </>
      }
    >
      <Scrubber playback={shown} />
    </Stage>
  );
}
