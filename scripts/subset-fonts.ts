/** Cuts the fonts in src/drawing/fonts/ down to the characters that we print, and tabulates their widths. */
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font } from 'fontkit';
import subsetFont from 'subset-font';
import type { Face } from '../src/drawing/shapes.ts';

const SOURCES: Record<Face, string> = {
  regular: 'fira-sans/400Regular/FiraSans_400Regular.ttf',
  bold: 'fira-sans/600SemiBold/FiraSans_600SemiBold.ttf',
  italic: 'fira-sans/400Regular_Italic/FiraSans_400Regular_Italic.ttf',
  display: 'alegreya/800ExtraBold/Alegreya_800ExtraBold.ttf',
};

// Latin with its extensions, Greek, Cyrillic, punctuation, currency, fractions, arrows and a little arithmetic.
const WANTED = /[ -~\u00a0-\u00ac\u00ae-\u02bc\u0370-\u052f\u1e00-\u1fff\u2010-\u2027\u2030-\u2265]/;
const KERNED = [...Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index)), ...'‘’“”–—−·•©×…\u00a0'];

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

const metrics: Record<string, unknown> = {};
for (const [face, source] of Object.entries(SOURCES)) {
  const whole = readFileSync(resolve(`@expo-google-fonts/${source}`));
  const present = (create(whole) as Font).characterSet.map((code) => String.fromCodePoint(code));
  const characters = present.filter((character) => WANTED.test(character)).join('');
  // Kerning alone is kept: with no ligatures, one character is one glyph in every renderer.
  const settings = { keepFeatures: ['kern'], noHinting: true, preserveNameIds: [0, 13, 14] };
  const trueType = await subsetFont(whole, characters, { ...settings, targetFormat: 'truetype' });
  writeFileSync(new URL(`${face}.ttf`, folder), trueType);
  writeFileSync(
    new URL(`${face}.woff2`, folder),
    await subsetFont(whole, characters, { ...settings, targetFormat: 'woff2' }),
  );
  const font = create(trueType) as Font;
  const widths = font.glyphsForString(characters).map((glyph) => perMille(font, glyph.advanceWidth));
  metrics[face] = { characters, widths, kerning: kerningOf(font), capHeight: perMille(font, font.capHeight) };
}
writeFileSync(new URL('metrics.json', folder), `${JSON.stringify(metrics)}\n`);
