import { readdirSync } from 'node:fs';
import { parse } from '@formatjs/icu-messageformat-parser';
import { expect, test } from 'vitest';
import { english, englishIn, pseudo } from '../../tests/support/words.ts';
import { topicFile } from '../node/words.ts';
import { aboutMinutes, finePercent, howOften, minutesBetween } from './amounts.ts';
import { listOf, message, optionNamed, settingNamed, verbatim } from './message.ts';
import { named, retold, sayIn } from './say.ts';

const FILES = {
  tale: {
    sheets: '{count, plural, one {# Blatt} other {# Blätter}} für {who}',
    set: 'Setze {what}{loud, select, true {!} other {.}}',
    chased: 'Der <b>Wolf</b> kommt zu {who}',
  },
  gentle: { chased: 'Die Gans kommt' },
  common: { verbatim: '{text}' },
};
const german = sayIn('de', (topic) => FILES[topic]);

test('a message takes its language’s plurals, numbers and lists, and other messages', () => {
  const who = listOf(['Zoë', verbatim('{Ada} <b>'), 'Łucja'], 'and');
  expect(german('tale.sheets', { count: 2000, who })).toBe('2.000 Blätter für Zoë, {Ada} <b> und Łucja');
  expect(german(structuredClone(message('tale.sheets', { count: 1, who: 'dich' })))).toBe('1 Blatt für dich');
});

test('an option is named by its flag, or as the reader’s form names it', () => {
  const labelled = named(german, { option: (key) => `„${key}“`, setting: (key, text) => `„${key}“ auf ${text}` });
  expect(german('tale.set', { what: optionNamed('headStart'), loud: false })).toBe('Setze --head-start.');
  expect(labelled('tale.set', { what: settingNamed('leap', '3'), loud: true })).toBe('Setze „leap“ auf 3!');
});

test('tags and elements stay apart from the words', () => {
  const parts = german.parts('tale.chased', { b: (inside) => ({ bold: inside }), who: { picture: 1 } });
  expect(parts).toEqual(['Der ', { bold: ['Wolf'] }, ' kommt zu ', { picture: 1 }]);
});

test('a retelling replaces whole messages, and leaves the rest', () => {
  const gently = retold(german, 'tale', 'gentle');
  expect(gently('tale.chased')).toBe('Die Gans kommt');
  expect(gently('tale.sheets', { count: 1, who: 'uns' })).toBe('1 Blatt für uns');
});

test('a missing message or value is an error, not a gap in a sentence', () => {
  expect(() => german('tale.other')).toThrow('tale.other');
  expect(() => german('tale.sheets', { count: 1 })).toThrow('who');
});

test('shares and times are said roughly', () => {
  const said = [howOften(0.43), howOften(0.012), aboutMinutes(47), minutesBetween(8, 14), minutesBetween(41, 130)];
  expect([...said, finePercent(0.4251)].map((each) => english(each))).toEqual([
    '4 games out of 10',
    '1 game out of 100',
    '45 minutes',
    '8 to 14 minutes',
    '40 minutes to 2 hours',
    '42.5%',
  ]);
});

test('the pseudo-language leaves no English but a message’s values', () => {
  expect(pseudo('common.did-you-mean', { guess: 'board' })).toBe(' (đíđï ýóúï méáïñ board?)');
  expect(englishIn(pseudo('common.did-you-mean', { guess: 'my board' }), 'My')).toEqual(['board']);
});

test.each(readdirSync(new URL('catalogue/en/', import.meta.url)))('every message in %s is sound ICU', (name) => {
  for (const [key, icu] of Object.entries(topicFile('en', name.replace('.json', '')))) {
    expect(() => parse(icu), key).not.toThrow();
  }
});
