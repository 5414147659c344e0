import { randomBytes } from 'node:crypto';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runs } from '../../../tests/support/seed.ts';
import { VERSION_1 } from '../../../tests/support/workshop.ts';
import { TEXT_LENGTH } from '../../rulebook/parse/source.ts';
import { fragmentOf, isGameFragment, textOfFragment } from './link.ts';

const { text, fragment } = VERSION_1;
const packed = (content) => `#1.${deflateSync(content).toString('base64url')}.z`;
const refusalOf = (given) => textOfFragment(given).catch((error) => error.reason.code);

test('a link of version 1 opens', async () => {
  expect(await textOfFragment(fragment)).toBe(text);
});

test('any text comes back from its link', async () => {
  const roundTrip = fc.asyncProperty(fc.string({ unit: 'grapheme', maxLength: 300 }), async (given) => {
    expect(await textOfFragment(await fragmentOf(given))).toBe(given);
  });
  await fc.assert(roundTrip, runs(30));
});

test('a link survives being wrapped by mail, or put in a sentence', async () => {
  const [head, tail] = [fragment.slice(0, 60), fragment.slice(60)];
  for (const sent of [`${head}%0D%0A${tail}`, `${head}%20${tail}`, `${fragment}.`, `${fragment}),`])
    expect(await textOfFragment(sent)).toBe(text);
});

test('a link that is cut off anywhere, or has lost or changed a part, says so', async () => {
  const cut = Array.from({ length: fragment.length - 2 }, (_, index) => fragment.slice(0, index + 2));
  const damaged = [
    fragment.slice(0, 40) + fragment.slice(44),
    `${fragment.slice(0, -10)}.z`,
    fragment.replace('e', 'f'),
  ];
  for (const sent of [...cut, ...damaged, packed(Buffer.from([0xff, 0xfe]))]) {
    expect(isGameFragment(sent)).toBe(true);
    expect(await refusalOf(sent), sent).toBe('workshop.link.cut-off');
  }
});

test('a later version is not taken for damage', async () => {
  expect(await refusalOf('#2.anything')).toBe('workshop.link.newer');
});

test('unpacking stops at the page limit, and never reaches the rest', async () => {
  expect(await textOfFragment(packed('a'.repeat(TEXT_LENGTH)))).toHaveLength(TEXT_LENGTH);
  expect(await refusalOf(packed('a'.repeat(TEXT_LENGTH + 1)))).toBe('workshop.link.too-large');
  // Its end is missing, which would be found if it were all unpacked first.
  expect(await refusalOf(`${packed(Buffer.alloc(30e6, 'a')).slice(0, -100)}.z`)).toBe('workshop.link.too-large');
});

test('no link is made that could not be sent or opened', async () => {
  expect(await fragmentOf(randomBytes(30_000).toString('base64'))).toBeUndefined();
  expect(await fragmentOf('a'.repeat(TEXT_LENGTH + 1))).toBeUndefined();
});
