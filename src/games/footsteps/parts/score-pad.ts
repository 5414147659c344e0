/** The pad: score sheets shared out on pages, or the nearest pad that has room to write in. */

import { d, path, placed } from '../../../drawing/draw.ts';
import type { Drawing, Size } from '../../../drawing/shapes.ts';
import { CUT_LINE, type Handout, type PrintContext } from '../../../print/part.ts';
import { message, refusal } from '../../../text/message.ts';
import { SEATS } from '../art/footprints.ts';
import { kitOptions, type Options } from '../options.ts';
import { drawSheet, planSheet, type ScoreSheetPlan } from './score-sheet.ts';

/** Between two sheets, with the cut down its middle. */
const GUTTER = 7;
const FEWEST_ROUNDS = 5;
const LARGE_PRINT_ZOOM = 16 / 9;

type PerPage = Options['perPage'];

/** Columns and rows of sheets. */
const GRIDS: Record<PerPage, readonly (readonly [number, number])[]> = {
  1: [[1, 1]],
  2: [
    [2, 1],
    [1, 2],
  ],
  4: [[2, 2]],
};

interface PadPlan {
  area: Size;
  columns: number;
  rows: number;
  sheet: ScoreSheetPlan;
}

/** Type that is larger than it need be must cost neither the reminder nor room on the little track. */
function isNeedlesslyCramped(
  { zoom, terse, track }: ScoreSheetPlan,
  { marks }: Options,
  { largePrint }: PrintContext,
): boolean {
  return !largePrint && zoom > 1 && (terse || track < 4.6 * Math.max(7, marks));
}

/** One table before two, then the largest type, then the sheet whose rows are nearest to a handy shape. */
function planPad(options: Options, context: PrintContext): PadPlan | undefined {
  const awkwardness = ({ sheet }: PadPlan): number => Math.abs(Math.log((sheet.row / sheet.column) * 1.5));
  for (const tables of [1, 2]) {
    for (const zoom of context.largePrint ? [LARGE_PRINT_ZOOM] : [1.33, 1.11, 1]) {
      const plans = [context.areas.upright, context.areas.turned].flatMap((area) =>
        GRIDS[options.perPage].flatMap(([columns, rows]) => {
          const width = (area.width + GUTTER) / columns - GUTTER;
          const height = (area.height + GUTTER) / rows - GUTTER;
          const sheet = planSheet(options, context, { width, height }, zoom, tables);
          return sheet && !isNeedlesslyCramped(sheet, options, context) ? [{ area, columns, rows, sheet }] : [];
        }),
      );
      const [best] = plans.sort((a, b) => awkwardness(a) - awkwardness(b));
      if (best) return best;
    }
  }
  return undefined;
}

/** The same pad with as few rounds lost as will make it fit. */
function withFewerRounds(options: Options, context: PrintContext): Options | undefined {
  for (let rounds = options.rounds - 1; rounds >= FEWEST_ROUNDS; rounds--) {
    if (planPad({ ...options, rounds }, context)) return { ...options, rounds };
  }
  return undefined;
}

/** The nearest pads that fit: with fewer sheets a page, with fewer rounds, or failing those with both. */
function nearestPads(options: Options, context: PrintContext): Options[] {
  const roomier = (['2', '1'] as const)
    .filter((each) => each < options.perPage)
    .map((perPage) => ({ ...options, perPage }));
  const single = [roomier.find((pad) => planPad(pad, context)), withFewerRounds(options, context)].filter(
    (pad) => !!pad,
  );
  if (single.length) return single;
  return roomier.flatMap((pad) => withFewerRounds(pad, context) ?? []).slice(-1);
}

/** The pad to print in place of one that is too tight. Only the default gives way: a pad that was chosen is refused. */
function insteadOf(asked: Options, context: PrintContext): Options {
  const pads = nearestPads(asked, context);
  const { largePrint } = context;
  const [nearest] = pads;
  if (!nearest) throw refusal('score-sheet-too-tight', { largePrint }, 'paper');
  if (asked.rounds === kitOptions.rounds.default && asked.perPage === kitOptions.perPage.default) {
    context.warn(message('pad-adapted', { asked, pad: nearest, largePrint }));
    return nearest;
  }
  throw refusal('pad-too-tight', { asked, pads, largePrint }, nearest.perPage === asked.perPage ? 'rounds' : 'perPage');
}

function pageOf(sheets: readonly Drawing[], { area, columns, rows, sheet }: PadPlan): Drawing {
  const shapes = Array.from({ length: columns * rows }, (_, index) =>
    placed(sheets[index % sheets.length]?.shapes ?? [], {
      x: (index % columns) * (sheet.width + GUTTER),
      y: Math.floor(index / columns) * (sheet.height + GUTTER),
    }),
  );
  const down = columns > 1 ? d`M${area.width / 2} 0v${area.height}` : '';
  const across = rows > 1 ? d`M0 ${area.height / 2}h${area.width}` : '';
  const cuts = path(down + across, { ...CUT_LINE, sharp: true });
  return {
    ...area,
    shapes: [...shapes, cuts],
    alt: `${columns * rows} blank score sheets to cut apart, for each player in turn.`,
  };
}

export function drawPad(options: Options, context: PrintContext): Handout {
  const plan = planPad(options, context);
  if (!plan) return drawPad(insteadOf(options, context), context);
  const sheets = SEATS.map((seat) => drawSheet(seat, options, context, plan.sheet));
  const designs = options.perPage === '1' ? sheets : [pageOf(sheets, plan)];
  const length = options.pages ?? designs.length;
  const pages = Array.from({ length }, (_, page) => designs[page % designs.length] as Drawing);
  return { kind: 'handout', sheets: pages, specimen: sheets[0] };
}
