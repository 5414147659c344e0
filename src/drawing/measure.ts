/** Text measured from the fonts' own tables (see scripts/subset-fonts.ts), alike in Node, a worker and a page. */
import metrics from './fonts/metrics.json';
import type { Face, TextStyle } from './shapes.ts';

interface FaceMetrics {
  characters: string;
  /** In thousandths of the em, like the rest. */
  widths: number[];
  kerning: Record<string, Record<string, string | undefined>>;
  capHeight: number;
}

const FACES: Record<Face, FaceMetrics> = metrics;

interface Tables {
  widths: Map<string, number>;
  kerning: Map<string, Map<string, number>>;
}

const tables: Partial<Record<Face, Tables>> = {};

function tablesOf(face: Face): Tables {
  const { characters, widths } = FACES[face];
  tables[face] ??= {
    widths: new Map(widths.map((width, index) => [characters.charAt(index), width])),
    kerning: new Map(),
  };
  return tables[face];
}

/** Whether the tables have the kerning of every character here, as they have for English. */
export function kerningIsKnown(text: string, face: Face): boolean {
  return [...text].every((character) => character in FACES[face].kerning);
}

/** In thousandths of the em. */
export function kerningOf(face: Face, first: string, second: string): number {
  const { kerning } = tablesOf(face);
  let row = kerning.get(first);
  if (!row) {
    row = new Map();
    for (const [amount, seconds = ''] of Object.entries(FACES[face].kerning[first] ?? {})) {
      for (const character of seconds) row.set(character, Number(amount));
    }
    kerning.set(first, row);
  }
  return row.get(second) ?? 0;
}

/** Exact for English; other letters are measured without their kerning, so a hair too wide. */
export function textWidth(text: string, { size, face = 'regular' }: TextStyle): number {
  const { widths } = tablesOf(face);
  let total = 0;
  let previous = '';
  for (const character of text) {
    total += (widths.get(character) ?? 0) + kerningOf(face, previous, character);
    previous = character;
  }
  return (total * size) / 1000;
}

/** The height of capitals and figures, by which a line looks centred. */
export function capHeight({ size, face = 'regular' }: TextStyle): number {
  return (FACES[face].capHeight * size) / 1000;
}

/** The first character that a face lacks, named for a message: `"☃" (U+2603)`. With no face given, all must have it. */
export function missingGlyph(text: string, face?: Face): string | undefined {
  const faces = face ? [face] : (Object.keys(FACES) as Face[]);
  const missing = [...text].find((character) => faces.some((each) => !FACES[each].characters.includes(character)));
  if (missing === undefined) return undefined;
  const code = `U+${missing.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
  return /\p{C}/u.test(missing) ? code : `"${missing}" (${code})`;
}
