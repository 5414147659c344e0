/** Cuts the fonts in src/drawing/fonts/ down to the characters that we print, tabulates their widths, and splits them for the web. */
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font } from 'fontkit';
import subsetFont from 'subset-font';
import type { Face, FontName } from '../src/drawing/shapes.ts';
import { LATIN, LATIN_FILES } from '../src/render/fonts.ts';

const SOURCES: Record<Exclude<Face, 'mono'>, string> = {
  regular: 'fira-sans/400Regular/FiraSans_400Regular.ttf',
  bold: 'fira-sans/600SemiBold/FiraSans_600SemiBold.ttf',
  italic: 'fira-sans/400Regular_Italic/FiraSans_400Regular_Italic.ttf',
  display: 'alegreya/800ExtraBold/Alegreya_800ExtraBold.ttf',
};

// Latin with its extensions, Greek, Cyrillic, punctuation, currency, fractions, arrows and a little arithmetic.
const WANTED = /[ -~\u00a0-\u00ac\u00ae-\u02bc\u0370-\u052f\u1e00-\u1fff\u2010-\u2027\u2030-\u2265]/;
// Loose accents; primes, arrows, mathematics, boxes, shapes, dice, chess and dingbats; dominoes and playing cards.
const SYMBOLS =
  /[\p{Mn}&&[\u0300-\u036f]]|[\u02bd-\u02ff\u2010-\u2027\u2030-\u205e\u2070-\u2bff\ufffd\u{1f030}-\u{1f0ff}]/v;
const DRAWN_IN_CODE = /[\u2500-\u27bf]/;
const KERNED = [...Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index)), ...'‘’“”–—−·•©×…\u00a0'];

/** Where two overlap, a browser tries the later first. A page in English, Spanish, German or French needs only the last. */
const ALPHABETS = {
  'greek-cyrillic': 'U+370-52F, U+1F00-1FFF, U+2116',
  extended: 'U+100-2BC, U+1E00-1EFF, U+2030-2265',
  latin: 'U+20-FF, U+152-153, U+2010-2027, U+202F, U+2039-203A, U+20AC, U+2190-2193, U+2212, U+2248, U+2264-2265',
};
/** The names that live text in SVG asks for, and the files of each font by the characters that they may hold. */
const WEB_FONTS: Record<FontName, { style: string; parts: Record<string, string> }> = {
  regular: { style: 'font-family: "Fira Sans"', parts: ALPHABETS },
  bold: { style: 'font-family: "Fira Sans"; font-weight: 600', parts: ALPHABETS },
  italic: { style: 'font-family: "Fira Sans"; font-style: italic', parts: ALPHABETS },
  display: { style: 'font-family: "Alegreya"; font-weight: 800', parts: ALPHABETS },
  mono: { style: 'font-family: "Kitpress Mono"', parts: { all: 'U+0-10FFFF' } },
  symbols: {
    style: 'font-family: "Kitpress Symbols"',
    parts: { all: 'U+2BD-36F, U+2010-2BFF, U+FFFD, U+1F030-1F0FF' },
  },
  emoji: {
    style: 'font-family: "Kitpress Emoji"',
    parts: {
      all: 'U+23, U+2A, U+30-39, U+A9, U+AE, U+200D-2BFF, U+3030, U+303D, U+3297-3299, U+FE0F, U+1F000-1FAFF, U+E0020-E007F',
    },
  },
};

const folder = new URL('../src/drawing/fonts/', import.meta.url);
const { resolve } = createRequire(import.meta.url);
const perMille = (font: Font, units: number): number => Math.round((units * 1000) / font.unitsPerEm);

/** For each first character, the second characters that kern with it, grouped by the amount. */
function kerningOf(font: Font): Record<string, Record<number, string>> {
  const table: Record<string, Record<number, string>> = {};
  for (const first of KERNED) {
    const row: Record<number, string> = {};
    for (const second of KERNED) {
      const { advanceWidth, glyphs } = font.layout(first + second);
      const amount = perMille(font, advanceWidth - glyphs.reduce((sum, glyph) => sum + glyph.advanceWidth, 0));
      if (amount) row[amount] = (row[amount] ?? '') + second;
    }
    table[first] = row;
  }
  return table;
}

/** Finds the characters of a CSS `unicode-range`. */
const patternOf = (range: string): RegExp =>
  new RegExp(`[${range.replace(/(?:, )?(?:U\+)?([\dA-F]+)/g, '\\u{$1}')}]`, 'gu');

const fontFaces = ['/* Written by scripts/subset-fonts.ts. A browser fetches a file only for text that needs it. */'];

/** Writes a font's files with the wanted characters that it has. */
async function subset(
  name: FontName,
  source: string,
  wanted: (character: string) => boolean,
  keepFeatures: string[],
): Promise<{ font: Font; characters: string }> {
  const whole = readFileSync(resolve(source));
  const present = (create(whole) as Font).characterSet.map((code) => String.fromCodePoint(code));
  const characters = present.filter(wanted).join('');
  const settings = { keepFeatures, noHinting: true, preserveNameIds: [0, 13, 14] };
  const trueType = await subsetFont(whole, characters, { ...settings, targetFormat: 'truetype' });
  writeFileSync(new URL(`${name}.ttf`, folder), trueType);
  if (name in LATIN_FILES) {
    const latin = [...characters].filter((each) => LATIN.test(each)).join('');
    const file = `${LATIN_FILES[name as keyof typeof LATIN_FILES]}.ttf`;
    writeFileSync(new URL(file, folder), await subsetFont(whole, latin, { ...settings, targetFormat: 'truetype' }));
  }
  const { style, parts } = WEB_FONTS[name];
  for (const [part, range] of Object.entries(parts)) {
    const file = `web/${name}.${part}.woff2`;
    const held = characters.match(patternOf(range))?.join('') ?? '';
    writeFileSync(new URL(file, folder), await subsetFont(whole, held, { ...settings, targetFormat: 'woff2' }));
    fontFaces.push(`@font-face { ${style}; font-display: swap; src: url("./${file}"); unicode-range: ${range} }`);
  }
  return { font: create(trueType) as Font, characters };
}

/** Runs of neighbouring characters of one width. Each is its distance from the run before, its length and that width. */
function rangesOf({ font, characters }: { font: Font; characters: string }): number[][] {
  const ranges: [gap: number, count: number, width: number][] = [];
  let next = 0;
  for (const code of [...characters].map((character) => character.codePointAt(0) ?? 0).sort((a, b) => a - b)) {
    const width = perMille(font, font.glyphForCodePoint(code).advanceWidth);
    const last = ranges.at(-1);
    if (code === next && last?.[2] === width) last[1] += 1;
    else ranges.push([code - next, 1, width]);
    next = code + 1;
  }
  return ranges;
}

const metrics: Record<string, { characters: string } & Record<string, unknown>> = {};
for (const [face, source] of Object.entries(SOURCES)) {
  // Kerning alone is kept: with no ligatures, one character is one glyph in every renderer.
  const { font, characters } = await subset(face as Face, `@expo-google-fonts/${source}`, (each) => WANTED.test(each), [
    'kern',
  ]);
  const widths = font.glyphsForString(characters).map((glyph) => perMille(font, glyph.advanceWidth));
  metrics[face] = { characters, widths, kerning: kerningOf(font), capHeight: perMille(font, font.capHeight) };
}
writeFileSync(new URL('metrics.json', folder), `${JSON.stringify(metrics)}\n`);

const isSymbol = (character: string): boolean =>
  SYMBOLS.test(character) && !metrics.regular?.characters.includes(character);
const ranges = {
  mono: rangesOf(
    await subset(
      'mono',
      'dejavu-fonts-ttf/ttf/DejaVuSansMono.ttf',
      (each) => WANTED.test(each) || DRAWN_IN_CODE.test(each),
      [],
    ),
  ),
  symbols: rangesOf(await subset('symbols', 'dejavu-fonts-ttf/ttf/DejaVuSans.ttf', isSymbol, [])),
  // Its ligatures make one glyph of a flag, a keycap or a family.
  emoji: rangesOf(
    await subset('emoji', '@expo-google-fonts/noto-emoji/500Medium/NotoEmoji_500Medium.ttf', () => true, ['ccmp']),
  ),
};
writeFileSync(new URL('ranges.json', folder), `${JSON.stringify(ranges)}\n`);
writeFileSync(new URL('web.css', folder), `${fontFaces.join('\n')}\n`);
