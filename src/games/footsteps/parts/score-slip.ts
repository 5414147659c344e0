/** The slim score sheet of the one-sheet kit. The coin is on the track, so a round needs only a bid and what is left. */
import { d, group, path, placed, rect } from '../../../drawing/draw.ts';
import { GREY, tint } from '../../../drawing/palette.ts';
import { seatLook, seatName, seatSymbol } from '../../../drawing/seats.ts';
import type { Box, Drawing, Shape, Size } from '../../../drawing/shapes.ts';
import { label } from '../../../drawing/text.ts';
import { lettering, SMALLEST } from '../../../layout/fitting.ts';
import { FOLD_LINE, LARGE_PRINT_ZOOM } from '../../../print/part.ts';
import { counted } from '../../../text/wording.ts';
import { GREEN, RULING, WASH } from '../art/colours.ts';
import { walking } from '../art/footprints.ts';
import type { Options } from '../options.ts';
import { roundsAreChosen } from './score-pad.ts';
import { blank } from './score-sheet.ts';
import { leastRow, START_ROW } from './score-table.ts';

/** These are at a `zoom` of 1, which sets the type at 9 pt. */
const NAME_ROW = 8;
const HEADINGS = 7.6;
const LEAST_TABLE = 43;
/** Long enough for the words that run up a flap, and up the strip beside it. */
const SHORTEST = 92;
/** Across a table: the flap, the bids that it covers, and the points left. The rest numbers the rounds. */
const SHARES = { flap: 0.29, bid: 0.275, left: 0.305 };
const MOST_TO_A_TABLE = 3;

export interface SlipPlan extends Size {
  zoom: number;
  /** Two tables stand back to back, each beside its own flap, where there is room. */
  tables: number;
  games: number;
  rounds: number;
  /** How many stretches of rows a table has, each under its own opening line, and the rows in each. */
  stretches: number;
  rows: number;
  row: number;
}

/** Room for as many games as fit. Nothing, if one does not. */
export function planSlip(options: Options, size: Size, largePrint: boolean): SlipPlan | undefined {
  const zoom = largePrint ? LARGE_PRINT_ZOOM : Math.min(1.33, Math.max(1, size.width / 100));
  const tables = Math.min(2, Math.floor(size.width / (LEAST_TABLE * zoom)));
  if (tables === 0 || size.height < SHORTEST * zoom) return undefined;
  const chosen = roundsAreChosen(options);
  // About nine simulated games in ten end within this many rounds.
  const needed = chosen ? options.rounds : Math.max(5, 3 * options.marks - 7);
  const depth = (stretches: number): number =>
    (size.height - (NAME_ROW + HEADINGS) * zoom - 1) / stretches - START_ROW * zoom;
  const plan = (stretches: number, games: number): SlipPlan[] => {
    const spread = (tables * stretches) / games;
    const most = Math.floor(depth(stretches) / leastRow(zoom));
    const rounds = chosen ? needed : most * spread;
    const rows = Math.ceil(rounds / spread);
    if (most * spread < needed) return [];
    return [{ ...size, zoom, tables, games, rounds, stretches, rows, row: depth(stretches) / rows }];
  };
  const stacked = Array.from({ length: MOST_TO_A_TABLE }, (_, fewer) => MOST_TO_A_TABLE - fewer);
  return [...stacked.flatMap((stretches) => plan(stretches, stretches * tables)), ...plan(1, 1)][0];
}

/** With its flap. */
const tableWidth = ({ width, tables, zoom }: SlipPlan): number => Math.min(width / tables, 70 * zoom);

/** Words that run up a flap, between a player's prints. */
function flap(seat: number, lines: readonly string[], { width, height }: Size, zoom: number): Shape {
  const length = width * 0.62;
  const reach = 30 * zoom;
  const count = Math.max(0, Math.floor((height / 2 - reach - length / 2) / (length * 0.95)));
  const prints = [-1, 1].flatMap((end) => {
    const poses = Array.from({ length: count }, (_, step) => ({
      x: end * (reach + (step + 0.6) * length * 0.95),
      y: 0,
      heading: 0,
    }));
    return walking(seat, poses, length);
  });
  const size = SMALLEST * zoom;
  const words = lines.map((line, row) =>
    label(line, { x: 0, y: (row - (lines.length - 1) / 2) * size * 1.3 }, { size, face: row ? 'regular' : 'bold' }),
  );
  const shapes = [group(prints, { saver: 'drop' }), ...words];
  return placed(shapes, { x: width / 2, y: height / 2, rotate: -90 });
}

/** The second table is the first one's mirror image, so that its bids too lie beside a flap. */
function table(index: number, seat: number, { points }: Options, plan: SlipPlan): Shape[] {
  const { width, height, zoom, tables, games, rounds, stretches, rows, row } = plan;
  const share = tableWidth(plan);
  const fold = share * SHARES.flap;
  const [left, numbers] = [fold + share * SHARES.bid, fold + share * (SHARES.bid + SHARES.left)];
  const end = share - 0.6;
  const at = (x: number): number => (index ? width - x : x);
  const band = (from: number, to: number, y: number, depth: number): Box => ({
    x: Math.min(at(from), at(to)),
    y,
    width: to - from,
    height: depth,
  });
  const size = SMALLEST * zoom;
  const head = (NAME_ROW + HEADINGS) * zoom;
  const headings = ['My bid', 'Points left'].flatMap((words, column) =>
    words
      .split(' ')
      .map((word, line) =>
        label(
          word,
          { x: at(column ? (left + numbers) / 2 : (fold + left) / 2), y: head - (1.75 - line) * size * 1.08 },
          { size, face: 'bold', fill: GREEN },
        ),
      ),
  );
  const runsOn = games < tables && index > 0;
  const first = runsOn ? rows + 1 : 1;
  const count = Math.min(rows, rounds - first + 1);
  const body = Array.from({ length: stretches }, (_, stretch) => {
    const opening = head + stretch * (START_ROW * zoom + rows * row);
    const top = opening + START_ROW * zoom;
    const y = (opening + top) / 2;
    const lines = Array.from({ length: count + 1 }, (_, round) => d`M${at(fold)} ${top + round * row}H${at(end)}`);
    const columns = [left, numbers].map((x) => d`M${at(x)} ${top}v${count * row}`);
    const name = games > 1 ? `Game ${index * stretches + stretch + 1}` : 'Start';
    return [
      rect(band(fold, end, opening, top - opening), { fill: WASH, saver: 'drop' }),
      rect(band(fold, left, top, count * row), { fill: tint(seatLook(seat).colour, 0.11), saver: 'drop' }),
      path([...lines, ...columns].join(''), { stroke: RULING, strokeWidth: 0.18, sharp: true }),
      path(d`M${at(fold)} ${opening}H${at(end)}`, { stroke: GREEN, strokeWidth: 0.45, sharp: true }),
      ...(runsOn
        ? [label('Carry on here', { x: at((fold + end) / 2), y }, { size, face: 'italic' })]
        : [
            label(name, { x: at((fold + left) / 2 + 0.2), y }, { size, face: 'italic' }),
            label(String(points), { x: at((left + numbers) / 2), y }, { size, face: 'bold' }),
          ]),
      ...Array.from({ length: count }, (_, round) =>
        label(
          String(first + round),
          { x: at((numbers + end) / 2), y: top + (round + 0.5) * row },
          { size, fill: GREY },
        ),
      ),
    ];
  });
  const words = [
    'Fold this flap over your bid.',
    ...(games > 1 ? ['No rows left? Carry on in the next game’s rows.'] : []),
  ];
  return [
    placed([flap(seat, words, { width: fold, height }, zoom)], { x: index ? width - fold : 0 }),
    ...headings,
    ...body.flat(),
    path(d`M${at(fold)} 0V${height}`, FOLD_LINE),
  ];
}

export function drawSlip(seat: number, options: Options, names: readonly string[], plan: SlipPlan): Drawing {
  const { width, height, zoom, tables, games } = plan;
  const fold = tableWidth(plan) * SHARES.flap;
  const box = { x: fold + 8 * zoom, y: 1.2, width: width - tables * fold - 10 * zoom, height: NAME_ROW * zoom - 1.4 };
  const y = box.y + box.height / 2;
  const size = SMALLEST * zoom;
  const shapes = [
    seatSymbol(seat, { x: fold + 4.2 * zoom, y }, 4.6 * zoom),
    ...(names[seat]
      ? lettering(seatName(seat, names), box, { size: size * 1.5, face: 'bold', anchor: 'start' }, size)
      : blank(seatName(seat, names), box.x, y, box.width, size * 1.15)),
    ...Array.from({ length: tables }, (_, index) => table(index, seat, options, plan)).flat(),
  ];
  const alt = `${seatName(seat, names)}’s blank score sheet for ${counted(games, 'game')}, with a flap to hide each bid.`;
  return { width, height, shapes, alt };
}
