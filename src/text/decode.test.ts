import { expect, test } from 'vitest';
import { decodeText } from './decode.ts';

const text = 'Café “20–18”\nend\n';
const utf16 = (saved) => Buffer.from(saved, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(text)],
  ['a BOM and CRLF', Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`)],
  ['CR alone', Buffer.from(text.replaceAll('\n', '\r'))],
  ['UTF-16 LE', utf16(`\uFEFF${text}`)],
  ['UTF-16 BE', utf16(`\uFEFF${text}`).swap16()],
  ['UTF-16 with no mark', utf16(text)],
  ['Windows-1252', Buffer.from('Caf\xe9 \x9320\x9618\x94\nend\n', 'latin1')],
])('reads %s', (_name, bytes) => expect(decodeText(bytes)).toBe(text));

test.each([
  ['Greek', '\xd1\xdf\xee\xe5 \xf4\xef \xe6\xdc\xf1\xe9'],
  ['Cyrillic', '\xc1\xf0\xee\xf1\xfc \xea\xf3\xe1\xe8\xea'],
])('refuses prose in the Windows code page for %s', (_name, saved) => {
  expect(() => decodeText(Buffer.from(saved, 'latin1'), { prose: true })).toThrow('save it as UTF-8');
});

test('reads prose that is thick with Western accents', () => {
  const prose = 'Þá á ég að æða; é à côté, été ××× ÷÷÷';
  expect(decodeText(Buffer.from(prose, 'latin1'), { prose: true })).toBe(prose);
});
