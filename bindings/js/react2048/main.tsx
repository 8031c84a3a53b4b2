// 2048 in React. The game lives outside the components, which draw a snapshot of it.
import { type Direction, Game2048, Solver2048 } from "gridgames";
import { StrictMode, useSyncExternalStore } from "react";
import { createRoot } from "react-dom/client";

const KEYS: Partial<Record<string, Direction>> = {
  ArrowUp: "up",
  ArrowRight: "right",
  ArrowDown: "down",
  ArrowLeft: "left",
};

const game = new Game2048();
const solver = new Solver2048(game);
const listeners = new Set<() => void>();
let snapshot = takeSnapshot();

function takeSnapshot() {
  // In the order of their ids, React never moves the tiles' elements, which would cut a slide short.
  const tiles = game.cells
    .flatMap((row, y) => row.map((cell, x) => ({ ...cell, x, y })))
    .filter(({ value }) => value > 0)
    .sort((first, second) => first.tile - second.tile);
  return { tiles, score: game.score, ended: game.ended, canUndo: game.undoCount > 0 };
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function act(action: () => unknown) {
  action();
  snapshot = takeSnapshot();
  for (const listener of listeners) listener();
}

function move(direction: Direction | null) {
  if (direction) act(() => game.move(direction));
}

function App() {
  const { tiles, score, ended, canUndo } = useSyncExternalStore(subscribe, () => snapshot);
  return (
    <>
      <h1>
        {ended ? "Final score" : "Score"} <output>{score}</output>
      </h1>
      <div className="board">
        {/* A tile keeps its id as it moves, so a CSS transition slides it. */}
        {tiles.map(({ tile, value, x, y }) => {
          const background = `hsl(${55 - 9 * Math.log2(value)} 85% 75%)`;
          return (
            <div key={tile} style={{ translate: `${x * 100}% ${y * 100}%`, background }}>
              {value}
            </div>
          );
        })}
      </div>
      <p>Slide the tiles with the arrow keys.</p>
      <button disabled={ended} onClick={() => move(solver.hint(game))}>
        Move for me
      </button>
      <button disabled={!canUndo} onClick={() => act(() => game.undo())}>
        Undo
      </button>
      <button onClick={() => act(() => game.restart())}>New game</button>
    </>
  );
}

addEventListener("keydown", (event) => {
  const direction = KEYS[event.key];
  if (!direction) return;
  event.preventDefault();
  move(direction);
});

createRoot(document.querySelector("main") as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
