/** The diagram of captures: each move is put to the engine, and drawn as it turns out. */

import { circle, placed, rect } from '../../../drawing/draw.ts';
import { GREY, WHITE } from '../../../drawing/palette.ts';
import type { Drawing, Point, Shape } from '../../../drawing/shapes.ts';
import type { Say } from '../../../text/say.ts';
import { LAPIS, OCHRE, UMBER } from '../art/colours.ts';
import { boxOf, chequers, middleOf } from '../art/field.ts';
import { fileOf, homes, type Square } from '../engine/board.ts';
import { engine, makeMove, type State } from '../engine/rules.ts';
import type { RuleOptions } from '../options.ts';
import { arrow, caption, cross, homeSquare, standingPyramids, WIDTH } from './small-board.ts';

/** Squares are counted along the top rank from player 2's home: the mover leaves the fourth for the first. */
const STRIP = [0, 1, 2, 3, 4];
const [FROM, TO] = [4, 1];
const TRIES = [
  { kind: 'land', places: [1] },
  { kind: 'jump', places: [3] },
  { kind: 'jump-two', places: [3, 2] },
] as const;
const ABOVE = 5.4;

function noEntry({ x, y }: Point): Shape[] {
  return [
    circle({ x, y }, 2, { fill: OCHRE, saver: 'solid' }),
    rect({ x: x - 1.3, y: y - 0.35, width: 2.6, height: 0.7 }, { fill: WHITE, saver: 'solid' }),
  ];
}

/** The strip, with its top left corner on the origin. */
function tried(rules: RuleOptions, { kind, places }: (typeof TRIES)[number], pitch: number, say: Say): Drawing {
  const cell = Math.min(7, (pitch - 2.4) / STRIP.length);
  const game = engine(rules);
  const home = homes(rules)[1] as Square;
  const way = fileOf(home) === 0 ? -1 : 1;
  const along = (place: number): Square => home - way * place;
  const rivals = places.map(along);
  const shown = [along(FROM), ...rivals].map((square) => ({ size: 'large' as const, square }));
  const start = game.start();
  const before: State = { ...start, pyramids: [...shown, ...start.pyramids.slice(shown.length)] };
  const move = makeMove(along(FROM), along(TO));
  const barred = game.judge(before, move) !== null;
  const after = game.copy(before);
  if (!barred) game.play(after, move);
  const at = (square: Square, y: number): Point => ({ x: middleOf(square, cell).x, y });
  const returns = rivals.flatMap((square, index) => {
    const back = after.pyramids[index + 1]?.square ?? square;
    if (back === square) return [];
    const look = { colour: OCHRE, width: 0.45, short: [0, -0.6], bow: -1.7 * way, dash: [0.6, 0.9] } as const;
    return [
      homeSquare(index + 1, boxOf(back, cell), true),
      cross({ x: at(square, 0).x + cell * 0.29, y: cell * 0.26 }, cell * 0.2, OCHRE),
      [arrow(at(square, cell + 0.6), at(back, cell + 0.6), look)],
    ].flat();
  });
  const strip = { ...boxOf(Math.min(home, along(FROM)), cell), width: STRIP.length * cell };
  const heading = say(`walk-like-an-egyptian.diagram.${kind}`);
  const words = caption(
    heading,
    say('walk-like-an-egyptian.diagram.result', { barred }),
    at(along(2), cell + 5),
    pitch - 1,
  );
  const flight = { width: 0.55, short: [0, 0], bow: 2.8 * way } as const;
  const shapes = [
    ...chequers(cell, STRIP.map(along)),
    rect(strip, { stroke: UMBER, strokeWidth: 0.2 }),
    ...standingPyramids({ ...before, pyramids: shown }, cell),
    arrow(
      at(along(FROM), -0.4),
      at(along(TO), -0.4),
      barred ? { ...flight, colour: GREY } : { ...flight, colour: LAPIS },
    ),
    ...(barred ? noEntry({ x: at(along(3), 0).x + (way * cell) / 2, y: -3.1 }) : returns),
    ...words.shapes,
  ];
  return {
    width: strip.width,
    height: cell + 3.2 + words.height,
    shapes: [placed(shapes, { x: -strip.x })],
    alt: say('walk-like-an-egyptian.diagram.capture-alt', { move: heading, barred }),
  };
}

export function capture(rules: RuleOptions, _names: readonly string[], say: Say): Drawing {
  const tries = TRIES.filter(({ places }) => places.length < rules.players);
  const pitch = WIDTH / tries.length;
  const strips = tries.map((each) => tried(rules, each, pitch, say));
  return {
    width: WIDTH,
    height: ABOVE + Math.max(...strips.map(({ height }) => height)),
    shapes: strips.map(({ shapes, width }, index) =>
      placed(shapes, { x: (index + 0.5) * pitch - width / 2, y: ABOVE }),
    ),
    alt: strips.map(({ alt }) => alt).join(' '),
  };
}
