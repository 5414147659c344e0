/** One player's score sheet: its flap, which folds over the bids and carries the rules in brief, and its layout. */

import { blankLine, WRITING_LINE } from '../../../components/pages.ts';
import type { Players } from '../../../components/players.ts';
import { leastRow } from '../../../components/score-table.ts';
import { boundsOfAll } from '../../../drawing/bounds.ts';
import { d, group, path, placed, rect } from '../../../drawing/draw.ts';
import { seatSymbol } from '../../../drawing/seats.ts';
import type { Box, Drawing, Shape, Size } from '../../../drawing/shapes.ts';
import { fitted, label } from '../../../drawing/text.ts';
import { lettering, SMALLEST } from '../../../layout/fitting.ts';
import { paragraph } from '../../../layout/paragraph.ts';
import type { Stack } from '../../../layout/stack.ts';
import { FOLD_LINE, type PrintContext } from '../../../print/part.ts';
import type { Say } from '../../../text/say.ts';
import { GREEN } from '../art/colours.ts';
import { walking } from '../art/footprints.ts';
import { SEATS } from '../engine/rules.ts';
import type { RuleOptions } from '../options.ts';
import {
  HEADINGS,
  leastTrackWidth,
  ROUND_COLUMN,
  roundsTable,
  START_ROW,
  type TablePlan,
  tableWidth,
} from './score-table.ts';

/** Between the flap's words and its fold. */
const FLAP_GAP = 2;
const TABLE_GAP = 3;
/** These are at a `zoom` of 1, which sets the type at 9 pt. None depends on the title or the names. */
const TALLEST_ROW = 16;
const NAME_ROW = 7;
const RESULT = 21;
const TITLE = { least: 7, ample: 17, most: 32 };

type Step = readonly [lead: string, words: string];

/** A round in the rules' own steps, or `terse` for a flap with little room. */
function reminder(seat: number, { minBid }: RuleOptions, terse: boolean, say: Say): Step[] {
  const steps = terse ? (['brief', 'more'] as const) : (['bid', 'show', 'step', 'pay', 'win', 'draw', 'more'] as const);
  return steps.map((step) => [
    say(`footsteps-parts.flap.${step}.lead`),
    say(`footsteps-parts.flap.${step}.words`, { left: seat === 0, minBid }),
  ]);
}

function stepsSet(steps: readonly Step[], width: number, zoom: number): Stack {
  const size = SMALLEST * zoom;
  const set: Stack = { shapes: [], height: 0 };
  for (const [lead, words] of steps) {
    const heading = paragraph(
      lead,
      { x: 0, y: set.height + size * 0.6, width },
      { size, face: 'bold', fill: GREEN },
      1.2,
    );
    const body = paragraph(words, { x: 0, y: set.height + size * 0.6 + heading.height, width }, { size }, 1.2);
    set.shapes.push(...heading.shapes, ...body.shapes);
    set.height += size * 0.6 + heading.height + body.height;
  }
  return set;
}

/** A player's prints, wandering up a box. */
function flapTrail(seat: number, { y, width, height }: Box): Shape {
  const length = Math.min(13, width * 0.36);
  const stride = length * 0.95;
  const count = Math.floor((height - length * 0.8) / stride);
  const poses = Array.from({ length: count > 1 ? count : 0 }, (_, step) => ({
    x: width / 2 + Math.sin(step * 0.7) * width * 0.14,
    y: y + height - length * 0.75 - step * stride,
    heading: -90 + Math.cos(step * 0.7) * 15,
  }));
  return group(walking(seat, poses, length), { saver: 'drop' });
}

/** Boxes to tick and a line for the date, `RESULT` deep. */
function result(width: number, zoom: number, say: Say): Shape[] {
  const size = SMALLEST * zoom;
  const at = (row: number): number => (3.5 + row * 4.5) * zoom;
  const boxes = (['won', 'lost', 'drew'] as const)
    .map((key) => say(`footsteps-parts.flap.${key}`))
    .flatMap((words, row) => [
      rect({ x: 0.2, y: at(row) - size / 2, width: size, height: size }, { ...WRITING_LINE, radius: 0.5 }),
      label(words, { x: size * 1.5, y: at(row) }, fitted(words, width - size * 1.5, { size, anchor: 'start' })),
    ]);
  return [...boxes, ...blankLine(say('components.date'), 0, at(3.3), width, size)];
}

function firstFlap(seat: number, title: string, steps: readonly Step[], panel: Size, zoom: number, say: Say): Shape[] {
  const size = SMALLEST * zoom;
  const words = stepsSet(steps, panel.width, zoom);
  // On a very short sheet, the boxes to tick give way to the reminder.
  const hasResult = words.height + (TITLE.least + RESULT) * zoom <= panel.height;
  const bottom = panel.height - (hasResult ? RESULT * zoom : 0);
  const box = { x: 0, y: 0, width: panel.width, height: Math.min(TITLE.most * zoom, bottom - words.height) - size / 2 };
  const heading = lettering(title, box, { size: size * 2.4, face: 'display', fill: GREEN, anchor: 'start' }, size);
  const { y, height } = boundsOfAll(heading) ?? box;
  const top = height + words.height;
  return [
    placed(heading, { y: -y }),
    placed(words.shapes, { y: height }),
    flapTrail(seat, { ...panel, x: 0, y: top, height: bottom - top }),
    placed(hasResult ? result(panel.width, zoom, say) : [], { y: bottom }),
  ];
}

function secondFlap(seat: number, panel: Size, zoom: number, say: Say): Shape[] {
  const { shapes, height } = stepsSet(
    [[say('footsteps-parts.flap.later.lead'), say('footsteps-parts.flap.later.words')]],
    panel.width,
    zoom,
  );
  return [...shapes, flapTrail(seat, { ...panel, x: 0, y: height, height: panel.height - height })];
}

/** The player and their rival, each with a symbol and a name or a line to write it on. */
function nameRow(seat: number, { names, say }: Players, width: number, zoom: number): Shape[] {
  const size = SMALLEST * zoom;
  const height = NAME_ROW * zoom;
  return [seat, 1 - seat].flatMap((owner, rival) => {
    const box = { x: (rival * width) / 2 + 6 * zoom, y: 0.3, width: width / 2 - 7.5 * zoom, height: height - 0.4 };
    const style = { size: size * (rival ? 1.2 : 1.55), face: rival ? 'regular' : 'bold', anchor: 'start' } as const;
    const name = names[owner];
    return [
      seatSymbol(owner, { x: box.x - 3.6 * zoom, y: height / 2 }, 4.4 * zoom),
      ...(name
        ? lettering(rival ? say('footsteps-parts.sheet.against-name', { name }) : name, box, style, size)
        : blankLine(
            say(rival ? 'footsteps-parts.sheet.against' : 'components.name'),
            box.x,
            height / 2,
            box.width,
            size,
          )),
    ];
  });
}

export interface ScoreSheetPlan extends Size, TablePlan {
  /** Two tables stand side by side, each with its flap, where one would be too long. */
  tables: number;
  flap: number;
  /** Whether the flap has room only for the shorter reminder. */
  terse: boolean;
}

/** A sheet of `rounds` in `size` with type `zoom` times 9 pt, or nothing if that is too tight to write in. */
export function planSheet(
  rules: RuleOptions,
  rounds: number,
  size: Size,
  zoom: number,
  tables: number,
  say: Say,
): ScoreSheetPlan | undefined {
  const share = (size.width - (tables - 1) * TABLE_GAP) / tables;
  const leastTrack = Math.max(leastTrackWidth(rules.marks), 19 * zoom);
  const spare = share - (23 + ROUND_COLUMN + 4 * 10.5) * zoom - leastTrack;
  const rows = Math.ceil(rounds / tables);
  const row = Math.min((size.height - (NAME_ROW + HEADINGS + START_ROW) * zoom - 0.3) / rows, TALLEST_ROW * zoom);
  if (spare < 0 || row < leastRow(zoom)) return undefined;
  const flap = 23 * zoom + Math.min(spare * 0.26, 14 * zoom);
  const column = 10.5 * zoom + spare * 0.085;
  const track = share - flap - ROUND_COLUMN * zoom - 4 * column;
  const holds = (terse: boolean, besides: number): boolean =>
    SEATS.every(
      (seat) =>
        stepsSet(reminder(seat, rules, terse, say), flap - 2 * FLAP_GAP, zoom).height + besides * zoom <= size.height,
    );
  const terse = !holds(false, TITLE.ample + RESULT);
  if (terse && !holds(true, TITLE.least)) return undefined;
  return { width: size.width, height: size.height, zoom, tables, flap, terse, column, track, rows, row };
}

/** The sheet for the rounds from `first` to `last`. */
export function drawSheet(
  { seat, first, last }: { seat: number; first: number; last: number },
  rules: RuleOptions,
  context: Pick<PrintContext, 'title'> & Players,
  plan: ScoreSheetPlan,
): Drawing {
  const { title, say } = context;
  const { width, height, zoom, tables, flap, rows } = plan;
  const panel = { width: flap - 2 * FLAP_GAP, height };
  const fold = (x: number): Shape => path(d`M${x} 0V${height}`, FOLD_LINE);
  const table = (x: number, from: number): Shape =>
    placed(
      roundsTable(
        rules,
        plan,
        { seat, first: from, last: Math.min(last, from + rows - 1), mirrored: from > first },
        say,
      ),
      {
        x,
        y: NAME_ROW * zoom,
      },
    );
  const shapes = [
    ...firstFlap(seat, title, reminder(seat, rules, plan.terse, say), panel, zoom, say),
    fold(flap - FLAP_GAP),
    placed(nameRow(seat, context, width - tables * flap, zoom), { x: flap }),
    table(flap, first),
    ...(first + rows <= last
      ? [
          table(flap + tableWidth(plan) + TABLE_GAP, first + rows),
          fold(width - flap + FLAP_GAP),
          placed(secondFlap(seat, panel, zoom, say), { x: width - panel.width }),
        ]
      : []),
  ];
  const alt = say('footsteps-parts.sheet.alt', { player: seat + 1, first, last });
  return { width, height, shapes, alt };
}
