/** Tokens: squares, discs, hexagons and standees. */
import { circle, d, placed, polygon, rect } from '../drawing/draw.ts';
import { hexagon, inset } from '../drawing/geometry.ts';
import { readable, WHITE } from '../drawing/palette.ts';
import type { Box, Paint, Point, Shape, Size } from '../drawing/shapes.ts';
import { GLUE } from '../print/part.ts';
import { message } from '../text/message.ts';
import type { Say } from '../text/say.ts';
import {
  type Component,
  type ComponentItem,
  copiesIn,
  everyCopy,
  type Misfit,
  type Showing,
  unheard,
} from './component.ts';
import { type CutPiece, type Cutter, EDGE, rectangles, roomUnderNote, samplesOf } from './cutting.ts';
import { groundOf, smallFaces } from './faces.ts';
import type { KeysOf } from './formats.ts';
import { type StandeeSize, standee } from './standees.ts';
import { backsFor, looseBlocks, wholeSheets } from './two-sided.ts';

type TokenSet = ComponentItem<KeysOf<'tokens'>>;

/** Colour stops short of the cut, so that a wandering blade leaves none of a neighbour's. */
const RIM = 0.7;

/** One face of a token of some shape. */
interface TokenShape {
  cutter: Cutter;
  /** Its outline, drawn `by` inside the cut. */
  ground(by: number, paint: Paint): Shape;
  /** Where its words and picture go. */
  clear: Box;
  /** Where a photograph goes that has the face to itself. */
  photo: Box & { radius: number };
}

function middleOf({ width, height }: Size, across: number, down: number): Box {
  return { x: (width - across) / 2, y: (height - down) / 2, width: across, height: down };
}

function oblong(size: Size): TokenShape {
  const box = { x: 0, y: 0, ...size };
  const radius = size.width / 10;
  return {
    cutter: rectangles(size),
    ground: (by, paint) => rect(inset(box, by), { ...paint, radius: Math.max(0.3, radius + RIM - by) }),
    clear: inset(box, RIM + size.width * 0.07),
    photo: { ...inset(box, RIM), radius },
  };
}

function disc(side: number): TokenShape {
  const size = { width: side, height: side };
  const radius = side / 2;
  const outline = ({ x, y }: Point): string =>
    d`M${x} ${y + radius}a${radius} ${radius} 0 1 0 ${side} 0a${radius} ${radius} 0 1 0 ${-side} 0Z`;
  return {
    cutter: { ...size, gap: 1.5, stagger: 0, outline },
    ground: (by, paint) => circle({ x: radius, y: radius }, radius - by, paint),
    clear: middleOf(size, (side - 2 * RIM) * 0.72, (side - 2 * RIM) * 0.66),
    photo: { ...middleOf(size, side - 2 * RIM, side - 2 * RIM), radius: radius - RIM },
  };
}

/** Hexagons that touch at their corners, with a triangle between each three, have all their edges on straight lines. */
function hex(side: number): TokenShape {
  const size = { width: (2 * side) / Math.sqrt(3), height: side };
  const centre = { x: size.width / 2, y: side / 2 };
  const outline = ({ x, y }: Point): string => polygon(hexagon({ x: x + centre.x, y: y + centre.y }, side, 0), {}).d;
  const across = side - 2 * RIM;
  return {
    cutter: { ...size, gap: 0, stagger: size.width / 2, outline },
    ground: (by, paint) => polygon(hexagon(centre, side - 2 * by, 0), paint),
    clear: middleOf(size, across * 0.76, across * 0.68),
    photo: { ...middleOf(size, across - 1, across - 1), radius: (across - 1) / 2 },
  };
}

const standeeSizeOf = (width: number): StandeeSize => ({ width, depth: width * 0.6, height: width * 1.5 });

function shapeOf({ size, shape }: TokenSet['keys']): TokenShape {
  if (shape === 'round') return disc(size);
  if (shape === 'hex') return hex(size);
  return oblong({ width: size, height: shape === 'standee' ? standeeSizeOf(size).height : size });
}

/** Each row's front and any back. Both are in the row's colour, as a coin is gold on both sides. */
function sidesOf({ keys, rows, accent }: TokenSet, misfit: Misfit): Omit<CutPiece, 'alt'>[] {
  const { ground, clear, photo } = shapeOf(keys);
  const sides = rows.flatMap((each, row) => {
    const both: [Showing | undefined, 'text' | 'back'][] = [
      [each, 'text'],
      [each.back, 'back'],
    ];
    return both.flatMap(([showing, column]) =>
      showing ? { ...showing, ...groundOf(showing, each.colour, accent), sign: each.sign, row, column } : [],
    );
  });
  const contents = smallFaces(sides, clear, (side) => misfit(sides[side]?.row, sides[side]?.column ?? 'text'));
  const drawn = sides.map(({ text, picture, sign, fill, row, column }, side) => {
    const isPhoto = picture?.isPhoto && text.length === 0 && sign === undefined;
    const edge = readable(rows[row]?.colour ?? accent);
    const shapes = [
      ground(RIM, { fill: rows[row]?.colour ?? fill, stroke: edge, strokeWidth: 0.35, saver: 'drop' }),
      ...(isPhoto
        ? picture.draw(photo, 'cover', photo.radius)
        : [
            ground(RIM + 0.9, { fill, stroke: fill === WHITE ? edge : WHITE, strokeWidth: 0.25, saver: 'drop' }),
            ...(contents[side] ?? []),
          ]),
    ];
    return { row, column, shapes };
  });
  const backs = new Map(drawn.filter(({ column }) => column === 'back').map((side) => [side.row, side]));
  return drawn.filter(({ column }) => column === 'text').map((front) => ({ front, back: backs.get(front.row) }));
}

/** One for each row. A standee has its back on its own strip. */
function tokensOf(set: TokenSet, say: Say): { each: CutPiece[]; cutter: Cutter } {
  const flat = sidesOf(set, unheard).map((sides, row) => ({ ...sides, alt: set.rows[row]?.alt || set.name }));
  if (set.keys.shape !== 'standee') return { each: flat, cutter: shapeOf(set.keys).cutter };
  const size = standeeSizeOf(set.keys.size);
  const each = flat.map(({ front, back = front, alt }) => {
    const { shapes } = standee(size, front.shapes, back.shapes, alt, say);
    return { front: { shapes: [placed(shapes, { x: -EDGE, y: -EDGE })] }, alt };
  });
  return { each, cutter: rectangles({ width: size.width, height: 2 * (size.depth + size.height) }) };
}

export const tokens: Component<KeysOf<'tokens'>> = {
  check(set, misfit) {
    sidesOf(set, misfit);
  },
  gives: ({ name, rows }) => message('components.gives.tokens', { name, count: copiesIn(rows) }),
  needs: ({ keys, rows }, options) => (keys.shape === 'standee' || backsFor(rows, options) === 'fold' ? [GLUE] : []),
  draw(set, options, context) {
    const { say } = context;
    const { each, cutter } = tokensOf(set, say);
    const all = everyCopy(set.rows, each);
    const samples = samplesOf(each, cutter);
    if (backsFor(all, options) === 'duplex')
      return { ...wholeSheets(all, cutter, set.name, options, context), samples };
    const note = say(set.keys.shape === 'standee' ? 'components.note.standees' : 'components.note.tokens', {
      name: set.name,
    });
    return {
      kind: 'pieces',
      pieces: looseBlocks(all, cutter, roomUnderNote(context), options, say),
      note,
      trueSize: true,
      samples,
    };
  },
  loose(set, options, { say }, room) {
    const { each, cutter } = tokensOf(set, say);
    return looseBlocks(everyCopy(set.rows, each), cutter, room, options, say);
  },
};
