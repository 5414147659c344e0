/** The answers, on sheets of their own, for whoever checks them. */
import { line, placed, tagged } from '../../../drawing/draw.ts';
import { GREY, tint } from '../../../drawing/palette.ts';
import type { Drawing, Shape } from '../../../drawing/shapes.ts';
import { pt } from '../../../drawing/units.ts';
import { lettering } from '../../../layout/fitting.ts';
import { paragraph } from '../../../layout/paragraph.ts';
import type { Handout, PrintContext } from '../../../print/part.ts';
import { plainText } from '../../../rulebook/page.ts';
import { english } from '../../../text/english.ts';
import { capitalised } from '../../../text/wording.ts';
import { ART } from '../art/index.ts';
import { askedIn, type Race } from '../engine/declaration.ts';
import type { Options } from '../options.ts';
import { spaceInWords } from '../words.ts';

const GUTTER = 8;
/** In ems: the narrowest column, and the part of one that says where a question is. */
const [COLUMN, PLACE] = [23, 4.9];

export function questionsOf(race: Race): Record<'place' | 'says' | 'answer', string>[] {
  return [
    ...race.rows.flatMap((row, space) =>
      row ? { ...row, place: capitalised(english(spaceInWords(race, space))) } : [],
    ),
    ...race.declaration.cards.map((row, index) => ({ ...row, place: `Card ${index + 1}` })),
  ]
    .map((row) => ({ place: row.place, says: plainText(askedIn(row)), answer: plainText(row.answer) }))
    .filter(({ answer }) => answer !== '');
}

export function drawAnswers(race: Race, { theme }: Options, { areas, title, largePrint }: PrintContext): Handout {
  const { accent } = ART[theme];
  const { width, height } = areas.upright;
  const size = pt(largePrint ? 16 : 11);
  const count = Math.max(1, Math.floor((width + GUTTER) / (size * COLUMN + GUTTER)));
  const column = (width + GUTTER) / count - GUTTER;
  const [indent, top, padding] = [size * PLACE, size * 4, size * 0.3];
  const rest = column - indent;

  const rows = questionsOf(race).map(({ place, says, answer }) => {
    // A long answer takes as much of the row as a long question does.
    const share = Math.min(0.7, Math.max(0.3, answer.length / (says.length + answer.length)));
    const cells = [
      paragraph(place, { x: 0, y: padding, width: indent }, { size, fill: GREY }),
      paragraph(says, { x: indent, y: padding, width: rest * (1 - share) - 2 }, { size }),
      paragraph(
        answer,
        { x: column - rest * share, y: padding, width: rest * share },
        { size, face: 'bold', anchor: 'end' },
      ),
    ];
    const depth = Math.max(...cells.map((cell) => cell.height)) + 2 * padding;
    const rule = line(
      [0, column].map((x) => ({ x, y: depth })),
      { stroke: tint(accent, 0.4), strokeWidth: 0.2 },
    );
    return {
      depth,
      shapes: [
        tagged(
          { role: 'P' },
          cells.flatMap(({ shapes }) => shapes),
        ),
        rule,
      ],
    };
  });

  // Rows that would not fill the first sheet are shared evenly among its columns.
  const even = rows.reduce((sum, { depth }) => sum + depth, 0) / count;
  const columns: Shape[][] = [];
  let y = Infinity;
  for (const { depth, shapes } of rows) {
    if (y + depth > height || y - top >= even) {
      columns.push([]);
      y = top;
    }
    columns.at(-1)?.push(placed(shapes, { x: ((columns.length - 1) % count) * (column + GUTTER), y }));
    y += depth;
  }
  const style = { size: size * 2, face: 'display', fill: accent, anchor: 'start' } as const;
  const heading = [
    tagged({ role: 'H1' }, lettering(`Answers: ${title}`, { x: 0, y: 0, width, height: top - size * 1.2 }, style)),
    line(
      [0, width].map((x) => ({ x, y: top - 0.3 })),
      { stroke: accent, strokeWidth: 0.5 },
    ),
  ];
  const sheets = Array.from({ length: Math.ceil(columns.length / count) }, (_, sheet): Drawing => {
    const shapes = [...heading, ...columns.slice(sheet * count, (sheet + 1) * count).flat()];
    return { width, height, shapes, alt: `The answers to ${title}.` };
  });
  return { kind: 'handout', sheets };
}
