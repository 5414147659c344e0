import { readFileSync } from 'node:fs';
import { create } from 'fontkit';
import { expect, test } from 'vitest';
import { fontRuns, missingGlyph, printable, textWidth } from './measure.ts';
import { fitted } from './text.ts';

test.each(['regular', 'bold', 'italic', 'display'])('the table for %s agrees with the font itself', (face) => {
  const font = create(readFileSync(new URL(`fonts/${face}.ttf`, import.meta.url)));
  const real = (text) => (font.layout(text).advanceWidth * 10) / font.unitsPerEm;
  for (const text of ['AVATAR, To the Way’s “End” · 1/2', 'The Axe-Man Cometh: official fjord 117']) {
    expect(textWidth(text, { size: 10, face })).toBeCloseTo(real(text), 6);
  }
  for (const text of ['Γιώργος', 'Наталья', 'Łukasz Nguyễn']) {
    expect(textWidth(text, { size: 10, face }) / real(text)).toBeCloseTo(1, 1);
  }
});

test.each(['regular', 'display', 'mono'])(
  'symbols and emoji among %s letters measure as their fonts set them',
  (face) => {
    const text = 'A ♠⚅ 2″ ┌─ 🂡 🎲👍🏽 🇵🇱 1️⃣ 👨‍👩‍👧 ❤️ z';
    const runs = fontRuns(text, face).map(({ font: name, text }) => {
      const font = create(readFileSync(new URL(`fonts/${name}.ttf`, import.meta.url)));
      const { glyphs, advanceWidth } = font.layout(text);
      expect(glyphs.map(({ id }) => id)).not.toContain(0);
      return advanceWidth / font.unitsPerEm;
    });
    expect(textWidth(text, { size: 1, face })).toBeCloseTo(
      runs.reduce((sum, width) => sum + width),
      1,
    );
  },
);

test('text is made printable without losing what can be seen', () => {
  expect(printable('Zoe\u0308\u200e ﬁve\u2009𝐁 🧙‍♀️ \ue000')).toBe('Zoë five B 🧙‍♀️ \ufffd');
});

test('a missing character is named', () => {
  expect(missingGlyph('Zoë Ωμέγα Жанна ß ğ ș')).toBeUndefined();
  expect(missingGlyph('Ann 雪')).toBe('"雪" (U+96EA)');
  expect(missingGlyph('𓀀')).toBe('"𓀀" (U+13000)');
  expect(missingGlyph('♠ ⚅ ♞ ★ ✓ ↗ ″ ┌ 🂡 🎲 👍🏽 🇵🇱 1️⃣ 🧙‍♀️')).toBeUndefined();
  expect(missingGlyph('a\u0007')).toBe('U+0007');
});

test('fitting shrinks, and never enlarges', () => {
  expect(textWidth('A long name', fitted('A long name', 12, { size: 9 }))).toBeCloseTo(12);
  expect(fitted('Al', 100, { size: 9 }).size).toBe(9);
});
