import { expect, test } from 'vitest';
import { textsOf } from '../../../../tests/support/drawings.ts';
import { tableText } from '../../../../tests/support/kit-pages.ts';
import { raceOrder, raceText } from '../../../../tests/support/race.ts';
import { makeKit } from '../../../kit/kit.ts';

function wordsOn(part, says) {
  const { sheets } = makeKit(raceOrder({ length: 12, spaces: { 3: ['', says, 'el perro'] } }, [part]));
  return sheets.flatMap((sheet) => textsOf(sheet).map(({ text }) => text.trim())).join(' ');
}

test.each(['board', 'rules'])('in the %s, a picture is to be named only where it is the whole question', (part) => {
  expect(wordsOn(part, '🐶')).toContain('If there is only a picture, say what it is.');
  expect(wordsOn(part, '🐶 Who barks?')).not.toContain('only a picture');
});

test('the components that are written for a race include what its page lists under kit', () => {
  const page = `${raceText({ front: 'kit:\n  - tokens: Münzen' })}\n${tableText('Münzen', ['Copies|Text', '12|1'])}`;
  const [sheet] = makeKit(raceOrder(page, ['rules'])).sheets;
  expect(textsOf(sheet).map(({ text }) => text)).toContain('Münzen: 12 tokens');
});

test('a space that has a name goes by it, whatever it does', () => {
  const spaces = { 4: ['back 2', 'Crab'], 7: ['miss a turn', 'Ice cream'], 9: 'roll again' };
  const { sheets } = makeKit(raceOrder({ length: 12, spaces }, ['rules']));
  const words = sheets.flatMap((sheet) => textsOf(sheet).map(({ text }) => text.trim())).join(' ');
  expect(words).toMatch(/Crab \(space 4\).*Throw again \(space 9\).*Ice cream \(space 7\)/);
});

test('the rules speak of cards only where the game has some', () => {
  expect(wordsOn('rules', 'Who barks?')).toContain('If your space asks a question');
  expect(wordsOn('rules', 'Who barks?')).not.toContain('card');
  const spaces = { 3: ['', 'Who barks?', 'el perro'], 5: 'draw a card' };
  const { sheets } = makeKit(raceOrder({ length: 12, spaces, cards: [[1, 'back 2']] }, ['rules']));
  const words = sheets.flatMap((sheet) => textsOf(sheet).map(({ text }) => text.trim())).join(' ');
  expect(words).toContain('If your space or card asks a question');
});
