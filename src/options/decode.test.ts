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
