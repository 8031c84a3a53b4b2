/** The drawings that the skins share. Each is 100 units wide, with its middle at 0. */
import type { ComponentChildren } from "preact";

const ART = import.meta.glob<string>("../art/**/*.svg", { eager: true, import: "default" });

/** Whether the folder `art` has that picture, such as "block/crate". */
export function hasArt(name: string): boolean {
  return `../art/${name}.svg` in ART;
}

export function Art({ name }: { name: string }) {
  return <image href={ART[`../art/${name}.svg`]} x={-50} y={-50} width={100} height={100} />;
}

export function Square({ side, ...rest }: { side: number; class?: string; fill?: string }) {
  return <rect x={-side / 2} y={-side / 2} width={side} height={side} rx={side / 8} {...rest} />;
}

/** A square with some thickness. */
export function Slab({ color }: { color: string }) {
  return (
    <>
      <Square side={92} fill={color} />
      <Square side={92} fill="#0004" />
      <rect x={-46} y={-46} width={92} height={86} rx={11} fill={color} />
    </>
  );
}

/** A drawing as a picture of its own, beside text. */
export function Icon({ children }: { children: ComponentChildren }) {
  return (
    <svg class="icon" viewBox="-50 -50 100 100" aria-hidden="true">
      {children}
    </svg>
  );
}

/** The fills that drawings refer to. A page has them once. */
export function Fills() {
  return (
    <svg class="unseen" aria-hidden="true">
      <radialGradient id="gloss" cx="0.35" cy="0.2" r="0.9">
        <stop offset="0" stop-color="#fff" stop-opacity="0.6" />
        <stop offset="0.45" stop-color="#fff" stop-opacity="0" />
        <stop offset="1" stop-color="#100d28" stop-opacity="0.3" />
      </radialGradient>
      <pattern id="rowStripe" y="-4" width="10" height="19" patternUnits="userSpaceOnUse">
        <rect width="10" height="8" fill="#fff" />
      </pattern>
      <pattern id="columnStripe" href="#rowStripe" patternTransform="rotate(90)" />
    </svg>
  );
}
