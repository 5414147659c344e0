import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeText } from './decode.ts';

const text = 'Café “20–18”\nend\n';
const utf16 = (saved) => Buffer.from(saved, 'utf16le');

/** The bytes of a text in a code page. */
function savedAs(encoding, words) {
  const all = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  const characters = new TextDecoder(encoding).decode(all, { stream: true });
  return Uint8Array.from([...words], (character) => characters.indexOf(character));
}

test.each([
  ['UTF-8', Buffer.from(text)],
  ['a BOM', Buffer.from(`\uFEFF${text}`)],
  ['UTF-16 LE', utf16(`\uFEFF${text}`)],
  ['UTF-16 BE', utf16(`\uFEFF${text}`).swap16()],
  ['UTF-16 LE with no mark', utf16(text)],
  ['UTF-16 BE with no mark', utf16(text).swap16()],
  ['Windows-1252', Buffer.from('Caf\xe9 \x9320\x9618\x94\nend\n', 'latin1')],
])('reads %s', (_name, bytes) => expect(decodeText(bytes)).toBe(text));

test.each([
  ['windows-1250', '## Goal\n\nRzuć kostką i przesuń swój pionek. Żółw wygrywa.'],
  ['windows-1250', 'Hoď kostkou a posuň svou figurku. Vyhrává první hráč v cíli.'],
  ['windows-1251', 'Брось кубик'],
  ['windows-1253', 'Ρίξε το ζάρι'],
  ['windows-1254', 'Zarı at ve taşını ilerlet. Bitişe ilk ulaşan kazanır.'],
  ['windows-1252', 'Þá á ég að æða; é à côté, été ××× ÷÷÷'],
  ['windows-1252', 'Round,Muñoz,Søren\n1,20,18\n'],
  ['windows-1252', 'a1×d4\n20\u00a018\n© ½ £5'],
])('reads %s: %j', (encoding, words) => expect(decodeText(savedAs(encoding, words))).toBe(words));

test('valid UTF-8 is always UTF-8', () => {
  const texts = fc.string({ unit: 'binary' }).map((words) => words.replace(/^\uFEFF|\0/g, 'x'));
  fc.assert(fc.property(texts, (words) => decodeText(Buffer.from(words)) === words));
});
