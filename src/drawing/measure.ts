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

/** A face's metrics by character code. Rows of kerning are filled in as they are needed. */
interface Tables {
  widths: Int16Array;
  kerning: (Int16Array | undefined)[];
}

/** Past the last character that the fonts have. */
const CODES = 0x2300;
const NO_KERNING = new Int16Array(0);
const tables: Partial<Record<Face, Tables>> = {};

function tablesOf(face: Face): Tables {
  const known = tables[face];
  if (known) return known;
  const { characters, widths } = FACES[face];
  const made: Tables = { widths: new Int16Array(CODES), kerning: new Array(CODES) };
  for (let index = 0; index < widths.length; index++) made.widths[characters.charCodeAt(index)] = widths[index] ?? 0;
  tables[face] = made;
  return made;
}

function kerningAfter(face: Face, first: number): Int16Array {
  const amounts = FACES[face].kerning[String.fromCharCode(first)];
  if (!amounts) return NO_KERNING;
  const row = new Int16Array(CODES);
  for (const [amount, seconds = ''] of Object.entries(amounts)) {
    for (const second of seconds) row[second.charCodeAt(0)] = Number(amount);
  }
  return row;
}

/** How far the pen moves on from the character at `index`, kerning included, in thousandths of the em. */
function advanceAt(text: string, index: number, face: Face): number {
  const { widths, kerning } = tablesOf(face);
  const code = text.charCodeAt(index);
  if (code >= CODES) return 0;
  kerning[code] ??= kerningAfter(face, code);
  const next = index + 1 < text.length ? text.charCodeAt(index + 1) : 0;
  return (widths[code] ?? 0) + (kerning[code][next] ?? 0);
}

/** Exact for English; other letters are measured without their kerning, so a hair too wide. */
export function textWidth(text: string, { size, face = 'regular' }: TextStyle): number {
  let total = 0;
  for (let index = 0; index < text.length; index++) total += advanceAt(text, index, face);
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
