/** The rules' diagrams. What they show of moves and captures is what the engine does. */
import { circle, placed, rect } from '../../../drawing/draw.ts';
import { inset } from '../../../drawing/geometry.ts';
import { GREY, WHITE } from '../../../drawing/palette.ts';
import { seatName } from '../../../drawing/seats.ts';
import type { Drawing, Point, Shape } from '../../../drawing/shapes.ts';
import { label } from '../../../drawing/text.ts';
import { homes, opposite, SIDE, type Square, squareName } from '../board.ts';
import type { Rules } from '../options.ts';
import { engine, legStart, makeMove, reach, SIZES, type Size, type State, target } from '../rules.ts';
import { LAPIS, OCHRE, UMBER } from './colours.ts';
import { arrow, cross, RIM, smallBoard, standingPyramids } from './diagram-board.ts';
import { boxOf, chequers, middleOf } from './field.ts';
import { movesPicture, runsHome, sizeName, spanOf } from './key.ts';
import { SMALLEST } from './lettering.ts';
import { pyramidMarker } from './marker.ts';

const WIDTH = 88;
const LINE = 4;

/** A bold line, and a plain one under it. */
function caption(heading: string, words: string, { x, y }: Point, anchor: 'start' | 'middle' = 'middle'): Shape[] {
  return [
    label(heading, { x, y }, { size: SMALLEST, face: 'bold', fill: LAPIS, anchor }),
    label(words, { x, y: y + LINE }, { size: SMALLEST, anchor }),
  ];
}

export function setup(rules: Rules): Drawing {
  const cell = 4.8;
  const side = SIDE * cell + RIM + 1;
  const corners = homes(rules);
  const board = [...smallBoard(rules, cell), ...standingPyramids(engine(rules).start(), cell)];
  const players = corners.flatMap((home, seat) => {
    const y = side / 2 + (seat - (corners.length - 1) / 2) * (corners.length > 2 ? 11 : 14);
    return [
      pyramidMarker(seat, 'large', { x: side + 2, y: y - 4, width: 8, height: 8 }),
      ...caption(
        seatName(seat, []),
        `home ${squareName(home)}, target ${squareName(opposite(home))}`,
        { x: side + 11.5, y: y - LINE / 2 },
        'start',
      ),
    ];
  });
  const places = corners.map((home, seat) => `Player ${seat + 1}'s large pyramid starts on ${squareName(home)}.`);
  return { width: WIDTH, height: side, shapes: [placed(board, { x: RIM, y: 1 }), ...players], alt: places.join(' ') };
}

/** The squares of one of the shortest runs, for a pyramid that nobody hinders. */
function shortestRun(size: Size, from: Square, to: Square): Square[] {
  const runs = new Map([[from, [from]]]);
  // A Map's iterator also visits what is added on the way, which makes this a breadth-first search.
  for (const [square, run] of runs) {
    for (const next of reach(size, square).reverse()) if (!runs.has(next)) runs.set(next, [...run, next]);
  }
  return runs.get(to) ?? [];
}

export function legs(rules: Rules): Drawing {
  const cell = 3.2;
  const side = SIDE * cell;
  const [home = 0] = homes(rules);
  const shapes = SIZES.map((size, leg) => {
    const run = shortestRun(size, legStart(home, size), target(home, size)).map((square) => middleOf(square, cell));
    const steps = run
      .slice(1)
      .map((to, step) => arrow(run[step] as Point, to, { colour: LAPIS, width: 0.45, short: [step ? 0.4 : 1.4, 0] }));
    const picture = [
      ...chequers(cell),
      rect({ x: 0, y: 0, width: side, height: side }, { stroke: UMBER, strokeWidth: 0.2 }),
      ...steps,
      pyramidMarker(0, size, inset(boxOf(legStart(home, size), cell), -1.5)),
      ...caption(`${leg + 1}. ${sizeName(size)}`, runsHome(size) ? 'back home' : 'to the target', {
        x: side / 2,
        y: side + 3.3,
      }),
    ];
    return placed(picture, { x: 1.5 + (leg * (WIDTH - 3 - side)) / 2, y: 1.2 });
  });
  const runs = SIZES.map(
    (size) => `the ${size} pyramid runs from ${squareName(legStart(home, size))} to ${squareName(target(home, size))}`,
  );
  return { width: WIDTH, height: side + 10.6, shapes, alt: `For player 1, ${runs.join(', then ')}.` };
}

export function moves(): Drawing {
  const cell = 4.2;
  const tallest = spanOf('large') * cell;
  const gap = (WIDTH - 4 - SIZES.reduce((sum, size) => sum + spanOf(size) * cell, 0)) / 2;
  let x = 2;
  const shapes = SIZES.flatMap((size) => {
    const middle = x + (spanOf(size) * cell) / 2;
    x += spanOf(size) * cell + gap;
    return [
      placed([movesPicture(size, cell)], { x: middle, y: tallest / 2 + 0.2 }),
      label(sizeName(size), { x: middle, y: tallest + 3.2 }, { size: SMALLEST, face: 'bold', fill: LAPIS }),
    ];
  });
  return {
    width: WIDTH,
    height: tallest + 5.4,
    shapes,
    alt: 'Dots mark the squares that each size of pyramid can reach in one move.',
  };
}

/** Player 1's large pyramid tries b1 to e1, with rivals on these squares. */
const [FROM, TO] = [1, 4];
const TRIES = [
  { heading: 'Land on one', rivals: [4] },
  { heading: 'Jump one', rivals: [3] },
  { heading: 'Jump two', rivals: [2, 3] },
];

export function capture({ players }: Rules): Drawing {
  const cell = 6.8;
  const tries = TRIES.filter(({ rivals }) => rivals.length < players);
  const strip = { ...boxOf(FROM, cell), width: (TO - FROM + 1) * cell };
  const gap = (WIDTH - 0.4 - tries.length * strip.width) / (tries.length === TRIES.length ? 2 : 3);
  const outcomes = tries.map(({ heading, rivals }) => {
    const referee = engine({ players: rivals.length + 1, seating: 'opposite' });
    const before: State = {
      ...referee.start(),
      pyramids: [FROM, ...rivals].map((square) => ({ size: 'large', square })),
    };
    const barred = referee.judge(before, makeMove(FROM, TO)) !== null;
    const after = referee.copy(before);
    if (!barred) referee.play(after, makeMove(FROM, TO));
    const taken = rivals.filter((square, index) => after.pyramids[index + 1]?.square !== square);
    return { heading, before, barred, taken, result: barred ? 'not allowed' : 'it is captured' };
  });
  const shapes = outcomes.map(({ heading, before, barred, taken, result }, index) => {
    const [from, to] = [FROM, TO].map((square) => ({ x: middleOf(square, cell).x, y: strip.y - 0.4 })) as [
      Point,
      Point,
    ];
    const picture = [
      ...chequers(cell, [1, 2, 3, 4]),
      rect(strip, { stroke: UMBER, strokeWidth: 0.2 }),
      ...standingPyramids(before, cell),
      arrow(from, to, {
        colour: barred ? GREY : LAPIS,
        width: 0.55,
        short: [0, 0],
        bow: 3.2,
        ...(barred && { dash: [0.8, 1.1] }),
      }),
      ...(barred ? noEntry({ x: (from.x + to.x) / 2, y: from.y - 3.1 }) : []),
      ...taken.flatMap((square) => cross({ x: middleOf(square, cell).x + 2.4, y: strip.y + 2.2 }, 1.4)),
      ...caption(heading, result, { x: strip.x + strip.width / 2, y: strip.y + cell + 3 }),
    ];
    const x = 0.2 + (tries.length === TRIES.length ? 0 : gap) + index * (strip.width + gap);
    return placed(picture, { x: x - strip.x, y: 5.8 - strip.y });
  });
  return {
    width: WIDTH,
    height: cell + 15,
    shapes,
    alt: outcomes.map(({ heading, result }) => `${heading}: ${result}.`).join(' '),
  };
}

function noEntry({ x, y }: Point): Shape[] {
  return [
    circle({ x, y }, 2, { fill: OCHRE, saver: 'solid' }),
    rect({ x: x - 1.3, y: y - 0.35, width: 2.6, height: 0.7 }, { fill: WHITE, saver: 'solid' }),
  ];
}
