import { expect, test } from 'vitest';
import { label } from '../drawing/text.ts';
import { fonts } from '../node/package.ts';
import { fontsIn, LATIN, LATIN_FILES } from './fonts.ts';

const filesFor = (...texts) => {
  const shapes = texts.map((text) => label(text, { x: 0, y: 0 }, { size: 4 }));
  return [...fontsIn([{ width: 9, height: 9, alt: '', shapes }]).values()];
};

test('one letter beyond Latin-1, wherever it stands, calls for the whole font', () => {
  expect(filesFor('Zoë’s “go”', '7 × 8')).toEqual(['regular-latin']);
  expect(filesFor('Zoë', 'Łucja', 'Ann')).toEqual(['regular']);
  expect(filesFor('Ann ♠')).toEqual(['regular-latin', 'symbols']);
});

test.each(Object.entries(LATIN_FILES))('%s is set alike from %s', (whole, small) => {
  const characters = String.fromCodePoint(...fonts(whole).characterSet.filter((code) => code < 0xffff));
  const text = `AVATAR Way, ${[...characters].filter((each) => LATIN.test(each)).join('')}`;
  const setIn = (file) => {
    const { glyphs, positions } = fonts(file).layout(text);
    return glyphs.map((glyph, index) => [glyph.path.toSVG(), positions[index].xAdvance]);
  };
  expect(text.length).toBeGreaterThan(200);
  expect(setIn(small)).toEqual(setIn(whole));
});
