/** What tells people how to join a tiled board: the strips and marks round each tile, and the map of them all. */

import { circle, d, group, line, path, placed, rect } from '../drawing/draw.ts';
import { boxAround, centreOf, inset } from '../drawing/geometry.ts';
import { textWidth } from '../drawing/measure.ts';
import { BLACK, WHITE } from '../drawing/palette.ts';
import type { Box, Drawing, Point, Shape, Size } from '../drawing/shapes.ts';
import { fitted, label, text } from '../drawing/text.ts';
import { pt } from '../drawing/units.ts';
import { paragraph } from '../layout/paragraph.ts';
import type { Say } from '../text/say.ts';
import { CUT_LINE } from './part.ts';
import { FLAP, OFFCUT, type Tile, type Tiled, UNDERLAP } from './tiling.ts';

const columnsOf = ({ x }: Tiled): number => x.length - 1;
const rowsOf = ({ y }: Tiled): number => y.length - 1;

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
type Edge = (length: number, neighbour: string, say: Say) => Shape[];

function edgeLabel(words: string, length: number, y: number): Shape {
  const style = fitted(words, Math.max(length - 4 * MARK_INSET, length / 2), { size: pt(9) });
  return label(words, { x: length / 2, y }, style);
}

function marksAlong(length: number): Shape[] {
  const from = Math.min(MARK_INSET, length / 4);
  return [from, length - from].flatMap((x) => alignmentMark({ x, y: 0 }));
}

const flap: Edge = (length, neighbour, say) => [
  rect(
    { x: 0.1, y: UNDERLAP, width: length - 0.2, height: FLAP - UNDERLAP - 0.1 },
    { stroke: BLACK, strokeWidth: 0.15, dash: [0.1, 0.8] },
  ),
  edgeLabel(say('print.tile.glue-over', { tile: neighbour }), length, (FLAP + UNDERLAP) / 2),
  ...marksAlong(length),
];

/** Drawn with the art below the x axis. The line lies just outside the art, so that the cut takes it away. */
const offcut: Edge = (length, neighbour, say) => {
  const y = -CUT_LINE.strokeWidth / 2;
  return [
    line(
      [
        { x: 0, y },
        { x: length, y },
      ],
      { ...CUT_LINE, sharp: true },
    ),
    edgeLabel(say('print.tile.cut-off', { tile: neighbour }), length, -OFFCUT / 2 - 0.35),
    ...marksAlong(length),
  ];
};

type Side = 'left' | 'above' | 'right' | 'below';
/** The sides that face the rest of the board, each with the name of the tile there, unless that is blank. */
type Neighbours = Partial<Record<Side, string>>;

/** Paper tiles overlap, so the art runs on under a neighbour. */
function glued({ box, shapes }: Tile, { left, above, right, below }: Neighbours, say: Say): Shape[] {
  const clip = { ...box, width: box.width + (right ? UNDERLAP : 0), height: box.height + (below ? UNDERLAP : 0) };
  return [
    placed([group(shapes, { clip })], { x: -box.x, y: -box.y }),
    ...(above ? offcut(box.width, above, say) : []),
    ...(left ? [placed(offcut(box.height, left, say), { y: box.height, rotate: -90 })] : []),
    ...(below ? [placed(flap(box.width, below, say), { y: box.height })] : []),
    ...(right ? [placed(flap(box.height, right, say), { x: box.width, y: box.height, rotate: -90 })] : []),
  ];
}

/** Whatever lay under a see-through tile would show, so each is cut out whole, with nothing but its art inside the line. */
function butted({ box, shapes }: Tile, neighbours: Neighbours, say: Say): Shape[] {
  const { width, height } = box;
  // At the board's own edge the sheet may have no room to spare.
  const beyond = (side: Side): number => (side in neighbours ? 0.5 : -0.5) * CUT_LINE.strokeWidth;
  const outline = boxAround([
    { x: -beyond('left'), y: -beyond('above') },
    { x: width + beyond('right'), y: height + beyond('below') },
  ]);
  const advice = (side: Side, length: number, y: number): Shape[] => {
    if (!(side in neighbours)) return [];
    const name = neighbours[side];
    return [edgeLabel(name ? say('print.tile.tape-to', { tile: name }) : say('print.tile.cut-out'), length, y)];
  };
  const off = OFFCUT / 2 + 0.35;
  return [
    placed([group(shapes, { clip: box })], { x: -box.x, y: -box.y }),
    rect(outline, { ...CUT_LINE, sharp: true }),
    ...advice('above', width, -off),
    ...advice('below', width, height + off),
    placed([...advice('left', height, -off), ...advice('right', height, width + off)], { y: height, rotate: -90 }),
  ];
}

/** Each tile as it is printed, with a strip outside each edge that joins another. */
export function drawTiles(board: Tiled, alt: string, say: Say): { tile: Tile; drawing: Drawing }[] {
  const names = new Map(board.tiles.map(({ column, row, name }) => [`${column} ${row}`, name]));
  return board.tiles.map((tile) => {
    const { box, column, row } = tile;
    const steps = { left: [-1, 0], above: [0, -1], right: [1, 0], below: [0, 1] } as const;
    const neighbours: Neighbours = Object.fromEntries(
      Object.entries(steps).flatMap(([side, [across, down]]) => {
        const [x, y] = [column + across, row + down];
        return x >= 0 && y >= 0 && x < columnsOf(board) && y < rowsOf(board) ? [[side, names.get(`${x} ${y}`)]] : [];
      }),
    );
    const strip = (side: Side, depth: number): number => (side in neighbours ? depth : 0);
    const [x, y] = [strip('left', OFFCUT), strip('above', OFFCUT)];
    const drawing = {
      width: x + box.width + strip('right', FLAP),
      height: y + box.height + strip('below', FLAP),
      shapes: [placed((board.seeThrough ? butted : glued)(tile, neighbours, say), { x, y })],
      alt: say('print.tile.alt', { tile: tile.name, board: alt }),
    };
    return { tile, drawing };
  });
}

const SMALLEST_CELL = 1.25;
const SMALLEST_LABEL = pt(5.5);
const CAPTION = 2;

function grid(board: Tiled, area: Box, size: number, current?: Tile): Shape[] {
  const [width, height] = [area.width / columnsOf(board), area.height / rowsOf(board)];
  return board.tiles.flatMap((tile) => {
    const cell = { x: area.x + tile.column * width, y: area.y + tile.row * height, width, height };
    const here = tile === current;
    const largest = { size: Math.min(size, height * 0.8), face: 'bold', fill: here ? WHITE : BLACK } as const;
    const style = fitted(tile.name, width * 0.85, largest);
    return [
      rect(cell, { fill: here ? BLACK : undefined, stroke: BLACK, strokeWidth: 0.2 }),
      ...(style.size < SMALLEST_LABEL ? [] : [label(tile.name, centreOf(cell), style)]),
    ];
  });
}

export function fitsInFoot(board: Tiled, { width, height }: Size): boolean {
  return columnsOf(board) * SMALLEST_CELL <= width && rowsOf(board) * SMALLEST_CELL <= height - CAPTION;
}

/** The map with this tile picked out or, where the map is too large for the foot, the tile's name alone. */
export function footMap(board: Tiled, tile: Tile, space: Size, say: Say): Shape[] {
  if (!fitsInFoot(board, space)) {
    return [
      label(
        tile.name,
        { x: space.width, y: space.height / 2 },
        fitted(tile.name, space.width, { size: pt(20), face: 'bold', anchor: 'end' }),
      ),
    ];
  }
  const area = inset({ x: 0, y: CAPTION, width: space.width, height: space.height - CAPTION }, 0.1);
  const name = say('print.map.name');
  const caption = text(
    name,
    { x: space.width / 2, y: 1.35 },
    fitted(name, space.width, { size: SMALLEST_LABEL, anchor: 'middle' }),
  );
  return [caption, ...grid(board, area, pt(7), tile)];
}

/** The full map within `space`. Unless it `must` fit, there is none where its labels would be too small to read. */
export function assemblyMap(board: Tiled, part: string, space: Size, must: boolean, say: Say): Drawing | undefined {
  const title = say('print.map.title', { part });
  const heading = { size: pt(12), face: 'bold' } as const;
  const [columns, rows] = [columnsOf(board), rowsOf(board)];
  const textColumn = Math.min(space.width, 130);
  const advice = say(board.seeThrough ? 'print.map.taping' : 'print.map.gluing');
  const steps = paragraph(advice, { x: 0, y: 6.5, width: textColumn }, { size: pt(9) });
  const top = 6.5 + steps.height + 2;
  const shape = (board.y.at(-1) ?? 1) / rows / ((board.x.at(-1) ?? 1) / columns);
  const cell = Math.min(26, (space.width - 0.4) / columns, (space.height - top - 0.4) / rows / shape);
  if (!must && (cell < 8 || cell * shape < 5 || textWidth(title, heading) > textColumn)) return undefined;
  const area = { x: 0.2, y: top, width: cell * columns, height: cell * shape * rows };
  return {
    width: Math.max(textColumn, area.width + 0.4),
    height: top + area.height + 0.2,
    shapes: [
      text(title, { x: 0, y: 4.4 }, fitted(title, textColumn, heading)),
      ...steps.shapes,
      ...grid(board, area, pt(14)),
    ],
    alt: say('print.map.alt', { title, columns, rows, advice }),
  };
}
