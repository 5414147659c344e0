/** The Design pane changes the part of the text that it owns, and nothing else. */
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runs } from '../../../../tests/support/seed.ts';
import { english, refusalOf } from '../../../../tests/support/words.ts';
import { withDeclaredGame } from '../../../games/declared.ts';
import { checkParsed } from '../../../rulebook/check/index.ts';
import { plainText } from '../../../rulebook/page.ts';
import { parsePage } from '../../../rulebook/parse/index.ts';
import { withFrontValue, withRaceValue } from '../design/front-matter.ts';
import { newSection, sectionsOf, withoutSection, withSection } from '../design/sections.ts';
import { ABOUT_FIELDS } from './fields.ts';
import { mendFor } from './mends.ts';
import { pageTextOf } from './page-text.ts';
import { withRows } from './rows.ts';
import { withSpaces } from './spaces.ts';

/** Whatever has KEEP in it is the designer's own. */
const BY_HAND = `---
# KEEP a comment on top
Title:   'Étang'   # KEEP beside the title
author: Zoë
year: 2024 # KEEP
race:
    # KEEP inside
    length: 24   # KEEP beside the length
    dice: 1d6
---

KEEP *this*  spacing,   and a | bar.

<!-- KEEP
| 3 | KEEP a row in a comment | go to 9 |
-->

## Spaces

KEEP above the table.

Does | Space | Says | Notes
-|-|-|-
go to 11 | 4 | Fast **current** | KEEP a note
miss a turn | 7, 15-17 | 🌿 Reeds <!-- KEEP in a cell --> |
draw a card | every 6 | |

## Tips

| Space | KEEP another table |
|---|---|
| 4 | KEEP |

\`\`\`
| 5 | KEEP code |
\`\`\`
`;
const BARE = '---\ntitle: Bare\nrace: { length: 24 } # KEEP\n---\nKEEP, with no last line end';

const PIECES = [
  ...'|\\*_`#:[]<>&"\'%$~-{}é🦆',
  '<!--',
  '-->',
  '%%',
  '&amp;',
  'go',
  'null',
  '12',
  ' ',
  ': ',
  ' #',
  '---',
];
const words = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 6 })
  .map((pieces) => ABOUT_FIELDS.summary.parse(pieces.join('')).value);
const does = fc.constantFrom('', 'go to 2', 'back 1', 'roll again');
const cells = fc.record({ says: words, does, answer: words }, { requiredKeys: [] });
const edits = fc.oneof(
  fc.record({ key: fc.constantFrom('title', 'summary', 'designer'), value: words.filter(Boolean) }),
  fc.constantFrom(
    { rule: 'finish', value: 'exact' },
    { rule: 'dice', value: '2d6' },
    { rule: 'theme', value: 'woods' },
  ),
  { weight: 4, arbitrary: fc.record({ space: fc.constantFrom(0, 3, 4, 6, 7, 12, 15, 16, 17, 24), cells }) },
  fc.record({ card: words.filter(Boolean) }),
);

/** All that the Design pane shows. */
function shown({ parsed, options, bySpace, cards }) {
  const { title, summary, designer, year } = parsed.page.front;
  const spaces = bySpace.map((row) => {
    const { says = [], does = [], answer = [] } = row?.words ?? {};
    return { says: plainText(says), does: plainText(does), answer: plainText(answer) };
  });
  return {
    front: { title, summary, designer, year },
    options: { ...options },
    spaces,
    cards: cards.map((row) => plainText(row.words.says)),
  };
}

/** Makes the edit to the text, and the same to `expected`. */
function edited(page, { key, rule, value, space, cells, card }, expected) {
  if (key) {
    expected.front[key] = value;
    return withFrontValue(page, key, value);
  }
  if (rule) {
    expected.options[rule] = value;
    return withRaceValue(page, rule, value);
  }
  if (card) {
    expected.cards.push(card);
    return withRows(page, { added: [{ kind: 'cards', words: { says: card } }] });
  }
  Object.assign(expected.spaces[space], cells);
  return withSpaces(page, new Map([[space, cells]]));
}

test.each([BY_HAND, BARE])('any edits read back as made, and leave all else as it was (%#)', (start) => {
  const prose = (text) =>
    text.split('\n').filter((line) => line.includes('KEEP') && !/KEEP (a note|in a|beside)|^race/.test(line));
  const marks = (text) => text.match(/KEEP[\w ]*\w|KEEP/g).sort();
  const property = fc.property(fc.array(edits, { minLength: 1, maxLength: 8 }), (all) => {
    let page = pageTextOf(start);
    const expected = shown(page);
    for (const edit of all) {
      page = pageTextOf(edited(page, edit, expected));
      expect(shown(page)).toEqual(expected);
    }
    expect(prose(page.text)).toEqual(prose(start));
    expect(marks(page.text)).toEqual(marks(start));
  });
  fc.assert(property, runs(25));
});

test('one value or cell is all that changes', () => {
  const page = pageTextOf(BY_HAND);
  expect(withRaceValue(page, 'length', '30')).toBe(BY_HAND.replace('length: 24', 'length: 30'));
  expect(withFrontValue(page, 'designer', 'Léa')).toBe(BY_HAND.replace('Zoë', 'Léa'));
  expect(withSpaces(page, new Map([[4, { does: 'back 1' }]]))).toContain(
    '| back 1 | 4 | Fast **current** | KEEP a note|',
  );
});

test('a page that came by mail, with no-break spaces, is read and changed like any other', () => {
  const page = pageTextOf('---\ntitle:\u00a0Mail\nrace:\n\u00a0 length:\u00a012\n\u00a0\u00a0dice: 2d6\n---\n');
  expect([page.parsed.faults, page.parsed.page.front.title, page.options.length]).toEqual([[], 'Mail', 12]);
  expect(pageTextOf(withRaceValue(page, 'length', '20')).options).toMatchObject({ length: 20, dice: '2d6' });
});

test('a title that is a heading stays one', () => {
  expect(withFrontValue(pageTextOf('# Snap\n\nWords.'), 'title', 'Snap *2*')).toBe('# Snap \\*2\\*\n\nWords.');
});

test('front matter that cannot be read is left for the Text pane', () => {
  const page = pageTextOf('---\ntitle: [a\nplayers: 2\n---\n');
  expect(refusalOf(() => withFrontValue(page, 'players', '3'))).toMatch(/Text tab/);
});

test('a space that is given a row of its own keeps its marks', () => {
  const page = pageTextOf('---\nrace: {}\n---\n| Space | Says |\n|-|-|\n| 2, 3 | **2**<sup>3</sup><br>é |\n');
  expect(withSpaces(page, new Map([[3, { answer: '8' }]]))).toContain('| 3     | **2**<sup>3</sup><br>é | 8');
});

test('a section is changed, removed or added, and the game’s tables stay', () => {
  const page = pageTextOf(BY_HAND);
  const [opening, spaces, tips] = sectionsOf(page);
  expect([opening.gist, spaces.gist]).toEqual(['KEEP this  spacing,   and a | bar.', 'KEEP above the table.']);
  expect(withSection(page, spaces, { title: 'Spaces', prose: 'Hop.' })).toBe(
    BY_HAND.replace('KEEP above the table.', 'Hop.'),
  );
  expect(withoutSection(page, spaces)).toBe(BY_HAND.replace('KEEP above the table.\n\n', ''));
  expect(withoutSection(page, tips)).toBe(BY_HAND.slice(0, BY_HAND.indexOf('\n## Tips')));
  expect(withSection(page, newSection(page, 'Goal'), { title: 'But à *', prose: 'Win.' })).toBe(
    BY_HAND.replace('## Tips', '## But à \\*\n\nWin.\n\n## Tips'),
  );
});

async function faultsOf(text) {
  const parsed = withDeclaredGame(parsePage(text), 'game');
  return (await checkParsed(parsed, parsed.game, async () => null, english)).faults;
}

test.each([
  ['goose', (page) => withRaceValue(page, 'length', '40')],
  ['goose', (page) => withRaceValue(page, 'dice', '1d6')],
  ['snakes-and-ladders', (page) => withRaceValue(page, 'length', '45')],
  ['snakes-and-ladders', (page) => withSpaces(page, new Map([[2, { does: '' }]]))],
  ['times-tables', (page) => withRaceValue(page, 'length', '12')],
  ['blank', (page) => withSpaces(page, new Map([[9, { says: 'Go back to start', does: 'back 2' }]]))],
  ['blank', (page) => withSpaces(page, new Map([[9, { does: 'chaser forward 1' }]]))],
  ['blank', (page) => withRows(page, { added: [{ kind: 'throws', words: { throw: '6, 7', does: 'back 1' } }] })],
  ['blank', (page) => withSpaces(page, new Map([[3, { says: 'Mud! Go back 2.', does: 'back 1' }]]))],
  ['blank', (page) => withRaceValue(pageTextOf(withRaceValue(page, 'dice', '2d6')), 'finish', 'exact')],
])('the errors that the form brings about in %s are mended by its buttons (%#)', async (id, edit) => {
  let text = edit(pageTextOf(readFileSync(`content/starters/${id}.md`, 'utf8')));
  const firstError = async () => (await faultsOf(text)).find(({ severity }) => severity === 'error');
  expect(await firstError()).toBeDefined();
  for (let presses = 0, error = await firstError(); error; presses++, error = await firstError()) {
    const mend = mendFor(pageTextOf(text), error);
    expect(mend && presses < 4, english(error.message)).toBe(true);
    text = mend.text();
  }
});
