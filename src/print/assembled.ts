import { cropped, placed } from '../drawing/draw.ts';
import type { Drawing } from '../drawing/shapes.ts';
import { packed } from './packing.ts';
import { type Artwork, drawingsOf, type Pieces } from './part.ts';

const GAP = 10;
const BORDER = 3;
const SHORTEST_ROW = 3;

/** In rows, which make a block about as wide as it is deep. */
function laidOut(drawings: readonly Drawing[]): Drawing {
  const columns = Math.max(SHORTEST_ROW, Math.ceil(Math.sqrt(drawings.length)));
  const across = Math.max(...drawings.map(({ width }) => width)) + GAP;
  const down = Math.max(...drawings.map(({ height }) => height)) + GAP;
  return {
    width: Math.min(columns, drawings.length) * across - GAP,
    height: Math.ceil(drawings.length / columns) * down - GAP,
    shapes: drawings.map(({ shapes }, index) =>
      placed(shapes, { x: (index % columns) * across, y: Math.floor(index / columns) * down }),
    ),
    alt: drawings[0]?.alt ?? '',
  };
}

function bordered({ width, height, shapes, alt }: Drawing): Drawing {
  return {
    width: width + 2 * BORDER,
    height: height + 2 * BORDER,
    shapes: [placed(shapes, { x: BORDER, y: BORDER })],
    alt,
  };
}

/** All the pieces in one drawing: of a few widths, the one that leaves least of it blank. */
function together(artwork: Pieces): Drawing {
  const { pieces } = artwork;
  const side = Math.sqrt(pieces.reduce((sum, { width, height }) => sum + width * height, 0));
  const least = Math.max(120, ...pieces.map(({ width }) => width + 1));
  return [1.1, 1.3, 1.5, 1.7, 2]
    .map((stretch) => laidOut(packed(artwork, { width: Math.max(least, side * stretch), height: 100_000 }) ?? []))
    .reduce((best, next) => (next.width * next.height < best.width * best.height ? next : best));
}

/** A part as one true-size drawing, whatever the paper: a board whole, a score sheet once, pieces or sheets side by side. */
export function assembled(artwork: Artwork): Drawing {
  if (artwork.kind === 'pieces') return bordered(together(artwork));
  if (artwork.kind === 'handout') return bordered(artwork.specimen ?? laidOut(drawingsOf(artwork)));
  return { ...artwork.drawing, shapes: [cropped(artwork.drawing)] };
}
