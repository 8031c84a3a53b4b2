/** What the library says of a draft, with the places in its text and on its board. */
import {
  type Finding,
  type Goal,
  type Grid,
  GridGamesError,
  Match3,
  type Piece,
  type Point,
  type Route,
} from "gridgames";
import { lineEnd } from "../text/changes";
import { entriesOf, type Outline, outlineOf } from "../text/outline";

export interface Problem {
  severity: "error" | "warning";
  message: string;
  from: number;
  to: number;
  cell: Point | null;
}

/** What a text does not spell out. While it is broken, these are the last that were known. */
export interface Facts {
  width: number;
  height: number;
  colors: number;
  pieces: Piece[];
  routes: Grid<Route>;
}

export interface Review {
  loads: boolean;
  problems: Problem[];
  facts: Facts;
}

const GOAL_KEYS: Record<Goal["kind"], string> = {
  score: "goal_score",
  jelly: "goal_jelly",
  crates: "goal_crates",
  ingredients: "goal_ingredients",
  color: "goal_colors",
  pieces: "goal_pieces",
  all: "goal_pieces",
  fill: "goal_pieces",
  layers: "goal_layers",
  fired: "goal_fired",
};

function withLevel<T>(text: string, read: (level: Match3) => T): T | GridGamesError {
  let level: Match3 | undefined;
  try {
    level = Match3.fromText(text, { seed: 1, headless: true });
    return read(level);
  } catch (error) {
    if (error instanceof GridGamesError) return error;
    throw error;
  } finally {
    level?.close();
  }
}

function factsOf({ width, height, rules, pieces, routes }: Match3): Facts {
  return { width, height, colors: rules.colors, pieces, routes };
}

function placeFinding(outline: Outline, level: Match3, finding: Finding): Problem {
  const { cell, message, unwinnable } = finding;
  const goal = level.progress.goals[finding.goal ?? -1];
  const name = level.pieces[finding.piece - 1]?.name;
  const grid = outline.grids.get("board") ?? [...outline.grids.values()][0];
  const { from = 0, to = 0 } =
    (cell && grid?.[cell.y]?.[cell.x]) ??
    (goal && entriesOf(outline, GOAL_KEYS[goal.kind])[0]?.line) ??
    entriesOf(outline, "piece").find(({ label }) => label === name)?.line ??
    {};
  return { severity: unwinnable ? "error" : "warning", message, from, to, cell };
}

function placeMistake(text: string, outline: Outline, mistake: GridGamesError): Problem {
  const { line, column, message } = mistake;
  const lines = text.split("\n").slice(0, Math.max(line, 1));
  // The library counts characters, of which JavaScript may take two units each.
  const before = [...lines.pop()!].slice(0, Math.max(column - 1, 0)).join("");
  const from = [...lines, before].join("\n").length;
  for (const rows of outline.grids.values()) {
    for (const [y, row] of rows.entries()) {
      const x = row.findIndex((cell) => cell.from <= from && from < cell.to);
      if (row[x]) return { severity: "error", message, ...row[x], cell: { x, y } };
    }
  }
  const to = from + text.slice(from, lineEnd(text, from)).search(/\s|$/);
  const named = /cell (\d+),(\d+)/.exec(message);
  const cell = named && { x: Number(named[1]), y: Number(named[2]) };
  return { severity: "error", message, from, to, cell };
}

/** The definitions often load when the rest does not, and then new pieces can still be drawn. */
function piecesOf(outline: Outline): Piece[] | undefined {
  const lines = entriesOf(outline, "piece").map(({ line }) => line.text.replaceAll('"', " "));
  const pieces = withLevel(
    ["colors: 8", "width: 32", "height: 32", ...lines].join("\n"),
    (level) => level.pieces,
  );
  return Array.isArray(pieces) ? pieces : undefined;
}

export function reviewOf(text: string, known = factsOf(new Match3())): Review {
  const outline = outlineOf(text);
  const result = withLevel(text, (level) => ({
    loads: true,
    problems: level.check().map((finding) => placeFinding(outline, level, finding)),
    facts: factsOf(level),
  }));
  if (!(result instanceof GridGamesError)) return result;
  const facts = { ...known, pieces: piecesOf(outline) ?? known.pieces };
  return { loads: false, problems: [placeMistake(text, outline, result)], facts };
}
