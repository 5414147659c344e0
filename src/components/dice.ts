/** Dice: a face with its pips, a die to fold up, and a spinner to stand in for any other. A page's own have any faces. */

import { circle, line, placed, polygon, rect } from '../drawing/draw.ts';
import { between, centreOf, inset, squareAround } from '../drawing/geometry.ts';
import { GREY, WHITE } from '../drawing/palette.ts';
import type { Box, Colour, Drawing, Point, Shape } from '../drawing/shapes.ts';
import { label } from '../drawing/text.ts';
import { pt } from '../drawing/units.ts';
import { CUT_LINE, FOLD_LINE, GLUE } from '../print/part.ts';
import { message } from '../text/message.ts';
import type { Say } from '../text/say.ts';
import {
  type Component,
  type ComponentItem,
  copiesIn,
  everyCopy,
  hasNoMisfit,
  type Misfit,
  unheard,
} from './component.ts';
import { EDGE, glueLabel, rectangles, samplesOf } from './cutting.ts';
import { groundOf, smallFaces } from './faces.ts';
import type { KeysOf } from './formats.ts';

/** Each face's pips, as places on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 3, 6, 2, 5, 8]];

/** The pips of a face `side` across. `spread` is from one column of them to the next, in sides. */
export function pipsOf(roll: number, { x, y }: Point, side: number, fill: Colour, spread = 0.25): Shape[] {
  const [across, down] = [side * spread, side * 0.27];
  return (PIPS[roll - 1] ?? []).map((place) =>
    circle({ x: x + ((place % 3) - 1) * across, y: y + (Math.floor(place / 3) - 1) * down }, side * 0.09, {
      fill,
      saver: 'solid',
    }),
  );
}

export function blankFace(centre: Point, side: number, stroke: Colour): Shape {
  return rect(squareAround(centre, side), { fill: WHITE, stroke, strokeWidth: 0.3, radius: side / 5 });
}

const SIDE = 20;
const TAB = 5.5;

/** Each roll's column and row. Faces two apart in the row, or at the ends of the upright, end up opposite. */
const FACES: readonly (readonly [roll: number, column: number, row: number])[] = [
  [3, 0, 1],
  [1, 1, 1],
  [4, 2, 1],
  [6, 3, 1],
  [2, 1, 0],
  [5, 1, 2],
];

/** The corners of the cross, clockwise, each with whether the edge that leaves it has a tab. */
const OUTLINE: readonly (readonly [column: number, row: number, tab: boolean])[] = [
  [0, 1, false],
  [1, 1, true],
  [1, 0, true],
  [2, 0, true],
  [2, 1, false],
  [4, 1, true],
  [4, 2, false],
  [2, 2, true],
  [2, 3, true],
  [1, 3, true],
  [1, 2, false],
  [0, 2, false],
];

const corner = (column: number, row: number): Point => ({ x: column * SIDE, y: row * SIDE });

/** A face's colour, and what it shows. */
type FaceArt = (roll: number, centre: Point, side: number) => { fill: Colour | undefined; pips: Shape[] };

/** A cross of six faces, with a glue tab for each of the seven edges that must be joined. */
export function dieNet(faceArt: FaceArt, alt: string, say: Say): Drawing {
  const cut: Point[] = [];
  const marks: Shape[] = [
    line([corner(2, 1), corner(1, 1), corner(1, 2), corner(2, 2), corner(2, 1)], FOLD_LINE),
    line([corner(3, 1), corner(3, 2)], FOLD_LINE),
  ];
  OUTLINE.forEach(([column, row, tab], index) => {
    const from = corner(column, row);
    const next = OUTLINE[index + 1];
    cut.push(from);
    if (!tab || !next) return;
    const to = corner(next[0], next[1]);
    const outside = (along: number, out: number): Point => {
      const { x, y } = between(from, to, along / SIDE);
      return { x: x + ((to.y - from.y) * out) / SIDE, y: y - ((to.x - from.x) * out) / SIDE };
    };
    cut.push(outside(TAB, TAB), outside(SIDE - TAB, TAB));
    const word = glueLabel({ x: 0, y: -0.2 }, SIDE - TAB - 2, say);
    const rotate = 90 * Math.sign(to.y - from.y);
    marks.push(line([from, to], FOLD_LINE), placed([word], { ...outside(SIDE / 2, TAB / 2), rotate }));
  });

  const faces = FACES.flatMap(([roll, column, row]) => {
    const face = { ...corner(column, row), width: SIDE, height: SIDE };
    const { fill, pips } = faceArt(roll, centreOf(face), SIDE);
    return [rect(inset(face, 1), { fill, radius: 3, saver: 'drop' }), ...pips];
  });
  return {
    width: 4 * SIDE + TAB + 2 * EDGE,
    height: 3 * SIDE + 2 * TAB + 2 * EDGE,
    shapes: [placed([...faces, ...marks, polygon(cut, CUT_LINE)], { x: EDGE, y: TAB + EDGE })],
    alt,
  };
}

/** With few sides, a spinner has each on several edges. */
const edgesFor = (sides: number): number => sides * Math.ceil(5 / sides);

/** Where a side of a spinner is drawn, with the spinner's centre on the origin and that side's edge at the bottom. */
export function wedgeBox(sides: number, radius: number): Box {
  const half = Math.PI / edgesFor(sides);
  const foot = radius * Math.cos(half) - 1.2;
  const height = Math.min(foot * 0.5, radius * Math.sin(half) * 1.7);
  const width = 2 * (foot - height) * Math.tan(half) - 0.6;
  return { x: -width / 2, y: foot - height, width, height };
}

/** A side's colour, and what it shows in its wedge's box. */
interface Wedge {
  fill: Colour | undefined;
  shapes: readonly Shape[];
}

/** A top that spins on a pencil point and falls on one edge. `wedgeAt` is asked about each edge, from 0. */
export function spinner(
  sides: number,
  radius: number,
  wedgeAt: (edge: number, edges: number) => Wedge,
  alt: string,
): Drawing {
  const edges = edgesFor(sides);
  const [centre, half] = [{ x: 0, y: 0 }, Math.PI / edges];
  const at = (angle: number): Point => ({ x: -radius * Math.sin(angle), y: radius * Math.cos(angle) });
  const wedges = Array.from({ length: edges }, (_, edge) => {
    const { fill, shapes } = wedgeAt(edge, edges);
    const ground = polygon([centre, at(-half), at(half)], { fill, stroke: GREY, strokeWidth: 0.2 });
    return placed([ground, ...shapes], { rotate: (360 * edge) / edges });
  });
  const rim = Array.from({ length: edges }, (_, edge) => at((2 * edge + 1) * half));
  const reach = radius + EDGE;
  const shapes = [...wedges, circle(centre, 2.2, { ...CUT_LINE, fill: WHITE }), polygon(rim, CUT_LINE)];
  return { width: 2 * reach, height: 2 * reach, shapes: [placed(shapes, { x: reach, y: reach })], alt };
}

/** The colours in turn round a spinner, with no two neighbours alike. */
export function colourAt(edge: number, edges: number, colours: readonly Colour[]): Colour | undefined {
  return colours[(edge === edges - 1 && edges % colours.length === 1 ? 1 : edge) % colours.length];
}

/** A spinner that stands in for a die. `scale` makes it smaller, for a sheet with little room. */
export function numberSpinner(sides: number, colours: readonly Colour[], say: Say, scale = 1): Drawing {
  const radius = Math.max(26, edgesFor(sides) * 1.9) * scale;
  const wedgeAt = (edge: number, edges: number): Wedge => {
    const centre = { x: 0, y: radius * Math.cos(Math.PI / edges) - 5 * scale };
    const style = { size: pt(edges > 12 ? 16 : 20) * scale, face: 'bold' } as const;
    return { fill: colourAt(edge, edges, colours), shapes: [label(String((edge % sides) + 1), centre, style)] };
  };
  return spinner(sides, radius, wedgeAt, say('components.spinner-alt', { sides }));
}

const SPINDLE = message('components.spindle');

type Die = ComponentItem<KeysOf<'dice'>>;

const CUBE = 6;
/** Where a cube's face has its words and picture, with its centre on the origin. */
const CUBE_FACE = squareAround({ x: 0, y: 0 }, SIDE - 4.4);

const isCube = ({ rows }: Die): boolean => copiesIn(rows) === CUBE;

/** A face for each row. */
function facesIn({ rows, accent }: Die, box: Box, misfit: Misfit): Wedge[] {
  const faces = rows.map((row) => ({ ...row, ...groundOf(row, row.colour, accent) }));
  return smallFaces(faces, box, (row) => misfit(row, 'text')).map((shapes, row) => ({
    fill: faces[row]?.fill,
    shapes,
  }));
}

/** The smallest spinner that holds its words, or else the largest that still spins. */
function radiusFor(die: Die): number {
  const sides = copiesIn(die.rows);
  const least = Math.max(30, edgesFor(sides) * 2.2);
  const radii = [least, Math.max(least, 38), Math.max(least, 46)];
  const holds = (radius: number): boolean => hasNoMisfit((misfit) => facesIn(die, wedgeBox(sides, radius), misfit));
  return radii.find(holds) ?? Math.max(...radii);
}

const faceBoxOf = (die: Die): Box => (isCube(die) ? CUBE_FACE : wedgeBox(copiesIn(die.rows), radiusFor(die)));

/** As many as the page asks for. */
function diceOf(die: Die, say: Say): Drawing[] {
  const faces = everyCopy(die.rows, facesIn(die, faceBoxOf(die), unheard));
  const alt = say('components.own-die-alt', {
    cube: isCube(die),
    faces: say.list(
      die.rows.map((row) => row.alt),
      'and',
    ),
  });
  const wedgeAt = (edge: number): Wedge => faces[edge % faces.length] as Wedge;
  const cubeFace: FaceArt = (roll, centre) => {
    const { fill, shapes } = faces[roll - 1] as Wedge;
    return { fill, pips: [placed(shapes, centre)] };
  };
  const drawing = isCube(die) ? dieNet(cubeFace, alt, say) : spinner(faces.length, radiusFor(die), wedgeAt, alt);
  return new Array<Drawing>(die.keys.copies).fill(drawing);
}

export const dice: Component<KeysOf<'dice'>> = {
  check(die, misfit) {
    facesIn(die, faceBoxOf(die), misfit);
  },
  gives: (die) => message('components.gives.dice', { name: die.name, count: die.keys.copies, cube: isCube(die) }),
  needs: (die) => (isCube(die) ? [GLUE] : [GLUE, SPINDLE]),
  draw(die, _options, { say }) {
    const box = { x: 0, y: 0, width: SIDE, height: SIDE };
    const faces = facesIn(die, CUBE_FACE, unheard).map(({ fill, shapes }, row) => ({
      front: { shapes: [rect(inset(box, 1), { fill, radius: 3, saver: 'drop' }), placed(shapes, centreOf(box))] },
      alt: die.rows[row]?.alt ?? '',
    }));
    const note = say(isCube(die) ? 'components.note.die' : 'components.note.spinner', { name: die.name });
    return { kind: 'pieces', pieces: diceOf(die, say), note, samples: samplesOf(faces, rectangles(box)) };
  },
  loose: (die, _options, { say }) => diceOf(die, say),
};
