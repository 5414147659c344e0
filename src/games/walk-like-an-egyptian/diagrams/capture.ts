/** The diagram of captures: each move is put to the engine, and drawn as it turns out. */
import { circle, placed, rect } from '../../../drawing/draw.ts';
import { GREY, WHITE } from '../../../drawing/palette.ts';
import type { Drawing, Point, Shape } from '../../../drawing/shapes.ts';
import { LAPIS, OCHRE, UMBER } from '../art/colours.ts';
import { boxOf, chequers, middleOf } from '../art/field.ts';
import type { Square } from '../engine/board.ts';
import { engine, makeMove, type State } from '../engine/rules.ts';
import type { RuleOptions } from '../options.ts';
import { arrow, caption, cross, homeSquare, standingPyramids, WIDTH } from './small-board.ts';

const STRIP = [59, 60, 61, 62, 63] as const;
const [D8, E8, F8, G8] = STRIP;
const MOVE = makeMove(D8, G8);
const TRIES = [
  { heading: 'Land on a rival', rivals: [G8] },
  { heading: 'Jump a rival', rivals: [E8] },
  { heading: 'Jump two', rivals: [E8, F8] },
];
const ABOVE = 5.4;

function noEntry({ x, y }: Point): Shape[] {
  return [
    circle({ x, y }, 2, { fill: OCHRE, saver: 'solid' }),
    rect({ x: x - 1.3, y: y - 0.35, width: 2.6, height: 0.7 }, { fill: WHITE, saver: 'solid' }),
  ];
}

/** The top rank, up to player 2's home, with its top left corner on the origin. */
function tried(heading: string, rivals: readonly Square[], cell: number): { shape: Shape; words: string } {
  const referee = engine({ players: rivals.length + 1, seating: 'opposite' });
  const before: State = { ...referee.start(), pyramids: [D8, ...rivals].map((square) => ({ size: 'large', square })) };
  const barred = referee.judge(before, MOVE) !== null;
  const after = referee.copy(before);
  if (!barred) referee.play(after, MOVE);
  const at = (square: Square, y: number): Point => ({ x: middleOf(square, cell).x, y });
  const returns = rivals.flatMap((square, index) => {
    const back = after.pyramids[index + 1]?.square ?? square;
    if (back === square) return [];
    const look = { colour: OCHRE, width: 0.45, short: [0, -0.6], bow: -1.7, dash: [0.6, 0.9] } as const;
    return [
      homeSquare(index + 1, boxOf(back, cell), true),
      cross({ x: at(square, 0).x + cell * 0.29, y: cell * 0.26 }, cell * 0.2, OCHRE),
      [arrow(at(square, cell + 0.6), at(back, cell + 0.6), look)],
    ].flat();
  });
  const strip = { ...boxOf(D8, cell), width: STRIP.length * cell };
  const result = barred ? 'not allowed' : 'to send it back';
  const flight = { width: 0.55, short: [0, 0], bow: 2.8 } as const;
  const shapes = [
    ...chequers(cell, STRIP),
    rect(strip, { stroke: UMBER, strokeWidth: 0.2 }),
    ...standingPyramids(before, cell),
    arrow(at(D8, -0.4), at(G8, -0.4), barred ? { ...flight, colour: GREY } : { ...flight, colour: LAPIS }),
    ...(barred ? noEntry({ x: at(E8, 0).x + cell / 2, y: -3.1 }) : returns),
    ...caption(heading, result, at(F8, cell + 5)),
  ];
  return { shape: placed(shapes, { x: -strip.x }), words: `${heading}${barred ? ':' : ''} ${result}.` };
}

export function capture({ players }: RuleOptions): Drawing {
  const tries = TRIES.filter(({ rivals }) => rivals.length < players);
  const pitch = WIDTH / tries.length;
  const cell = Math.min(7, (pitch - 2.4) / STRIP.length);
  const strips = tries.map(({ heading, rivals }) => tried(heading, rivals, cell));
  return {
    width: WIDTH,
    height: ABOVE + cell + 11.2,
    shapes: strips.map(({ shape }, index) =>
      placed([shape], { x: (index + 0.5) * pitch - (STRIP.length * cell) / 2, y: ABOVE }),
    ),
    alt: strips.map(({ words }) => words).join(' '),
  };
}
