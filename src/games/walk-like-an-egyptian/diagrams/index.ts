/** The rules' diagrams. What they show of moves is what the engine does. */

import { playerName } from '../../../components/players.ts';
import { placed, rect } from '../../../drawing/draw.ts';
import { inset } from '../../../drawing/geometry.ts';
import type { Drawing, Point } from '../../../drawing/shapes.ts';
import { label } from '../../../drawing/text.ts';
import { namer } from '../../../engine/replay.ts';
import { lettering, SMALLEST } from '../../../layout/fitting.ts';
import { wrap } from '../../../layout/paragraph.ts';
import type { Say } from '../../../text/say.ts';
import type { Diagrams } from '../../game.ts';
import { LAPIS, UMBER } from '../art/colours.ts';
import { boxOf, chequers, middleOf } from '../art/field.ts';
import { pyramidMarker } from '../art/pyramid.ts';
import { homes, opposite, SIDE, type Square, squareName } from '../engine/board.ts';
import { engine, legStart, type PyramidSize, reach, SIZES, type State, target } from '../engine/rules.ts';
import type { Options, RuleOptions } from '../options.ts';
import { movesDiagram, spanOf } from '../parts/key.ts';
import { capture } from './capture.ts';
import { arrow, CAPTION, caption, LINE, position, RIM, smallBoard, standingPyramids, WIDTH } from './small-board.ts';

function setup(rules: RuleOptions, names: readonly string[], say: Say): Drawing {
  const cell = 4.8;
  const side = SIDE * cell + RIM + 1;
  const corners = homes(rules);
  const start = engine(rules).start();
  const board = [...smallBoard(rules, start, cell), ...standingPyramids(start, cell)];
  const x = side + 10.2;
  const plain = { size: SMALLEST, anchor: 'start' } as const;
  const notes = corners.map((home) =>
    wrap(
      say('walk-like-an-egyptian.diagram.corners', { home: squareName(home), far: squareName(opposite(home)) }),
      WIDTH - x,
      plain,
    ),
  );
  const more = (Math.max(...notes.map(({ length }) => length)) - 1) * LINE;
  const pitch = (corners.length > 2 ? 10.8 : 14) + more;
  const height = Math.max(side, corners.length * pitch);
  const players = notes.flatMap((lines, seat) => {
    const y = (height - more) / 2 + (seat - (corners.length - 1) / 2) * pitch;
    return [
      pyramidMarker(seat, 'large', { x: side + 1.4, y: y - 4, width: 8, height: 8 }),
      ...lettering(
        playerName(seat, { names, say }),
        { x, y: y - 5.8, width: WIDTH - x, height: 6.6 },
        { ...CAPTION, anchor: 'start' },
      ),
      ...lines.map((line, row) => label(line, { x, y: y + 2.7 + row * LINE }, plain)),
    ];
  });
  const places = corners.map((home, seat) =>
    say('walk-like-an-egyptian.diagram.setup-alt', { name: namer(names)(seat), home: squareName(home) }),
  );
  return { width: WIDTH, height, shapes: [placed(board, { x: RIM, y: 1 }), ...players], alt: places.join(' ') };
}

/** The squares of one of the shortest runs, for a pyramid that nobody hinders. */
function shortestRun(size: PyramidSize, from: Square, to: Square): Square[] {
  const runs = new Map([[from, [from]]]);
  // A Map's iterator also visits what is added on the way, which makes this a breadth-first search.
  for (const [square, run] of runs) {
    for (const next of reach(size, square).reverse()) if (!runs.has(next)) runs.set(next, [...run, next]);
  }
  return runs.get(to) ?? [];
}

function legs(rules: RuleOptions, names: readonly string[], say: Say): Drawing {
  const cell = 3.2;
  const side = SIDE * cell;
  const [home = 0] = homes(rules);
  const captions = SIZES.map((size, leg) =>
    caption(
      say('walk-like-an-egyptian.diagram.leg', { leg: leg + 1, size }),
      say('walk-like-an-egyptian.diagram.way', { home: target(home, size) === home }),
      { x: side / 2, y: side + 3.3 },
      side + 2,
    ),
  );
  const shapes = SIZES.map((size, leg) => {
    const run = shortestRun(size, legStart(home, size), target(home, size)).map((square) => middleOf(square, cell));
    const steps = run
      .slice(1)
      .map((to, step) => arrow(run[step] as Point, to, { colour: LAPIS, width: 0.45, short: [step ? 0.4 : 1.4, 0] }));
    const diagram = [
      ...chequers(cell),
      rect({ x: 0, y: 0, width: side, height: side }, { stroke: UMBER, strokeWidth: 0.2 }),
      ...steps,
      pyramidMarker(0, size, inset(boxOf(legStart(home, size), cell), -1.5)),
      ...(captions[leg]?.shapes ?? []),
    ];
    return placed(diagram, { x: 1.5 + (leg * (WIDTH - 3 - side)) / 2, y: 1.2 });
  });
  const alt = say('walk-like-an-egyptian.diagram.legs-alt', {
    name: namer(names)(0),
    home: squareName(home),
    far: squareName(opposite(home)),
  });
  return { width: WIDTH, height: side + 2.6 + Math.max(...captions.map(({ height }) => height)), shapes, alt };
}

function moves(_rules: RuleOptions, _names: readonly string[], say: Say): Drawing {
  const cell = 4.2;
  const tallest = spanOf('large') * cell;
  const gap = (WIDTH - 4 - SIZES.reduce((sum, size) => sum + spanOf(size) * cell, 0)) / 2;
  let x = 2;
  const shapes = SIZES.flatMap((size) => {
    const middle = x + (spanOf(size) * cell) / 2;
    x += spanOf(size) * cell + gap;
    return [
      placed([movesDiagram(size, cell)], { x: middle, y: tallest / 2 + 0.2 }),
      label(say('walk-like-an-egyptian.size', { size }), { x: middle, y: tallest + 3.2 }, CAPTION),
    ];
  });
  return {
    width: WIDTH,
    height: tallest + 5.4,
    shapes,
    alt: say('walk-like-an-egyptian.diagram.moves-alt'),
  };
}

export const diagrams: Diagrams<Options, State> = {
  named: { setup: { draw: setup }, legs: { draw: legs }, moves: { draw: moves }, capture: { draw: capture } },
  position,
};
