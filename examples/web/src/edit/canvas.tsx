/** The board that the designer paints on, with its palette. */
import { signal, useSignal } from "@preact/signals";
import type { Point } from "gridgames";
import { Board, Frames } from "../board/board";
import { cellsBetween, type Gestures } from "../board/gestures";
import { cellAt } from "../board/scene";
import { Icon } from "../board/shapes";
import { match3Skin } from "../board/skin-match3";
import { applyChanges, type Change } from "../text/changes";
import { type Brush, brushesFor } from "./brushes";
import { draftText } from "./drafts";
import { change, review } from "./editor";
import { resize } from "./resize";
import { reviewOf } from "./review";
import { LONGEST_SIDE, Sheet } from "./sheet";
import { sketchRoutes, sketchScene } from "./sketch";

const SHORTEST_SIDE = 3;
const MOST_LAYERS = 255;

const brushName = signal("jelly");
const layers = signal("");

const currentSheet = () => new Sheet(draftText.value, review.value.facts);

function changesOf(brush: Brush, stroke: Point[]): Change[] {
  const sheet = currentSheet();
  const count = Math.min(parseInt(layers.value), MOST_LAYERS);
  brush.paint(sheet, stroke, count > 0 ? count : undefined);
  return sheet.changes;
}

/** The draft as it will be if the stroke ends here. */
function preview(brush: Brush, stroke: Point[]): Sheet {
  if (stroke.length === 0) return currentSheet();
  const text = applyChanges(draftText.value, changesOf(brush, stroke));
  return new Sheet(text, reviewOf(text, review.value.facts).facts);
}

function Side({ sheet, side }: { sheet: Sheet; side: "width" | "height" }) {
  const step = (by: 1 | -1, name: string, limit: number) => (
    <button
      aria-label={`${name} ${side}`}
      disabled={sheet[side] * by >= limit * by}
      onClick={() => change(resize(currentSheet(), side, by))}
    >
      {by > 0 ? "+" : "−"}
    </button>
  );
  return (
    <span class="setting">
      {side} {step(-1, "Less", SHORTEST_SIDE)} <b>{sheet[side]}</b> {step(1, "More", LONGEST_SIDE)}
    </span>
  );
}

function Palette({ groups, brush }: { groups: Record<string, Brush[]>; brush: Brush }) {
  return (
    <div class="panel stack palette">
      <p>
        <b>{brush.name}</b> <span class="muted">{brush.help}</span>
      </p>
      {Object.entries(groups).map(([group, brushes]) => (
        <div key={group} role="group" aria-label={group}>
          {brushes.map(({ name, art }) => (
            <button
              key={name}
              title={name}
              aria-label={name}
              aria-pressed={name === brush.name}
              onClick={() => (brushName.value = name)}
            >
              <Icon>{art}</Icon>
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}

function Painting({ brush }: { brush: Brush }) {
  const stroke = useSignal<Point[]>([]);
  /** The first of the two taps that make a portal or a belt. */
  const start = useSignal<Point | null>(null);
  const sheet = preview(brush, stroke.value);
  const scene = sketchScene(sheet);
  const skin = match3Skin(sheet.facts.pieces, sketchRoutes(sheet), true);

  function finish(cells: Point[]) {
    [stroke.value, start.value] = [[], null];
    change(changesOf(brush, cells));
  }
  const gestures: Gestures = {
    drag: (cells) => (stroke.value = cells),
    drop: finish,
    tap(cell) {
      if (!brush.joins) finish([cell]);
      else if (start.value) finish([start.value, ...cellsBetween(start.value, cell)]);
      else [stroke.value, start.value] = [[], cell];
    },
  };

  const marked = (kind: string) =>
    review.value.problems.flatMap(({ severity, cell }) =>
      severity === kind && cell && cellAt(scene, cell) ? cell : [],
    );
  return (
    <Board scene={scene} skin={skin} gestures={gestures}>
      <Frames skin={skin} cells={marked("warning")} kind="warning" />
      <Frames skin={skin} cells={marked("error")} kind="error" />
      <Frames skin={skin} cells={brush.joins && start.value ? [start.value] : []} kind="picked" />
    </Board>
  );
}

export function Canvas() {
  const sheet = currentSheet();
  const groups = brushesFor(sheet);
  const brushes = Object.values(groups).flat();
  const brush = brushes.find(({ name }) => name === brushName.value) ?? brushes[0]!;
  return (
    <div class="stack canvas">
      <Painting brush={brush} />
      <div class="row settings">
        <Side sheet={sheet} side="width" />
        <Side sheet={sheet} side="height" />
        <label class="setting">
          layers
          <input
            type="number"
            min={1}
            max={MOST_LAYERS}
            placeholder="auto"
            value={layers.value}
            onInput={(event) => (layers.value = event.currentTarget.value)}
          />
        </label>
      </div>
      <Palette groups={groups} brush={brush} />
    </div>
  );
}
