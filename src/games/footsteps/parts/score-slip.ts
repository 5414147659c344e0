/**
 * The score sheet of one sheet and of a tournament: a strip with a column for each round, and one flap above. The
 * coin is on the track, so a round needs only a bid and what is left.
 */
import { blankLine } from '../../../components/pages.ts';
import { type Players, playerName } from '../../../components/players.ts';
import { leastRow, scoreTable, snugCell } from '../../../components/score-table.ts';
import { d, group, path, placed } from '../../../drawing/draw.ts';
import { GREY, tint } from '../../../drawing/palette.ts';
import { seatLook, seatSymbol } from '../../../drawing/seats.ts';
import type { Box, Shape, Size } from '../../../drawing/shapes.ts';
import { lettering, SMALLEST } from '../../../layout/fitting.ts';
import { FOLD_LINE, type GameSheets, LARGE_PRINT_ZOOM, type PrintContext } from '../../../print/part.ts';
import type { Say } from '../../../text/say.ts';
import { GREEN } from '../art/colours.ts';
import { SEATS } from '../engine/rules.ts';
import type { Options, RuleOptions } from '../options.ts';
import { roundsNeeded } from './rounds.ts';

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
/** A tournament's strip that has only just room for the words on its flap. */
const NARROWEST = 110;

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
export function planSlip(needed: number, exact: boolean, width: number, zoom: number, mostGames = 2): SlipPlan {
  const room = (games: number): number => (width - LABELS * zoom) / games - START * zoom;
  const games = room(2) / needed >= AMPLE_COLUMN * zoom ? mostGames : 1;
  const wanted = exact ? needed : Math.max(needed, Math.floor(room(games) / (AMPLE_COLUMN * zoom)));
  const rounds = Math.min(wanted, Math.floor(room(games) / Math.max(LEAST_COLUMN, 4.8 * zoom)));
  const row = leastRow(zoom) * 1.1;
  return { width, height: 2 * NUMBERS * zoom + 3 * row + FOOT, zoom, row, games, rounds };
}

/** The flap is as deep as the numbers and the bids that it folds over. */
const flapDepth = ({ zoom, row }: SlipPlan): number => NUMBERS * zoom + row;

function plainWords(seat: number, { x, width, height }: Box, zoom: number, players: Players): Shape[] {
  const size = SMALLEST * zoom;
  const box = { x, y: 1, width: width * 0.3, height: height - 2 };
  const name = playerName(seat, players);
  const advice = { ...box, x: x + width * 0.38, width: width * 0.62 };
  return [
    ...(players.names[seat]
      ? lettering(name, box, { size: size * 1.5, face: 'bold', anchor: 'start' }, size)
      : blankLine(name, x, height / 2, box.width, size * 1.15)),
    ...lettering(players.say('footsteps-parts.slip.advice'), advice, { size, anchor: 'end' }, size * 0.8),
  ];
}

/** Both players, above which game it is and the advice in brief. */
function tournamentWords(seat: number, heading: string, box: Box, zoom: number, players: Players): Shape[] {
  const { x, width, height } = box;
  const { say } = players;
  const size = SMALLEST * zoom;
  const names = [
    { text: playerName(seat, players), bold: true as const },
    { text: `  ${say('footsteps-parts.sheet.against-name', { name: playerName(1 - seat, players) })}`, fill: GREY },
  ];
  const below = { x, y: height * 0.58, width: width * 0.32, height: height * 0.34 };
  const advice = { ...below, x: x + width * 0.33, width: width * 0.67 };
  return [
    ...lettering(names, { ...box, y: 0.5, height: height * 0.5 }, { size: size * 1.35, anchor: 'start' }, size * 0.8),
    ...lettering(heading, below, { size, face: 'bold', fill: GREEN, anchor: 'start' }, size * 0.8),
    ...lettering(say('footsteps-parts.slip.brief-advice'), advice, { size, anchor: 'end' }, size * 0.8),
  ];
}

function flap(seat: number, heading: string, plan: SlipPlan, players: Players): Shape[] {
  const { width, zoom } = plan;
  const box = { x: 8 * zoom, y: 0, width: width - 8 * zoom - 1, height: flapDepth(plan) };
  return [
    seatSymbol(seat, { x: 3.6 * zoom, y: box.height / 2 }, 5.5 * zoom),
    ...(heading ? tournamentWords(seat, heading, box, zoom, players) : plainWords(seat, box, zoom, players)),
    path(d`M0 ${box.height}H${width}`, FOLD_LINE),
  ];
}

interface Stretch {
  seat: number;
  first: number;
  last: number;
}

function tableOf({ seat, first, last }: Stretch, { points }: RuleOptions, plan: SlipPlan, say: Say): Shape[] {
  const { width, zoom, row, games } = plan;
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
  return [placed(table.shapes, { y: flapDepth(plan) })];
}

/** Each player's strips for `rounds` in all. Their tables are drawn once, for any number of games. */
export function slipsOf(rounds: number, rules: RuleOptions, plan: SlipPlan, say: Say): GameSheets {
  const { width, height } = plan;
  const count = Math.ceil(rounds / plan.rounds);
  const each = Math.ceil(rounds / count);
  const blanks = SEATS.flatMap((seat) =>
    Array.from({ length: count }, (_, index) => {
      const stretch = { seat, first: index * each + 1, last: Math.min(rounds, (index + 1) * each) };
      return { ...stretch, table: tableOf(stretch, rules, plan, say) };
    }),
  );
  return (heading, names) =>
    blanks.map(({ seat, first, last, table }) => ({
      width,
      height,
      shapes: [group(table), ...flap(seat, heading, plan, { names, say })],
      alt: say('footsteps-parts.sheet.alt', { player: seat + 1, first, last }),
    }));
}

/** A tournament's strips. Only the widest may run on to a second for each player. */
export function tournamentSlips(options: Options, context: PrintContext, room: Size): GameSheets | undefined {
  const { largePrint, areas, say } = context;
  const needed = options.rounds ?? roundsNeeded(options);
  const zoom = largePrint ? LARGE_PRINT_ZOOM : 1;
  const plan = planSlip(needed, options.rounds !== null, room.width, zoom, 1);
  const isShared = room.width < areas.upright.width - 1;
  if (isShared ? plan.rounds < needed || room.width < NARROWEST * zoom : plan.rounds < 1) return undefined;
  const row = leastRow(zoom);
  const snug = { ...plan, row, height: plan.height - 3 * (plan.row - row) - FOOT };
  return slipsOf(Math.max(needed, plan.rounds), options, snug, say);
}
