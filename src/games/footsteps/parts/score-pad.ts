/** The pad: score sheets shared out on pages, and what gives way where they would be too tight to write in. */
import { d, path, placed } from '../../../drawing/draw.ts';
import type { Drawing } from '../../../drawing/shapes.ts';
import { agree } from '../../../options/read.ts';
import { CUT_LINE, type Handout, LARGE_PRINT_ZOOM, type PrintContext } from '../../../print/part.ts';
import { message, refusal } from '../../../text/message.ts';
import { SEATS } from '../engine/rules.ts';
import { kitOptions, type Options, presets, type RuleOptions } from '../options.ts';
import { drawSheet, planSheet, type ScoreSheetPlan } from './score-sheet.ts';

/** Between two sheets, with the cut down its middle. */
const GUTTER = 7;
const FEWEST_ROWS = 5;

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

interface Pad {
  perPage: PerPage;
  /** A player's rounds in all, and how many of them one sheet holds. */
  rounds: number;
  perSheet: number;
  columns: number;
  sheet: ScoreSheetPlan;
}

/** Type that is larger than it need be must cost neither the reminder nor room on the little track. */
function isNeedlesslyCramped(
  { zoom, terse, track }: ScoreSheetPlan,
  { marks }: RuleOptions,
  largePrint: boolean,
): boolean {
  return !largePrint && zoom > 1 && (terse || track < 4.6 * Math.max(7, marks));
}

/** One table before two, then the largest type, then the sheet whose rows are nearest to a handy shape. */
function planPad(options: Options, { areas, largePrint }: PrintContext, perSheet = options.rounds): Pad | undefined {
  const { perPage, rounds } = options;
  const awkwardness = ({ sheet }: Pad): number => Math.abs(Math.log((sheet.row / sheet.column) * 1.5));
  for (const tables of [1, 2]) {
    for (const zoom of largePrint ? [LARGE_PRINT_ZOOM] : [1.33, 1.11, 1]) {
      const pads = [areas.upright, areas.turned].flatMap((area) =>
        GRIDS[perPage].flatMap(([columns, rows]) => {
          const size = {
            width: (area.width + GUTTER) / columns - GUTTER,
            height: (area.height + GUTTER) / rows - GUTTER,
          };
          const sheet = planSheet(options, perSheet, size, zoom, tables);
          return sheet && !isNeedlesslyCramped(sheet, options, largePrint)
            ? { perPage, rounds, perSheet, columns, sheet }
            : [];
        }),
      );
      const [best] = pads.sort((a, b) => awkwardness(a) - awkwardness(b));
      if (best) return best;
    }
  }
  return undefined;
}

/** With as few rounds lost as will make it fit, so long as a game still fits too: most end within two rounds a mark. */
function withFewerRounds(options: Options, context: PrintContext): Pad | undefined {
  for (let rounds = options.rounds - 1; rounds >= 2 * options.marks; rounds--) {
    const pad = planPad({ ...options, rounds }, context);
    if (pad) return pad;
  }
  return undefined;
}

/** With all its rounds, shared evenly among as few sheets a player as will hold them. */
function runningOn(options: Options, context: PrintContext): Pad | undefined {
  for (let sheets = 2; options.rounds / (sheets - 1) > FEWEST_ROWS; sheets++) {
    const pad = planPad(options, context, Math.ceil(options.rounds / sheets));
    if (pad) return pad;
  }
  return undefined;
}

/** A link omits defaults and spells presets out, so only the values can tell whether the rounds were chosen. */
export function roundsAreChosen(options: Options): boolean {
  const fromPreset = presets.some(({ options: own }) => 'rounds' in own && agree(own, options, Object.keys(own)));
  return options.rounds !== kitOptions.rounds.default && !fromPreset;
}

/** The pad for options that are too tight. What was not chosen gives way: the sheets a page, the rounds, the pages. */
function adapted(asked: Options, context: PrintContext): Pad {
  const { largePrint } = context;
  const roomiest = asked.perPage === kitOptions.perPage.default ? { ...asked, perPage: '1' as const } : asked;
  const chosen = roundsAreChosen(asked);
  const shorter = withFewerRounds(roomiest, context);
  // Four sheets a page are for saving paper, which running on would not do.
  const clash = chosen && asked.perPage === '4';
  const pad =
    planPad(roomiest, context) ?? (chosen ? undefined : shorter) ?? (clash ? undefined : runningOn(roomiest, context));
  if (pad) {
    const { rounds, perPage, perSheet } = pad;
    const printed = { rounds, perPage, sheets: Math.ceil(rounds / perSheet) };
    context.warn(message('pad-adapted', { asked, pad: printed, largePrint }));
    return pad;
  }
  if (!planPad({ ...asked, perPage: '1', rounds: FEWEST_ROWS }, context)) {
    throw refusal('score-sheet-too-tight', { largePrint }, 'paper');
  }
  throw refusal('pad-too-tight', { asked, rounds: shorter?.rounds, largePrint }, 'perPage');
}

/** Sheets in rows of `columns`, with the lines to cut them apart. */
function sideBySide(sheets: readonly Drawing[], columns: number, { sheet }: Pad): Drawing {
  const rows = sheets.length / columns;
  const [across, down] = [sheet.width + GUTTER, sheet.height + GUTTER];
  const [width, height] = [columns * across - GUTTER, rows * down - GUTTER];
  const between = (count: number, step: number): number[] =>
    Array.from({ length: count - 1 }, (_, index) => (index + 1) * step - GUTTER / 2);
  const cuts = [
    ...between(columns, across).map((x) => d`M${x} 0v${height}`),
    ...between(rows, down).map((y) => d`M0 ${y}h${width}`),
  ];
  const shapes = sheets.map(({ shapes }, index) =>
    placed(shapes, { x: (index % columns) * across, y: Math.floor(index / columns) * down }),
  );
  const alt = `${sheets.length} blank score sheets to cut apart, for each player in turn.`;
  return { width, height, shapes: [...shapes, path(cuts.join(''), { ...CUT_LINE, sharp: true })], alt };
}

export function drawPad(options: Options, context: PrintContext): Handout {
  const pad = planPad(options, context) ?? adapted(options, context);
  const { rounds, perSheet } = pad;
  const game = Array.from({ length: Math.ceil(rounds / perSheet) }, (_, index) => index * perSheet).flatMap((done) =>
    SEATS.map((seat) =>
      drawSheet({ seat, first: done + 1, last: Math.min(rounds, done + perSheet) }, options, context, pad.sheet),
    ),
  );
  const perPage = Number(pad.perPage);
  const designs = Array.from({ length: Math.ceil(game.length / perPage) }, (_, page) => {
    const sheets = Array.from(
      { length: perPage },
      (_, index) => game[(page * perPage + index) % game.length] as Drawing,
    );
    return perPage === 1 ? (sheets[0] as Drawing) : sideBySide(sheets, pad.columns, pad);
  });
  const asked = options.pages ?? designs.length;
  if (asked < designs.length) context.warn(message('pad-lengthened', { asked, pages: designs.length }));
  const pages = Array.from(
    { length: Math.max(asked, designs.length) },
    (_, page) => designs[page % designs.length] as Drawing,
  );
  return { kind: 'handout', sheets: pages, specimen: sideBySide(game, SEATS.length, pad) };
}
