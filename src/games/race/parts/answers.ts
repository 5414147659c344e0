/** The answers, for whoever checks them: on sheets of their own, or as a slip for each table. */
import { d, path, placed, rect, tagged } from '../../../drawing/draw.ts';
import { inset } from '../../../drawing/geometry.ts';
import { GREY } from '../../../drawing/palette.ts';
import type { Colour, Drawing, Shape, Size } from '../../../drawing/shapes.ts';
import { pt } from '../../../drawing/units.ts';
import { columnWidth, compose, flow } from '../../../layout/columns.ts';
import { lettering, SMALLEST } from '../../../layout/fitting.ts';
import { hyphenated, type Run } from '../../../layout/runs.ts';
import { comfortableWidth, measuredColumns, type TableContent, tableParts } from '../../../layout/table.ts';
import { CUT_LINE, type Handout, type Pieces, type PrintContext } from '../../../print/part.ts';
import { cellRuns } from '../../../rulebook/typeset/phrases.ts';
import type { Say } from '../../../text/say.ts';
import { artFor } from '../art/index.ts';
import { askedIn, type DeclaredRow, isQuestion, type Race } from '../engine/declaration.ts';
import type { Options } from '../options.ts';

/** In ems: the narrowest column, and that between columns. */
const [COLUMN, GUTTER] = [20, 2];
/** From a slip's cut to its words. */
const SLIP_MARGIN = 3;
/** What the print layer's note and the room between slips may take of a sheet. */
const NOTE_ROOM = 12;

export interface AnswerLine {
  /** "Space 4", "Card 2" */
  place: string;
  asked: Run[];
  answer: Run[];
}

export function questionsOf({ rows, length, declaration }: Race, { say, pictures }: PrintContext): AnswerLine[] {
  const question = (row: DeclaredRow | null, place: string): AnswerLine[] =>
    row && isQuestion(row)
      ? [{ place, asked: cellRuns(askedIn(row), pictures), answer: cellRuns(row.answer, pictures) }]
      : [];
  const placeOf = (space: number): string =>
    space === 0 || space === length
      ? say(space ? 'race-rules.finish' : 'race-rules.start')
      : say('race.space', { space });
  return [
    ...rows.flatMap((row, space) => question(row, placeOf(space))),
    ...declaration.cards.flatMap((row, index) => question(row, say('race.card', { number: index + 1 }))),
  ];
}

function tableOf(questions: readonly AnswerLine[], { syllablesOf }: Say): TableContent {
  // Where an answer has bold words of its own, the rest must be plain for them to show.
  const stressed = (answer: readonly Run[]): readonly Run[] =>
    answer.some(({ bold, italic }) => bold || italic) ? answer : answer.map((run) => ({ ...run, bold: true }));
  return {
    columns: [{ fill: GREY, heads: true }, {}, { anchor: 'end' }],
    rows: questions.map(({ place, asked, answer }) => [
      place.replaceAll(' ', '\u00a0'),
      hyphenated(asked, syllablesOf),
      hyphenated(stressed(answer), syllablesOf),
    ]),
  };
}

interface AnswerLook {
  size: number;
  /** In ems: the heading's type, and the height of a line of the table. */
  heading: number;
  leading: number;
  accent: Colour;
  title: string;
  say: Say;
}

/** The table in as many columns as suit it, under a heading. Each drawing is only as deep as what it holds. */
function setIn(area: Size, table: TableContent, look: AnswerLook): Drawing[] {
  const { size, leading, accent, title, say } = look;
  const { width } = area;
  const [gutter, top] = [size * GUTTER, size * look.heading * 1.6];
  const measured = measuredColumns(table, size, width);
  const columns = Math.max(
    1,
    Math.floor((width + gutter) / (Math.max(size * COLUMN, comfortableWidth(measured)) + gutter)),
  );
  const frame = { x: 0, width: columnWidth(width, columns, gutter), tags: [] };
  const boxes = tableParts(table, frame, { size, leading, accent }, measured).flat();
  const style = { size: size * look.heading, face: 'display', fill: accent, anchor: 'start' } as const;
  const heading: Shape[] = [
    tagged(
      { role: 'H1' },
      lettering(say('race.answers.heading', { title }), { x: 0, y: 0, width, height: top * 0.72 }, style),
    ),
    path(d`M0 ${top - 0.3}h${width}`, { stroke: accent, strokeWidth: 0.5, sharp: true }),
  ];
  return flow([{ columns, boxes }], { width, height: area.height - top, columns, gutter }).map((sheet) => ({
    width,
    height: top + Math.max(...sheet.map(({ height }) => height)),
    shapes: [...heading, placed(compose(sheet), { y: top })],
    alt: say('race.answers.alt', { title }),
  }));
}

/** Nothing, unless two or more go on a sheet. */
function slipsOf({ width, height }: Size, table: TableContent, look: AnswerLook): Pieces | undefined {
  const whole = { width: width - 1, height: (height - NOTE_ROOM) / 2 };
  const [words, more] = setIn(inset({ x: 0, y: 0, ...whole }, SLIP_MARGIN), table, look);
  if (!words || more) return undefined;
  const size = { width: whole.width, height: words.height + 2 * SLIP_MARGIN };
  const shapes = [rect({ x: 0, y: 0, ...size }, CUT_LINE), placed(words.shapes, { x: SLIP_MARGIN, y: SLIP_MARGIN })];
  return { kind: 'pieces', pieces: [{ ...size, shapes, alt: words.alt }], note: look.say('race.answers.slips') };
}

export function drawAnswers(race: Race, options: Options, context: PrintContext): Handout {
  const { areas, title, largePrint, say } = context;
  const table = tableOf(questionsOf(race, context), say);
  const look = {
    size: pt(largePrint ? 16 : 11),
    heading: 2,
    leading: 1.3,
    accent: artFor(race, options).accent,
    title,
    say,
  };
  const sheets = setIn(areas.upright, table, look);
  return {
    kind: 'handout',
    sheets: sheets.map((sheet) => ({ ...sheet, ...areas.upright })),
    shallow: [() => sheets.at(-1)],
    slips: slipsOf(areas.upright, table, {
      ...look,
      size: largePrint ? look.size : SMALLEST,
      heading: 1.4,
      leading: 1.12,
    }),
  };
}
