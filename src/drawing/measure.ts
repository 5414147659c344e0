/** Which font sets each character, and how wide: from the fonts' own tables (see scripts/subset-fonts.ts). */
import metrics from './fonts/metrics.json';
import ranges from './fonts/ranges.json';
import type { Face, FontName, TextStyle } from './shapes.ts';

interface FaceMetrics {
  characters: string;
  /** In thousandths of the em, like the rest. */
  widths: number[];
  kerning: Record<string, Record<string, string | undefined>>;
  capHeight: number;
}

const KERNED: Partial<Record<FontName, FaceMetrics>> = metrics;
/** The other fonts, as runs of characters of one width: the gap before each, its length and that width. */
const RANGES: Partial<Record<FontName, number[][]>> = ranges;
const MONO_CAP_HEIGHT = 729;

/** A font's metrics by code point. Rows of kerning are filled in as they are needed. */
interface Tables {
  widths: (number | undefined)[];
  kerning: (Int16Array | undefined)[];
}

/** Past the last character that kerns. */
const KERNED_CODES = 0x2030;
const NO_KERNING = new Int16Array(0);
const tables: Partial<Record<FontName, Tables>> = {};

function widthsOf(font: FontName): number[] {
  const widths: number[] = new Array(0x2300);
  const { characters = '', widths: listed = [] } = KERNED[font] ?? {};
  for (const [index, width] of listed.entries()) widths[characters.charCodeAt(index)] = width;
  let code = 0;
  for (const [gap = 0, count = 0, width = 0] of RANGES[font] ?? []) {
    code += gap;
    for (const end = code + count; code < end; code++) widths[code] = width;
  }
  return widths;
}

function tablesOf(font: FontName): Tables {
  tables[font] ??= { widths: widthsOf(font), kerning: new Array(KERNED_CODES) };
  return tables[font];
}

function kerningAfter(font: FontName, first: number): Int16Array {
  const amounts = KERNED[font]?.kerning[String.fromCharCode(first)];
  if (!amounts) return NO_KERNING;
  const row = new Int16Array(KERNED_CODES);
  for (const [amount, seconds = ''] of Object.entries(amounts)) {
    for (const second of seconds) row[second.charCodeAt(0)] = Number(amount);
  }
  return row;
}

/** The width of text in one font, kerning included; or nothing if the font lacks some of it. */
function widthIn(font: FontName, text: string): number | undefined {
  const { widths, kerning } = tablesOf(font);
  let total = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    const width = widths[code];
    if (width === undefined) return undefined;
    kerning[code] ??= kerningAfter(font, code);
    total += width + (index + 1 < text.length ? (kerning[code][text.charCodeAt(index + 1)] ?? 0) : 0);
  }
  return total;
}

/** What a pair of characters adds to the first one's width, in thousandths of the em. */
export function kerningOf(font: FontName, pair: string): number {
  const { kerning } = tablesOf(font);
  const first = pair.charCodeAt(0);
  kerning[first] ??= kerningAfter(font, first);
  return kerning[first][pair.charCodeAt(1)] ?? 0;
}

const PICTOGRAPH = '\\p{Extended_Pictographic}(?:\\ufe0f|\\p{Emoji_Modifier}|[\\u{e0020}-\\u{e007f}])*';
const CHARACTER = new RegExp(`\\p{RI}{2}|[#*\\d]\\ufe0f?\\u20e3|${PICTOGRAPH}(?:\\u200d${PICTOGRAPH})*|.`, 'gsu');

/** Text as its glyphs: a flag, a keycap or a family is one, though it is written as several code points. */
export function charactersOf(text: string): string[] {
  return text.match(CHARACTER) ?? [];
}

function advanceOf(font: FontName, character: string): number | undefined {
  return tablesOf(font).widths[character.codePointAt(0) ?? 0];
}

function fontFor(character: string, face: Face): FontName | undefined {
  const isEmoji = /..|\p{Emoji_Presentation}/su.test(character);
  const fonts: FontName[] = isEmoji
    ? ['emoji', 'symbols']
    : [face, face === 'display' ? 'bold' : 'regular', 'symbols', 'display', 'emoji'];
  // The emoji font's joiners and selectors are nothing by themselves.
  return fonts.find((font) =>
    font === 'emoji' ? advanceOf(font, character) : advanceOf(font, character) !== undefined,
  );
}

export interface FontRun {
  font: FontName;
  text: string;
}

/** Text cut wherever another font must take over from its face. */
export function fontRuns(text: string, face: Face): FontRun[] {
  if (widthIn(face, text) !== undefined) return [{ font: face, text }];
  const runs: FontRun[] = [];
  for (const character of charactersOf(text)) {
    const font = fontFor(character, face) ?? face;
    const last = runs.at(-1);
    if (last?.font === font) last.text += character;
    else runs.push({ font, text: character });
  }
  return runs;
}

function runWidth({ font, text }: FontRun): number {
  const kerned = font === 'emoji' ? undefined : widthIn(font, text);
  return kerned ?? charactersOf(text).reduce((sum, character) => sum + (advanceOf(font, character) ?? 0), 0);
}

/** Exact for English; other letters are measured without their kerning, so a hair too wide. */
export function textWidth(text: string, { size, face = 'regular' }: TextStyle): number {
  const total = widthIn(face, text) ?? fontRuns(text, face).reduce((sum, run) => sum + runWidth(run), 0);
  return (total * size) / 1000;
}

/** The height of capitals and digits, by which a line looks centred. */
export function capHeight({ size, face = 'regular' }: TextStyle): number {
  return ((KERNED[face]?.capHeight ?? MONO_CAP_HEIGHT) * size) / 1000;
}

/** The first character that no font has, named for a message: `"雪" (U+96EA)`. */
export function missingGlyph(text: string): string | undefined {
  const missing = charactersOf(text).find((character) => !fontFor(character, 'regular'));
  if (missing === undefined) return undefined;
  const code = `U+${missing.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
  return /\p{C}/u.test(missing) ? code : `"${missing}" (${code})`;
}

/** What stands for a character that no font has. */
export const STAND_IN = '\ufffd';

/** Punctuation from Chinese and Japanese keyboards, and the nearest marks that the fonts have. */
const LOOK_ALIKES: Readonly<Record<string, string>> = Object.fromEntries(
  [
    '〈⟨',
    '〉⟩',
    '《⟪',
    '》⟫',
    '〚⟦',
    '〛⟧',
    '【[',
    '】]',
    '〔[',
    '〕]',
    '〖[',
    '〗]',
    '「⌜',
    '」⌟',
    '『⌜',
    '』⌟',
    '〝“',
    '〞”',
    '〟”',
    '、,',
    '。.',
    '・·',
    '〜~',
    '〇○',
  ].map((pair) => [...pair]),
);

function printableCharacter(character: string): string {
  if (character === '\n' || fontFor(character, 'regular')) return character;
  if (/^\p{Default_Ignorable_Code_Point}$/u.test(character)) return '';
  // Such as a ligature, a full-width comma or a mathematical letter.
  const plain = character.normalize('NFKC').replace(/./g, (each) => LOOK_ALIKES[each] ?? each);
  return missingGlyph(plain) ? STAND_IN : plain;
}

/** Text as the fonts can set it: accents joined to their letters, plain spaces and hyphens, and no invisible marks. */
export function printable(text: string): string {
  if (/^[ -~]*$/.test(text)) return text;
  const tidy = text
    .normalize('NFC')
    .replace(/[\u2010\u2011]/g, '-')
    .replace(/[\u2007\u202f]/g, '\u00a0')
    .replace(/[^\S\n\u00a0\ufeff]/g, ' ');
  return charactersOf(tidy).map(printableCharacter).join('');
}
