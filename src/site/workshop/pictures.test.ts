import { expect, test } from 'vitest';
import { freeName, readFile } from './pictures.ts';

test.each([
  ['image.jpg', 'image-3.jpg'],
  ['Noé', 'Noé-3'],
])('a third picture called %s is %s', (wanted, third) => {
  const files = [{ name: wanted.toUpperCase() }];
  files.push({ name: freeName(wanted, files) });
  expect(freeName(wanted, files)).toBe(third);
});

test.each([
  ['1000012345', 'image/jpeg', '1000012345.jpeg'],
  ['Été 1.5', 'image/svg+xml', 'Été 1.5.svg'],
  ['Noé.JFIF', 'image/jpeg', 'Noé.JFIF'],
  ['deck', 'text/csv', 'deck'],
])('a file called %s, of the type %s, is read as %s', async (given, type, name) => {
  expect(await readFile(new File(['x'], given, { type }))).toMatchObject({ name });
});
