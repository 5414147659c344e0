import { expect, test } from 'vitest';
import { english } from '../../../tests/support/words.ts';
import { gameOptions } from '../../games/game.ts';
import { requireGame } from '../../games/index.ts';
import { printOptions } from '../../print/options.ts';
import { message, settingNamed } from '../../text/message.ts';
import { named } from '../../text/say.ts';
import { byLabels } from './naming.ts';

const naming = byLabels(english, { ...gameOptions(requireGame('egyptian')), ...printOptions }).naming;

test("a message is put in the form's words", () => {
  const reason = message('print.too-many-copies', { sheets: 2500, most: 2000, setting: settingNamed('copies', '12') });
  expect(named(english, naming)(reason)).toContain('use “Copies” set to 12 or fewer');
});

test.each([
  ['margin', '“Margin”'],
  ['largePrint', '“Large print”'],
  ['title', '“Title”'],
  ['nonesuch', '--nonesuch'],
])('%s is called %s', (key, words) => expect(naming.option(key)).toBe(words));

test.each([
  ['style', 'corners', '“Overlay” set to Corner cut-outs'],
  ['square', '25.4mm', '“Square size” set to Travel (1 in)'],
  ['nonesuch', '3', '--nonesuch 3'],
])('%s at %s is %s', (key, text, words) => expect(naming.setting(key, text)).toBe(words));
