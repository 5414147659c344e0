/**
 * The one-sheet kit's score sheet: a strip right across the paper, with a column for each round and one flap above. The
 * coin is on the track, so a round needs only a bid and what is left.
 */
import { blankLine } from '../../../components/pages.ts';
import { type Players, playerName } from '../../../components/players.ts';
import { leastRow, scoreTable, snugCell } from '../../../components/score-table.ts';
import { d, path, placed } from '../../../drawing/draw.ts';
import { tint } from '../../../drawing/palette.ts';
import { seatLook, seatSymbol } from '../../../drawing/seats.ts';
import type { Drawing, Shape } from '../../../drawing/shapes.ts';
import { lettering, SMALLEST } from '../../../layout/fitting.ts';
import { FOLD_LINE } from '../../../print/part.ts';
import { GREEN } from '../art/colours.ts';
import type { RuleOptions } from '../options.ts';

/** These are at a `zoom` of 1, which sets the type at 9 pt. */
const NUMBERS = 4.6;
const LABELS = 12;
const START = 10;
/** A column that is easy to write in. A short game has more than it needs, or room for a second game. */
const AMPLE_COLUMN = 9.5;
/** At any zoom: it holds two figures in a child's hand. */
const LEAST_COLUMN = 6;
/** Between the table and the cut below it. */
const FOOT = 1.2;

export interface SlipPlan {
  width: number;
  height: number;
  zoom: number;
  row: number;
  /** How many games stand side by side on a strip, and the rounds of each that it holds. */
  games: number;
  rounds: number;
}

/** A strip for as many of the rounds as fit. Unless they are `exact`, it fills its width with more. */
export function planSlip(needed: number, exact: boolean, width: number, zoom: number): SlipPlan {
  const room = (games: number): number => (width - LABELS * zoom) / games - START * zoom;
  const games = room(2) / needed >= AMPLE_COLUMN * zoom ? 2 : 1;
  const wanted = exact ? needed : Math.max(needed, Math.floor(room(games) / (AMPLE_COLUMN * zoom)));
  const rounds = Math.min(wanted, Math.floor(room(games) / Math.max(LEAST_COLUMN, 4.8 * zoom)));
  const row = leastRow(zoom) * 1.1;
  // The flap is as deep as the numbers and the bids that it folds over.
  return { width, height: 2 * NUMBERS * zoom + 3 * row + FOOT, zoom, row, games, rounds };
}

function flap(seat: number, { width, zoom }: SlipPlan, depth: number, players: Players): Shape[] {
  const size = SMALLEST * zoom;
  const box = { x: 8 * zoom, y: 1, width: width * 0.3, height: depth - 2 };
  const name = playerName(seat, players);
  const advice = { ...box, x: width * 0.4, width: width * 0.6 - 1 };
  return [
    seatSymbol(seat, { x: 3.6 * zoom, y: depth / 2 }, 5.5 * zoom),
    ...(players.names[seat]
      ? lettering(name, box, { size: size * 1.5, face: 'bold', anchor: 'start' }, size)
      : blankLine(name, box.x, depth / 2, box.width, size * 1.15)),
    ...lettering(players.say('footsteps-parts.slip.advice'), advice, { size, anchor: 'end' }, size * 0.8),
    path(d`M0 ${depth}H${width}`, FOLD_LINE),
  ];
}

/** The strip for the rounds from `first` to `last`. */
export function drawSlip(
  { seat, first, last }: { seat: number; first: number; last: number },
  { points }: RuleOptions,
  plan: SlipPlan,
  players: Players,
): Drawing {
  const { width, height, zoom, row, games } = plan;
  const { say } = players;
  const size = SMALLEST * zoom;
  const numbers = Array.from({ length: last - first + 1 }, (_, index) => String(first + index));
  const forEachGame = <Cell>(opening: Cell, rounds: (number: string) => Cell): Cell[] =>
    Array.from({ length: games }, () => [opening, ...numbers.map(rounds)]).flat();
  const bold = (words: string) => snugCell(words, { size, face: 'bold', fill: GREEN });
  const column = ((width - LABELS * zoom) / games - START * zoom) / numbers.length;
  const isFirst = first === 1;
  const content = {
    columns: [{ width: LABELS * zoom }, ...forEachGame({ width: START * zoom }, () => ({ width: column }))],
    head: [
      '',
      ...forEachGame(isFirst ? bold(say('footsteps-parts.table.start')) : '', (number) => snugCell(number, { size })),
    ],
    rows: [
      [bold(say('footsteps-parts.table.my-bid'))],
      [
        bold(say('footsteps-parts.slip.points-left')),
        ...forEachGame(isFirst ? snugCell(String(points), { size: size * 1.2, face: 'bold' }) : '', () => ''),
      ],
    ],
  };
  const rowLook = (index: number) => (index === 0 ? { wash: tint(seatLook(seat).colour, 0.11) } : undefined);
  const table = scoreTable(content, width, {
    size,
    accent: GREEN,
    headHeight: NUMBERS * zoom,
    rowHeight: row,
    rowLook,
  });
  const depth = NUMBERS * zoom + row;
  const shapes = [placed(table.shapes, { y: depth }), ...flap(seat, plan, depth, players)];
  return { width, height, shapes, alt: say('footsteps-parts.sheet.alt', { player: seat + 1, first, last }) };
}
