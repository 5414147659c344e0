/** The strip at the foot of every sheet: what the sheet is, its settings, whose work it is, and at times a ruler. */

import { d, path, placed, tagged } from '../drawing/draw.ts';
import { BLACK } from '../drawing/palette.ts';
import type { Shape, Size, Text } from '../drawing/shapes.ts';
import { fitted, label, text } from '../drawing/text.ts';
import { MM_PER_INCH, pt } from '../drawing/units.ts';
import { shrunk } from '../layout/fitting.ts';
import { paragraph, wrap } from '../layout/paragraph.ts';
import type { Say } from '../text/say.ts';

/** Between the artwork and the foot. */
const GAP = 1.2;
const LINE = 2.7;
const SMALL = pt(6.5);
const SMALLEST = pt(5.5);
/** The small print's lines, end to end, are at least this long. */
const SMALL_PRINT = 250;
/** From this width the ruler stands beside the words, and below it above them. */
const WIDE = 190;
const MAP_WIDTH = 14;
const BETWEEN = 2.5;

/** The depth of each of the ruler's two scales. */
const SCALE = 2.4;
const FIGURES = { size: pt(5.5), anchor: 'end' } as const;

/** Millimetres above one line and inches below it. Each figure stands just before its tick. */
function scales(length: number, say: Say): Shape[] {
  const figures: Shape[] = [];
  const tick = (x: number, reach: number): string => d`M${x} ${SCALE}v${reach}`;
  let ticks = d`M0 ${SCALE}h${length}`;
  for (let mm = 0; mm <= length; mm++) {
    ticks += tick(mm, mm % 10 === 0 ? -SCALE : mm % 5 === 0 ? -0.9 : -0.6);
    if (mm > 0 && mm % 10 === 0)
      figures.push(
        text(mm < length ? String(mm) : say('print.ruler.mm', { length: mm }), { x: mm - 0.4, y: 1.35 }, FIGURES),
      );
  }
  const inches = Math.floor(length / MM_PER_INCH);
  for (let eighth = 0; (eighth * MM_PER_INCH) / 8 <= length; eighth++) {
    const [x, inch] = [(eighth * MM_PER_INCH) / 8, eighth / 8];
    ticks += tick(x, eighth % 8 === 0 ? SCALE : eighth % 4 === 0 ? 1.3 : 0.7);
    if (inch > 0 && eighth % 8 === 0)
      figures.push(
        text(
          inch < inches ? String(inch) : say('print.ruler.inches', { length: inch }),
          { x: x - 0.4, y: 2 * SCALE },
          FIGURES,
        ),
      );
  }
  return [path(ticks, { stroke: BLACK, strokeWidth: 0.14, sharp: true }), ...figures];
}

/** With what to do if it measures wrong: beside it, if the `width` allows, and otherwise below it. */
function ruler(length: number, width: number, say: Say): Size & { shapes: Shape[] } {
  const column =
    width >= length + 55
      ? { x: length + BETWEEN, y: 0.7, width: width - length - BETWEEN }
      : { x: 0, y: 2 * SCALE + 0.3, width };
  const words = say('print.ruler.advice', { length });
  const advice = paragraph(words, column, { size: pt(9) }, 1.04);
  return {
    width,
    height: Math.max(2 * SCALE + 0.6, column.y + advice.height),
    shapes: [placed(scales(length, say), { x: 0.1 }), ...advice.shapes],
  };
}

/** The words that every sheet of a kit carries. */
export interface FootText {
  game: string;
  /** In plain words: "Length 30 · Players 4 · A4 paper". */
  settings: string;
  credits: string;
  say: Say;
}

/** On at most `count` lines. The settings are given whole or not at all, since some of them describe another board. */
function smallPrint({ settings, credits, say }: FootText, width: number, count: number): Text[] {
  const setting = (topics: readonly string[]): { lines: string[]; size: number } => {
    const fitting = (size: number): { lines: string[]; size: number } | undefined => {
      const apart = topics.flatMap((topic) => wrap(topic, width, { size }));
      const lines = apart.length <= count ? apart : wrap(topics.join('. '), width, { size });
      return lines.length <= count ? { lines, size } : undefined;
    };
    return shrunk(SMALL, 0, fitting) ?? { lines: [], size: 0 };
  };
  const whole = setting([settings, credits].filter(Boolean));
  const { lines, size } = whole.size >= SMALLEST ? whole : setting([say('print.foot.settings-elsewhere'), credits]);
  return lines.map((line, row) => label(line, { x: 0, y: (row + 0.45) * LINE }, { size, anchor: 'start' }));
}

/** For the foot's corner: large enough for players to find their table by. */
export function tableNumber(table: number, { width, height }: Size, say: Say): Shape[] {
  const [word, number, x] = [say('kit.schedule.table'), String(table), width / 2];
  return [
    text(word, { x, y: 1.7 }, fitted(word, width, { size: SMALL, face: 'bold', anchor: 'middle' })),
    text(number, { x, y: height - 1 }, fitted(number, width, { size: pt(20), face: 'bold', anchor: 'middle' })),
  ];
}

export interface SheetDetails {
  /** "Board · sheet 2 of 5" */
  name: string;
  /** Whether the sheet must measure true, and so carries a ruler. */
  trueSize: boolean;
  /** A small map or a table's number for the corner, given the space there. */
  map?: (space: Size) => Shape[];
}

export interface Foot {
  /** It does not depend on a kit's own words, so that none of them takes room from the artwork. */
  height: number;
  mapSpace: Size;
  /** With its top left corner at the origin. */
  draw(details: SheetDetails): Shape[];
}

export function footFor(width: number, words: FootText): Foot {
  const wide = width >= WIDE;
  const scale = wide ? ruler(80, 80.2, words.say) : ruler(60, width, words.say);
  const count = Math.max(2, Math.ceil(SMALL_PRINT / width));
  const top = GAP + (wide ? 0 : scale.height);
  const height = Math.max(top + (1 + count) * LINE, GAP + scale.height);
  const mapSpace = { width: wide ? MAP_WIDTH : 0, height: height - GAP };
  // Each is made once and shared, so that a long pad stores it once.
  const smallPrints = new Map<number, Text[]>();
  return {
    height,
    mapSpace,
    draw({ name, trueSize, map }) {
      const right = map && wide ? width - MAP_WIDTH - BETWEEN : width;
      const column = trueSize && wide ? right - scale.width - BETWEEN : right;
      const lines = smallPrints.get(column) ?? smallPrint(words, column, count);
      smallPrints.set(column, lines);
      const heading = `${words.game} · ${name}`;
      const style = fitted(heading, column, { size: pt(7), face: 'bold', anchor: 'start' });
      return [
        ...(trueSize ? [placed(scale.shapes, { x: right - scale.width, y: GAP })] : []),
        tagged({ role: 'P' }, [label(heading, { x: 0, y: top + LINE * 0.4 }, style)]),
        placed(lines, { y: top + LINE }),
        ...(map && wide ? [placed(map(mapSpace), { x: width - MAP_WIDTH, y: GAP })] : []),
      ];
    },
  };
}
