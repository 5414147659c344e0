/** One tile as it is printed: its art, with a labelled edge to cut off or a flap to glue wherever it has a neighbour. */
import { circle, d, group, line, path, placed, rect } from '../drawing/draw.ts';
import { BLACK, GREY, WHITE } from '../drawing/palette.ts';
import type { Drawing, Point, Shape } from '../drawing/shapes.ts';
import { fitted, label } from '../drawing/text.ts';
import { pt } from '../drawing/units.ts';
import { CUT_LINE } from './part.ts';
import { FLAP, OFFCUT, type Tile, UNDERLAP } from './tiling.ts';

const MARK_RADIUS = 1.3;
/** How far each alignment mark is from the end of its seam. */
const MARK_INSET = 4;

/** A target that lies across a seam: once the upper sheet is cut, each sheet shows half. */
function alignmentMark(at: Point): Shape[] {
  const pen = { stroke: BLACK, strokeWidth: 0.16 };
  const cross = d`M${at.x - MARK_RADIUS} ${at.y}h${2 * MARK_RADIUS}M${at.x} ${at.y - MARK_RADIUS}v${2 * MARK_RADIUS}`;
  return [circle(at, MARK_RADIUS, { ...pen, fill: WHITE }), path(cross, pen)];
}

/** Draws along the x axis, with the tile's art above and the paper's edge below. */
type Edge = (length: number, neighbour: string) => Shape[];

function edgeLabel(words: string, length: number, y: number): Shape {
  const style = fitted(words, Math.max(length - 4 * MARK_INSET, length / 2), { size: pt(9), fill: GREY });
  return label(words, { x: length / 2, y }, style);
}

function marksAlong(length: number): Shape[] {
  const from = Math.min(MARK_INSET, length / 4);
  return [from, length - from].flatMap((x) => alignmentMark({ x, y: 0 }));
}

const flap: Edge = (length, neighbour) => [
  rect(
    { x: 0.1, y: UNDERLAP, width: length - 0.2, height: FLAP - UNDERLAP - 0.1 },
    { stroke: GREY, strokeWidth: 0.15, dash: [0.1, 0.8] },
  ),
  edgeLabel(`Glue ${neighbour} over this strip`, length, (FLAP + UNDERLAP) / 2),
  ...marksAlong(length),
];

/** Drawn with the art below the x axis. The line lies just outside the art, so that the cut takes it away. */
const offcut: Edge = (length, neighbour) => {
  const y = -CUT_LINE.strokeWidth / 2;
  return [
    line(
      [
        { x: 0, y },
        { x: length, y },
      ],
      { ...CUT_LINE, sharp: true },
    ),
    edgeLabel(`Cut off this strip, then glue onto ${neighbour}`, length, -OFFCUT / 2 - 0.35),
    ...marksAlong(length),
  ];
};

export function drawTile(
  tile: Tile,
  nameAt: (column: number, row: number) => string | undefined,
  alt: string,
): Drawing {
  const { box, column, row } = tile;
  const [left, above] = [nameAt(column - 1, row), nameAt(column, row - 1)];
  const [right, below] = [nameAt(column + 1, row), nameAt(column, row + 1)];
  const clip = { ...box, width: box.width + (right ? UNDERLAP : 0), height: box.height + (below ? UNDERLAP : 0) };
  const shapes = [
    placed([group(tile.shapes, { clip })], { x: -box.x, y: -box.y }),
    ...(above ? offcut(box.width, above) : []),
    ...(left ? [placed(offcut(box.height, left), { y: box.height, rotate: -90 })] : []),
    ...(below ? [placed(flap(box.width, below), { y: box.height })] : []),
    ...(right ? [placed(flap(box.height, right), { x: box.width, y: box.height, rotate: -90 })] : []),
  ];
  const [x, y] = [left ? OFFCUT : 0, above ? OFFCUT : 0];
  return {
    width: x + box.width + (right ? FLAP : 0),
    height: y + box.height + (below ? FLAP : 0),
    shapes: [placed(shapes, { x, y })],
    alt: `Tile ${tile.name} of: ${alt}`,
  };
}
