/** The panel that playtests a draft while it is edited. */
import { type Signal, signal, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { type Change, setValue } from "../text/changes";
import { LimitChart, percent } from "./chart";
import "./playtest.css";
import {
  BOTS,
  LONGEST_LIMIT,
  type Question,
  type Rate,
  type Suggestion,
  type Survey,
} from "./survey";

/** How long the designer must pause before a playtest begins. */
const PAUSE_MS = 400;
const NOTHING: Survey = { bots: [], curve: [] };

const [games, effort, target] = [signal(200), signal(1), signal(50)];
const enabled = signal(true);

/** Begins a survey whenever the question changes. Figures of an earlier question never show. */
function useSurvey(question: Question | null): Survey {
  const answer = useSignal({ key: "", survey: NOTHING });
  const key = JSON.stringify(question);
  useLayoutEffect(() => {
    if (!question || !enabled.value) return;
    const show = (survey: Survey) => (answer.value = { key, survey });
    show({ ...NOTHING, progress: { task: "Starting", played: 0 } });
    let worker: Worker | undefined;
    const timer = setTimeout(() => {
      worker = new Worker(new URL("worker.ts", import.meta.url), { type: "module" });
      worker.onmessage = ({ data }: MessageEvent<Survey>) => show(data);
      worker.onerror = () => show({ ...NOTHING, failure: "its worker did not start" });
      worker.postMessage(question);
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      worker?.terminate();
    };
  }, [key, enabled.value]);
  return answer.value.key === key ? answer.value.survey : NOTHING;
}

function Choice(props: { name: string; chosen: Signal<number>; of: [number, string][] }) {
  return (
    <label>
      <h3>{props.name}</h3>
      <select
        value={props.chosen.value}
        onChange={(event) => (props.chosen.value = Number(event.currentTarget.value))}
      >
        {props.of.map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

function Progress({ survey: { progress, failure }, loads }: { survey: Survey; loads: boolean }) {
  if (!loads) return <p>It waits until the mistake is mended.</p>;
  if (!enabled.value) return <p>Cancelled.</p>;
  if (!progress) return <p>{failure ? `It failed: ${failure}` : "Done."}</p>;
  return (
    <label>
      {progress.task}
      <progress max={games.value} value={progress.played} />
    </label>
  );
}

function BotRow({ name, result }: { name: string; result: Rate | undefined }) {
  const { rate = 0, low = 0, high = 0 } = result ?? {};
  return (
    <tr>
      <td>{name}</td>
      <td class="interval">
        {result && <div style={{ "--low": low, "--high": high, "--rate": rate }} />}
      </td>
      <td>
        <b>{result ? percent(rate) : "…"}</b>
      </td>
      <td class="muted">{result && `${Math.round(low * 100)}–${percent(high)}`}</td>
    </tr>
  );
}

/** The lines of a level that a suggestion sets. */
function valuesOf({ moveLimit, stars }: Suggestion): [key: string, value: string][] {
  const values = { move_limit: String(moveLimit ?? ""), stars: stars.join(" ") };
  return Object.entries(values).filter(([, value]) => value);
}

function verdict({ hasGoals, curve }: Survey, { moveLimit, rate }: Suggestion): string {
  const bot = `the ${BOTS[effort.value]?.toLowerCase()} bot`;
  if (moveLimit) return `With this limit, ${bot} wins ${percent(rate)}.`;
  if (!hasGoals) return "This level has no goal, so it cannot be won.";
  if (curve.at(-1)?.limit !== LONGEST_LIMIT)
    return `Against the clock, ${bot} wins ${percent(rate)}.`;
  return `Even ${LONGEST_LIMIT} moves do not let ${bot} win ${target.value}%.`;
}

interface Props {
  /** Null while the level does not load. */
  text: string | null;
  onApply: (changes: Change[]) => void;
}

export function Playtest({ text, onApply }: Props) {
  const settings = { games: games.value, effort: effort.value, target: target.value };
  const survey = useSurvey(text === null ? null : { text, ...settings });
  const { suggestion, progress } = survey;
  const values = suggestion ? valuesOf(suggestion) : [];
  return (
    <section class="panel stack playtest" aria-label="Playtest">
      <header class="row">
        <h2>Playtest</h2>
        <button
          disabled={enabled.value && !progress}
          onClick={() => (enabled.value = !enabled.value)}
        >
          {enabled.value ? "Cancel" : "Start"}
        </button>
      </header>
      <div class="progress muted">
        <Progress survey={survey} loads={text !== null} />
      </div>
      <table>
        <tr>
          <th colspan={2}>Bot</th>
          <th>Wins</th>
          <th title="The 95% interval of the win rate">Interval</th>
        </tr>
        {BOTS.map((name, index) => (
          <BotRow key={name} name={name} result={survey.bots[index]} />
        ))}
      </table>
      <div class="choices">
        <Choice name="Tune for" chosen={effort} of={[...BOTS.entries()]} />
        <Choice
          name="To win"
          chosen={target}
          of={[10, 20, 30, 40, 50, 60, 70, 80, 90].map((n) => [n, `${n}%`])}
        />
        <Choice name="Games" chosen={games} of={[50, 200, 500, 2000].map((n) => [n, String(n)])} />
      </div>
      <LimitChart survey={survey} />
      {suggestion && <p>{verdict(survey, suggestion)}</p>}
      {text !== null && values.length > 0 && (
        <div class="row suggestion">
          <pre>{values.map(([key, value]) => `${key}: ${value}`).join("\n")}</pre>
          <button
            class="primary"
            onClick={() => onApply(values.map((value) => setValue(text, ...value)))}
          >
            Apply
          </button>
        </div>
      )}
    </section>
  );
}
