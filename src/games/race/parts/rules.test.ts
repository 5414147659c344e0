import { expect, test } from 'vitest';
import { textsOf } from '../../../../tests/support/drawings.ts';
import { raceOrder } from '../../../../tests/support/race.ts';
import { makeKit } from '../../../kit/kit.ts';

function wordsOn(part, says) {
  const { sheets } = makeKit(raceOrder({ length: 12, spaces: { 3: ['', says, 'el perro'] } }, [part]));
  return sheets.flatMap((sheet) => textsOf(sheet).map(({ text }) => text.trim())).join(' ');
}

test.each(['board', 'rules'])('in the %s, a picture is to be named only where it is the whole question', (part) => {
  expect(wordsOn(part, '🐶')).toContain('If there is only a picture, say what it is.');
  expect(wordsOn(part, '🐶 Who barks?')).not.toContain('only a picture');
});
