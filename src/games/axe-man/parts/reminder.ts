/** The rules in brief, for the foot of the board, worded for the options that it was made with. */
import { rect, use } from '../../../drawing/draw.ts';
import { textWidth } from '../../../drawing/measure.ts';
import { BLACK } from '../../../drawing/palette.ts';
import type { Point, Shape } from '../../../drawing/shapes.ts';
import { label, paragraph, wrap } from '../../../drawing/text.ts';
import { pt } from '../../../drawing/units.ts';
import { counted } from '../../../text/wording.ts';
import { HAZE, PAPER } from '../art/colours.ts';
import { dieFace } from '../art/die.ts';
import { AXE, GATE, HOODED_HEAD } from '../art/figures.ts';
import { axeStartSpace, isAxeSpace } from '../engine/rules.ts';
import type { RuleOptions } from '../options.ts';

interface Entry {
  heading: string;
  words: string;
  icon(centre: Point, size: number): Shape[];
}

const PADDING = { x: 3, y: 2.6 };
const GUTTER = 3.2;

function entriesOf(rules: RuleOptions): Entry[] {
  const { stride, leap, axeEvery, players } = rules;
  const axeSpaces = isAxeSpace(rules, axeEvery);
  const canBePassed = axeSpaces || stride > 1 || axeStartSpace(rules) > 0;
  const move = `move the Axe-Man ${stride > 1 ? `1 to ${stride} spaces` : '1 space'}`;
  const push = `push a rival ${canBePassed ? 'who is ahead of him ' : ''}back 1`;
  const lair = axeStartSpace(rules) > 0 ? `He starts on ${axeStartSpace(rules)}. ` : '';
  const alone = players === 1;
  const leaping: Entry = {
    heading: 'Axe space',
    words: `Land on one and he leaps ${counted(leap, 'space')} forward.`,
    icon: (centre, size) => [use(AXE, { ...centre, scale: size * 1.15, rotate: 25 })],
  };
  return [
    {
      heading: 'Roll 1 to 5',
      words: alone ? 'Run that far.' : 'Run that far. Anyone you land on goes back 1 space.',
      icon: (centre, size) => dieFace(3, centre, size),
    },
    {
      heading: 'Roll a 6',
      words: alone ? `Stay, and ${move}.` : `Stay, and ${move} or ${push}.`,
      icon: (centre, size) => dieFace(6, centre, size),
    },
    ...(axeSpaces ? [leaping] : []),
    {
      heading: 'Caught',
      words: `${lair}Share his space and you ${alone ? 'lose.' : 'leave the board. Play each turn as a 6.'}`,
      icon: (centre, size) => [use(HOODED_HEAD, { ...centre, scale: size * 1.1 })],
    },
    {
      heading: 'Escape',
      words: `${alone ? 'Get' : 'Be first'} there to win. It takes an exact roll: too high, you stay.`,
      icon: (centre, size) => [use(GATE, { ...centre, scale: size * 1.15 })],
    },
  ];
}

/** Columns that fill `room` on as few lines as can be: wordier entries take wider ones. */
function columnsFor(row: readonly Entry[], room: number, size: number): number[] {
  const narrowest = size * 7.6;
  const length = row.reduce((sum, { words }) => sum + textWidth(words, { size }), 0);
  for (let lines = Math.ceil(length / room); ; lines++) {
    const widths = row.map(({ words }) => {
      let width = Math.max(narrowest, textWidth(words, { size }) / lines + GUTTER);
      while (wrap(words, width - GUTTER, { size }).length > lines) width += 1.5;
      return width;
    });
    const spare = room - widths.reduce((sum, width) => sum + width, 0);
    if (spare >= 0) return widths.map((width) => width + spare / row.length);
  }
}

/** A panel `width` across with its top left corner at the origin, in as few rows as its headings allow. */
export function reminderOf(
  rules: RuleOptions,
  width: number,
  largePrint: boolean,
): { shapes: Shape[]; height: number } {
  const size = pt(largePrint ? 12 : width > 240 ? 10 : 9);
  const icon = size * 1.3;
  const entries = entriesOf(rules);
  const room = width - 2 * PADDING.x + GUTTER;
  const rows = Math.ceil(entries.length / Math.max(1, Math.floor(room / (size * 9.2))));
  const perRow = Math.ceil(entries.length / rows);

  const shapes: Shape[] = [];
  let y = PADDING.y;
  for (let first = 0; first < entries.length; first += perRow) {
    const row = entries.slice(first, first + perRow);
    const widths = columnsFor(row, room, size);
    let [x, depth] = [PADDING.x, 0];
    for (const [index, entry] of row.entries()) {
      const column = widths[index] ?? 0;
      const body = paragraph(entry.words, { x, y: y + icon + 0.6, width: column - GUTTER }, { size, fill: BLACK }, 1.2);
      shapes.push(
        ...entry.icon({ x: x + icon / 2, y: y + icon / 2 }, icon),
        label(
          entry.heading,
          { x: x + icon + 1.4, y: y + icon / 2 },
          { size: size * 1.08, face: 'bold', anchor: 'start' },
        ),
        ...body.shapes,
      );
      x += column;
      depth = Math.max(depth, body.height);
    }
    y += icon + 0.6 + depth + 1.6;
  }
  const height = y - 1.6 + PADDING.y;
  const panel = rect({ x: 0, y: 0, width, height }, { fill: PAPER, stroke: HAZE, strokeWidth: 0.35, radius: 2.5 });
  return { shapes: [panel, ...shapes], height };
}
