/** A fold-up die: a cross of six faces, with a glue tab for each of the seven edges that must be joined. */
import { line, placed, polygon, rect } from '../../../drawing/draw.ts';
import { inset } from '../../../drawing/geometry.ts';
import { GREY, tint } from '../../../drawing/palette.ts';
import type { Drawing, Point, Shape } from '../../../drawing/shapes.ts';
import { label } from '../../../drawing/text.ts';
import { pt } from '../../../drawing/units.ts';
import { CUT_LINE, FOLD_LINE } from '../../../print/part.ts';
import { between } from '../../../track/centre-line.ts';
import { pips } from '../art/die.ts';
import type { ThemeArt } from '../art/index.ts';
import { SIX } from '../engine/rules.ts';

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

export function dieNet(art: ThemeArt, chaser: string): Drawing {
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
    const word = label('glue', { x: 0, y: -0.2 }, { size: pt(9), face: 'italic', fill: GREY });
    const rotate = 90 * Math.sign(to.y - from.y);
    marks.push(line([from, to], FOLD_LINE), placed([word], { ...outside(SIDE / 2, TAB / 2), rotate }));
  });

  const faces = FACES.flatMap(([roll, column, row]) => [
    rect(inset({ ...corner(column, row), width: SIDE, height: SIDE }, 1), {
      fill: tint(roll === SIX ? art.danger : art.glow, roll === SIX ? 0.15 : 0.5),
      radius: 3,
      saver: 'drop',
    }),
    ...pips(roll, corner(column + 0.5, row + 0.5), SIDE, art),
  ]);
  const edge = CUT_LINE.strokeWidth / 2;
  return {
    width: 4 * SIDE + TAB + 2 * edge,
    height: 3 * SIDE + 2 * TAB + 2 * edge,
    shapes: [placed([...faces, ...marks, polygon(cut, CUT_LINE)], { x: edge, y: TAB + edge })],
    alt: `A die to fold up and glue, with the ${chaser} on its six.`,
  };
}
