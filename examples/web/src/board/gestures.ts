/** Turns a mouse, a finger or a pen into gestures on cells. */
import type { Direction, Point } from "gridgames";
import { CELL, cellUnder } from "./layout";
import { cellAt, isSameCell, type Scene } from "./scene";
import type { Skin } from "./skin";

export interface Gestures {
  /** A click, a tap, Space or Enter. */
  tap?: (cell: Point) => void;
  /** A right click, a long press or F. */
  mark?: (cell: Point) => void;
  /** A short drag. */
  swipe?: (from: Point, direction: Direction) => void;
  /** A drag so far, with the cells that it has passed; none once it is cancelled. */
  drag?: (cells: Point[]) => void;
  /** The end of a drag over several cells. */
  drop?: (cells: Point[]) => void;
  /** An arrow key. Unless this returns true, the key moves the cursor. */
  arrow?: (direction: Direction) => boolean;
}

const LONG_PRESS_MS = 400;
const SWIPE_LENGTH = 0.3 * CELL;

/** The cells after `from`, up to `to`, in as straight a line as neighbours can make. */
export function cellsBetween(from: Point, to: Point): Point[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  return Array.from({ length: across + down }, (_, index) => {
    const sideways = Math.round(((index + 1) * across) / (across + down));
    const x = from.x + Math.sign(to.x - from.x) * sideways;
    return { x, y: from.y + Math.sign(to.y - from.y) * (index + 1 - sideways) };
  });
}

function directionOf(x: number, y: number): Direction {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? "right" : "left";
  return y > 0 ? "down" : "up";
}

/** Follows one press on a picture until it has made a gesture. */
export function followPress(press: PointerEvent, scene: Scene, skin: Skin, gestures: Gestures) {
  const picture = press.currentTarget as SVGSVGElement;
  const pointOf = ({ clientX, clientY }: PointerEvent) =>
    new DOMPoint(clientX, clientY).matrixTransform(picture.getScreenCTM()?.inverse());
  const start = pointOf(press);
  const first = cellUnder(skin, start);
  if (!press.isPrimary || !cellAt(scene, first)) return;
  if (press.button === 2 || press.ctrlKey) return gestures.mark?.(first);
  if (press.button !== 0) return;

  const cells = [first];
  const following = new AbortController();
  const finish = (gesture: () => void) => {
    if (following.signal.aborted) return;
    following.abort();
    gesture();
  };
  const listen = (type: `pointer${"move" | "up" | "cancel"}`, act: (event: PointerEvent) => void) =>
    addEventListener(type, (event) => event.pointerId === press.pointerId && act(event), following);

  const { tap, mark, swipe, drag, drop } = gestures;
  if (mark && press.pointerType !== "mouse") {
    setTimeout(() => cells.length === 1 && finish(() => mark(first)), LONG_PRESS_MS);
  }
  drag?.([first]);
  listen("pointermove", (event) => {
    const point = pointOf(event);
    const [x, y, cell] = [point.x - start.x, point.y - start.y, cellUnder(skin, point)];
    if (swipe && Math.hypot(x, y) > SWIPE_LENGTH) {
      finish(() => swipe(first, directionOf(x, y)));
    } else if (!swipe && cellAt(scene, cell) && !isSameCell(cell, cells.at(-1)!)) {
      cells.push(...cellsBetween(cells.at(-1)!, cell));
      drag?.([...cells]);
    }
  });
  listen("pointerup", () => finish(() => (cells.length > 1 ? drop?.(cells) : tap?.(first))));
  listen("pointercancel", () => finish(() => drag?.([])));
}
