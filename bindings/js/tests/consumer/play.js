import { Game2048, Match3, Match3Solver, Mines } from "gridgames";

/** Plays each game a little, and gives a line that is the same wherever it runs. */
export function play() {
  const games = [Game2048, Mines, Match3].map((Class) => new Class({ seed: 1 }));
  for (const game of games) game.apply(game.legalActions()[0]);
  const level = new Match3({ seed: 1, moveLimit: 5 });
  const { score } = new Match3Solver(level).playtest(level, { games: 3, onGame: () => true });
  return [...games.map((game) => game.hash), score.max, typeof new Mines().seed].join(" ");
}
