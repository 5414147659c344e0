import { expect, test } from 'vitest';
import { namesIn, namesText } from './names.ts';

const CLUB = ['Zoë Ng', 'Łukasz', 'Mary-Jane O’Neil'];

test.each([
  ['commas', 'Zoë Ng, Łukasz,Mary-Jane O’Neil,'],
  ['a row of a spreadsheet', 'Zoë Ng\tŁukasz\tMary-Jane O’Neil\r\n'],
  ['a column, with its heading', '\ufeffName\r\nZoe\u0308\u00a0Ng\r\n\r\nŁukasz \r\nMary-Jane O’Neil\r\n'],
  ['a title, and commas that end lines', 'Class 4B:\n\nZoë Ng,\nŁukasz,\nMary-Jane O’Neil'],
  ['a list broken anywhere', 'Zoë Ng; Łukasz;\nMary-Jane O’Neil'],
  ['numbering', '1. Zoë Ng\n2)Łukasz\n10 - Mary-Jane O’Neil'],
  ['numbering on a line', '1. Zoë Ng, 2. Łukasz, 3. Mary-Jane O’Neil'],
  ['bare numbers', '1 Zoë Ng\n2 Łukasz\n3 Mary-Jane O’Neil'],
  ['bullets', '- Zoë Ng\n•\tŁukasz\n* Mary-Jane O’Neil'],
  ['columns', 'No.\tFirst name\tSurname\n1\tZoë\tNg\tz@example.org\n2\tŁukasz\t\n\t\t\n3\tMary-Jane\tO’Neil\t1/2/2019'],
  ['a CSV file', 'id,name\n1,"Zoë Ng"\n2,Łukasz\n3,Mary-Jane O’Neil'],
])('names are read from %s', (_, text) => expect(namesIn(text)).toEqual(CLUB));

test('a register has one person on each line', () => {
  expect(namesIn('Ng, Zoë\nCher\nO’Neil, Mary')).toEqual(['Ng, Zoë', 'Cher', 'O’Neil, Mary']);
  expect(namesIn('Ann, Bo, Cy\nDi, Ed\nFay, Gus')).toHaveLength(7);
});

test.each([
  ['1. Ann\n2. Bo\n7. Martin King, Jr.', ['Ann', 'Bo', 'Martin King, Jr.']],
  ['1. Ann\n2. Ng, Zoë, the elder', ['Ann', 'Ng, Zoë, the elder']],
  ['Ann\nBo\nHenry Ford, II', ['Ann', 'Bo', 'Henry Ford, II']],
  ['Ann, Martin King, Jr., Sri', ['Ann', 'Martin King, Jr.', 'Sri']],
  ['1. Ann\n2. Bo\n3. Cy, 4. Di', ['Ann', 'Bo', 'Cy', 'Di']],
  ['Ann,\nBo,\nCy, Di', ['Ann', 'Bo', 'Cy', 'Di']],
])('a comma in %j parts only people', (text, names) => {
  expect(namesIn(text)).toEqual(names);
  expect(namesIn(namesText([...names, 'Jr.']))).toEqual([...names, 'Jr.']);
});

test('what only looks like numbering or a heading is kept', () => {
  expect(namesIn('7 Wonders\n4B\n12\nName')).toEqual(['7 Wonders', '4B', '12', 'Name']);
});

test.each([[[]], [['', 'Ben']], [['Ng, Zoë', '"Ace" Bo']], [Array.from('ABCDEFGHIJ', (letter) => `${letter}, Jo`)]])(
  '%j reads back as it is written',
  (names) => expect(namesIn(namesText(names))).toEqual(names),
);
