import fc from 'fast-check';
import { expect, test } from 'vitest';
import { OWN_PAGE, pageText } from '../../../tests/support/pages.ts';
import { runs } from '../../../tests/support/seed.ts';
import { refusalOf } from '../../../tests/support/words.ts';
import { findGame } from '../../games/index.ts';
import { decodeText } from '../../node/decode.ts';
import { message, Refusal } from '../../text/message.ts';
import { checkExamples } from '../check/examples.ts';
import { checkForm } from '../check/form.ts';
import { variantsOf } from '../check/game.ts';
import { checkNumbers } from '../check/numbers.ts';
import { proseOf } from '../check/prose.ts';
import { plainText } from '../page.ts';
import { tailor } from '../tailor/index.ts';
import { parsePage } from './index.ts';

const goal = (markdown) => parsePage(OWN_PAGE.replace('Reach the far bank.', () => markdown)).page.sections[0].blocks;

test('styles become flat runs that know their columns', () => {
  expect(goal('A **b *c*** [`d`](#goal)\n~~e~~')[0].runs.filter(({ text }) => text !== ' ')).toEqual([
    { text: 'A ', at: { line: 15, column: 1 } },
    { text: 'b ', at: { line: 15, column: 5 }, bold: true },
    { text: 'c', at: { line: 15, column: 8 }, bold: true, italic: true },
    { text: 'd', at: { line: 15, column: 15 }, code: true, href: '#goal' },
    { text: 'e', at: { line: 16, column: 3 }, struck: true },
  ]);
});

test('an example gives its options, record, first line to show and claims', () => {
  expect(
    goal('```example --marks=5 --points 9\n1 2\n# Show from here\n3 4\n=> Draw\n=> Coin: mark 2\n```'),
  ).toMatchObject([
    {
      options: [
        ['marks', '5'],
        ['points', '9'],
      ],
      record: '1 2\n\n3 4\n\n',
      showFrom: 3,
      claims: [
        { name: 'Result', value: 'Draw' },
        { name: 'Coin', value: 'mark 2' },
      ],
    },
  ]);
});

test('a script is left out where it stands alone, and is only text in a sentence', () => {
  const [inline, ...rest] = goal('<script>alert(1)</script>\n\na <script>b</script> <b onclick="x">c</b>');
  expect([plainText(inline.runs), rest]).toEqual(['a <script>b</script> c', []]);
});

test.each([
  '[a](javascript:alert(1))',
  '[a](< JaVaScRiPt:alert(1)>)',
  '[a](java&#9;script:alert(1))',
  '[a](&#1;javascript:alert(1))',
  '[a](javascript&colon;alert(1))',
  '<javascript:alert(1)>',
  '[a][b]\n\n[b]: data:text/html,x',
  '[a](//example.com)',
])('%s is not a link', (markdown) => {
  const [{ runs: found }] = goal(markdown);
  expect(found.map(({ href }) => href)).toEqual([undefined]);
});

test.each([
  ['a BOM and CRLF', Buffer.from(`\uFEFF${OWN_PAGE.replaceAll('\n', '\r\n')}`)],
  ['UTF-16', Buffer.from(`\uFEFF${OWN_PAGE}`, 'utf16le')],
  [
    'Windows-1252',
    Buffer.from(
      OWN_PAGE.replace(/[–’“”]/g, (mark) => '\x96\x92\x93\x94'['–’“”'.indexOf(mark)]),
      'latin1',
    ),
  ],
])('a page saved with %s reads as a clean one', (_, bytes) => {
  expect(parsePage(decodeText(bytes))).toEqual(parsePage(OWN_PAGE));
});

test.each([
  ['over 1 MB', 'a'.repeat(2 ** 20 + 1), /1 MB/],
  ['binary', 'PK\x03\x04 and then a \0', /not a text file/],
  ['nested quotations', `${'>'.repeat(50_000)} a`, /line 1 is nested too deeply/],
  [
    'nested lists',
    Array.from({ length: 500 }, (_, depth) => `${'  '.repeat(depth)}- a`).join('\n'),
    /nested too deeply/,
  ],
  ['emphasis within emphasis', `${'*a '.repeat(490)}${' a*'.repeat(490)}`, /line 1 is nested too deeply/],
  ['HTML that is never closed', '<div>\n'.repeat(999), /line 200 is nested too deeply/],
  ['too many lines', '\n'.repeat(100_001), /100,000 lines/],
  ['a wide table', `${'|a'.repeat(400)}\n${'|-'.repeat(400)}`, /line 1 has over 100 table columns/],
  [
    'short rows that fill out to many cells',
    `${'|a'.repeat(99)}\n${'|-'.repeat(99)}\n${'a\n'.repeat(650)}\n`.repeat(99),
    /table cells/,
  ],
  [
    'conditions that multiply',
    [3, 4, 5]
      .map((level) => `${'#'.repeat(level)} a <!-- if ${'a or '.repeat(30)}b -->\n`)
      .join('')
      .replace('###', '## Goal\n###'),
    /alternatives/,
  ],
  ['a PDF', '%PDF-1.7 and so on', /not a text file/],
  ['nested YAML', `---\na: ${'['.repeat(200)}\n---`, /nested too deeply/],
])('%s is refused', (_, text, cause) => {
  expect(() => parsePage(text)).toThrow(Refusal);
  expect(refusalOf(() => parsePage(text))).toMatch(cause);
});

test.each([
  ['brackets', '['.repeat(20_000)],
  ['one endless quotation', `> a\n${'a\n'.repeat(6000)}`],
  ['an endless list', '- a\n'.repeat(6000)],
  ['a long table of cards', `|a|b|\n|-|-|\n${'| **Card** | *Action.* Draw! |\n'.repeat(1000)}`],
  ['a form of blanks', `|a|b|\n|-|-|\n${'| __________ | __________ |\n'.repeat(200)}`],
  ['a track of bars', `~~~\n${'| '.repeat(400)}\n~~~`],
  ['2 MB of embedded pictures', `![a](data:image/png;base64,${'A'.repeat(2e6)})`],
])('%s is within the limits', (_, text) => expect(parsePage(text).page.intro).toHaveLength(1));

test('an alias bomb is a fault, and is never expanded', () => {
  const levels = Array.from({ length: 30 }, (_, level) => `k${level + 1}: &a${level + 1} [*a${level}, *a${level}]`);
  const { faults } = parsePage(`---\nk0: &a0 x\n${levels.join('\n')}\n---`);
  expect(faults.filter(({ severity }) => severity === 'error')).toMatchObject([{ code: 'front-syntax', line: 3 }]);
});

const SCRAPS = [
  ...'\n|\n\n|---|> |- |1. |## |### |**|*|`|```|[|]|(|)|![|](|\\|&amp;|&#x1F600;|😀|İ|<|<b>|<!--|-->|: |"|\t|    |#|%|{|? |&a |*a|!!x '.split(
    '|',
  ),
  ...[
    '|',
    '|-|\n',
    '[^a]',
    '[^a]: ',
    '[a]: b\n',
    '```example\n',
    '```variants\n',
    '=> ',
    '--marks ',
    ' <!-- if web -->',
  ],
  ...['constructor', '7 marks', 'one point', ' to ', '(#%)', '(diagram:__proto__)', '<!-- if constructor -->'],
];
const edit = fc.tuple(
  fc.nat(),
  fc.nat(30),
  fc.array(fc.oneof(fc.constantFrom(...SCRAPS), fc.string({ unit: 'binary', maxLength: 2 }))),
);

test('a mangled page gives faults within the file or a refusal, and can still be tailored', async () => {
  const game = findGame('footsteps');
  const mangled = fc
    .tuple(
      fc.constantFrom(OWN_PAGE, OWN_PAGE, pageText('footsteps'), ' '),
      fc.array(edit, { maxLength: 5, minLength: 1 }),
    )
    .map(([page, edits]) =>
      edits.reduce((text, [at, cut, scraps]) => {
        const start = at % (text.length + 1);
        return text.slice(0, start) + scraps.join('') + text.slice(start + cut);
      }, page),
    );
  const property = fc.asyncProperty(mangled, async (text) => {
    const parsed = await Promise.resolve(text)
      .then(parsePage)
      .catch((error) => {
        expect(error).toBeInstanceOf(Refusal);
      });
    if (!parsed) return;
    const variants = variantsOf(parsed.page, game);
    const findings = [
      variants,
      await checkForm(parsed, game, async ({ target }) => message('faults.link-leads-nowhere', { target })),
      checkNumbers(parsed, game, variants.named),
      checkExamples(parsed.page, game),
    ];
    for (const { line, column } of findings.flatMap(({ faults }) => faults)) {
      expect(line).toBeLessThanOrEqual(text.split(/\r|\n/).length);
      expect(Math.min(line, column)).toBeGreaterThan(0);
    }
    const { sections } = tailor(parsed.page, game, { marks: 9, points: 1 }, 'print');
    const links = proseOf(sections.flatMap(({ blocks }) => blocks)).flatMap((prose) =>
      prose.runs.flatMap(({ href }) => href ?? []),
    );
    for (const href of links)
      expect(URL.canParse(href, 'https://a/') ? new URL(href, 'https://a/').protocol : 'https:').toMatch(
        /^(https?|mailto):$/,
      );
  });
  await fc.assert(property, runs(100));
});
