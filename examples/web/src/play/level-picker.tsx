import type { GameKind } from "gridgames";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { Picture } from "../board/picture";
import { sceneOf } from "../board/scene";
import { skinOf } from "../board/skin";
import { bestStars, LEVELS, startGame, titleOf } from "./levels";
import { Stars } from "./status";

function Thumbnail({ kind, level }: { kind: GameKind; level: string }) {
  const look = useMemo(() => {
    const game = startGame(kind, level, { seed: 1 });
    const look = { scene: sceneOf(game.events), skin: skinOf(game) };
    game.close();
    return look;
  }, [kind, level]);
  return <Picture {...look} aria-hidden="true" />;
}

interface Props {
  kind: GameKind;
  onPick: (level: string) => void;
  onClose: () => void;
}

export function LevelPicker({ kind, onPick, onClose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="picker" aria-label="Levels" onClose={onClose}>
      <form method="dialog" class="stack">
        <header class="row">
          <h1>Levels</h1>
          <button>Close</button>
        </header>
        <div class="cards">
          {LEVELS[kind].map((level) => {
            const stars = bestStars(level);
            return (
              <button key={level} onClick={() => onPick(level)}>
                <Thumbnail kind={kind} level={level} />
                {titleOf(level)}
                {stars !== undefined && <Stars earned={stars} />}
              </button>
            );
          })}
        </div>
      </form>
    </dialog>
  );
}
