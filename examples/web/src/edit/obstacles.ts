/** The well-known obstacles. Painting one adds its definition to a level that lacks it. */
export interface Obstacle {
  name: string;
  does: string;
  definition?: string;
  /** Another obstacle that its definition names. */
  needs?: string;
}

// prettier-ignore
const ROWS: [name: string, does: string, definition?: string, needs?: string][] = [
  ["jelly", "lies under a tile, and goes when that is cleared"],
  ["crate", "breaks from a match beside it"],
  ["lock", "holds a tile until that is matched"],
  ["ingredient", "is collected when it falls to an exit"],
  ["grass", "lies under the tiles, with a goal of its own", "floor count=2 points=100"],
  ["jam", "spreads under each match that touches it", "floor spreads"],
  ["frosting", "loses a layer to each match beside it", "block count=3 hurt=beside+blast"],
  ["stone", "gives way only to blasts", "block count=2 hurt=blast"],
  ["red_box", "gives way to red matches and blasts", "block hurt=beside+blast only=A"],
  ["chocolate", "grows after each move that hurts none of it",
    "block hurt=beside+blast unhurt=put:chocolate"],
  ["fountain", "makes chocolate on every second move",
    "block every=2 unhurt=put:chocolate", "chocolate"],
  ["mixer", "throws out locks, and bursts when broken",
    "block count=5 hurt=beside+blast every=3 unhurt=put:lock*2 broken=hit:3x3"],
  ["popcorn", "takes three blasts, and leaves a colour bomb",
    "block count=3 hurt=blast stops_blast broken=leave:bomb"],
  ["cake", "covers four cells, and clears the board when broken",
    "block size=2x2 count=8 hurt=beside+blast broken=hit:all"],
  ["mailbox", "comes back each time that it is broken",
    "block hurt=beside+blast broken=leave:mailbox"],
  ["ice", "holds a tile, and breaks from a match beside it too", "cover hurt=match+beside+blast"],
  ["cage", "keeps its tile from matching", "cover hurt=beside+blast"],
  ["chest", "opens only to keys", "cover"],
  ["key", "takes a layer from every chest when matched", "tile colored broken=hit:chest", "chest"],
  ["swirl", "falls, swaps, and swallows a stripe's blast", "tile hurt=beside+blast stops_blast"],
  ["anvil", "falls, but cannot be moved", "tile heavy hurt=blast"],
  ["rocket", "fires when swapped, and lands where it helps most",
    "tile hurt=blast swapped broken=seek:2:wrapped"],
  ["fuse", "counts down, and loses the game at 0", "tile colored count=9 turn=count zero=lose"],
  ["mystery", "turns into something good or bad",
    "tile colored broken=leave:stripe/wrapped/crate[2]"],
  ["chameleon", "changes its colour after each move", "tile colored turn=recolor"],
  ["clock", "adds five seconds to a time limit", "tile colored broken=time:5000"],
  ["bonus", "adds two moves", "tile colored broken=moves:2"],
];

export const OBSTACLES = ROWS.map(([name, does, definition, needs]): Obstacle => ({
  name,
  does,
  definition,
  needs,
}));

export function definitionLine({ name, definition }: Obstacle): string {
  return `piece ${name}: ${definition}`;
}
