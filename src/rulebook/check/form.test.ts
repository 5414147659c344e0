import { expect, test } from 'vitest';
import { brief, inWords, OWN_PAGE, spoil, spoiled } from '../../../tests/support/pages.ts';
import { message } from '../../text/message.ts';
import { parsePage } from '../parse/index.ts';
import { checkForm } from './form.ts';

const nowhere = async ({ target }) => message('faults.link-leads-nowhere', { target });
const faultsOf = async (text) => inWords((await checkForm(parsePage(text), undefined, nowhere)).faults);

test.each([
  ['front-missing', /^---.*?---/s, '¦'],
  ['front-missing', /^---\n(.*?)---/s, '¦---\n'],
  ['front-syntax', 'title: Duck Race', 'title: ¦Duck: Race'],
  ['front-syntax', 'year: 2025', 'year: 2025\n¦Year: 2026'],
  ['front-syntax', 'year: 2025', 'year: &y 2025\ntime: ¦*y'],
  ['front-key-unknown', 'designer:', '¦desinger:'],
  ['front-key-unknown', 'year: 2025', 'year: 2025\n¦__proto__: x'],
  ['front-key-missing', '---\ntitle: Duck Race', '¦---'],
  ['front-value', 'year: 2025', 'year: ¦soon'],
  ['front-value', 'players: 2 to 4', 'players: ¦lots'],
  ['front-value', '  - Two dice', '  - ¦dice: 2'],
  ['section-missing', '## Goal\n\nReach the far bank.\n\n', '¦'],
  ['section-missing', '## Setup', '¦## Setpu'],
  ['section-empty', '## Goal\n\nReach the far bank.', '¦## Goal\n\n<!-- later -->\n\n### Soon\n\n-'],
  ['id-duplicate', 'The first across', 'So.\n\n¦## goal\n\nThe first across'],
  ['anchor-broken', '[Winning](#winning)', '¦[Winning](#wining)'],
  ['link-broken', '[Winning](#winning)', '¦[Winning](gone.md)'],
  ['link-broken', '[Winning](#winning)', '¦[Winning]()'],
  ['link-broken', '[Winning](#winning)', '¦[Winning](https://)'],
  ['link-broken', '[Winning](#winning)', '¦[Winning][end]'],
  ['link-unsafe', '[Winning](#winning)', '¦[Winning](javascript:alert(1))'],
  ['image-broken', 'Reach the', '¦![A pond](pond.png) Reach the'],
  ['image-broken', 'Reach the', '¦![A pond](https://example.com/pond.png) Reach the'],
  ['diagram-unknown', 'Reach the', '¦![A pond](diagram:setup) Reach the'],
  ['component-unused', '  - Two dice', '  - Two dice\n  - ¦A sand timer (30 seconds)'],
  ['component-unused', '\n- Two dice', '\n- Two dice\n- **¦12 lily pads** to rest on'],
  ['credit-unnamed', '## Credits\n\nMade by the Kitpress project.', '¦## Credits\n\nMine.'],
  ['raw-html', 'Reach the', 'Reach ¦<b onclick=alert(1)>the</b>'],
  ['content-lost', 'Paddle to the', 'Be ¦#1 at the'],
  ['content-lost', '  - Two dice', '  - Two dice ¦# red'],
  ['content-lost', 'Reach the far bank.', '| a |\n|-|\n| b ¦| c |'],
  ['image-broken', 'Reach the', 'Reach ¦![A pond](my pond (1).png) the'],
  ['link-broken', 'Reach the', 'Reach ¦[a pond](my pond.md#goal) the'],
  ['character-missing', 'Reach the', 'Reach ¦雪 and 雪 the'],
  ['character-missing', 'Reach the far bank.', '    ¦雪'],
  ['character-missing', 'Duck Race', 'Duck ¦鴨'],
  ['character-missing', 'Reach the far bank.', '```\nok\n+¦雪+\n```'],
  ['character-missing', 'The first across', 'So.\n\n## Go ¦星\n\nIt'],
  ['condition-unknown', 'Reach the far bank.', '¦Reach the far bank. <!-- if wbe -->'],
  ['condition-unknown', 'Reach the far bank.', '¦<!-- if web -->\n\nReach the far bank.'],
])('%s: %s as %j', async (code, from, to) => {
  const { text, at } = spoil(OWN_PAGE, from, to);
  expect(brief(await faultsOf(text))).toEqual([{ code, ...at }]);
});

test.each([
  ['title-mismatch', 'title: Footsteps', 'title: ¦Footfalls'],
  ['diagram-unknown', '![One round', '¦![A round](diagram:rounds)\n\n![One round'],
  ['image-alt', '![One round', '¦![](diagram:round)\n\n![One round'],
  ['section-missing', '## Rulings', '¦## Rullings {#rulings}'],
  ['front-key-missing', /^---(.*?)year: 2000\n/s, '¦---\ntitle: Footsteps\nsummary: Bid.\ndesigner: Traditional\n'],
  ['credit-missing', /## Credits.*/s, '¦## Credits\n\nThanks, all.'],
  ['condition-unknown', '## Tips', '¦## Tips <!-- if minbid -->'],
])('%s, on a page with an engine', async (code, from, to) => {
  const page = spoiled('footsteps', from, to);
  expect(brief((await checkForm(page, page.game, nowhere)).faults)).toEqual([{ code, ...page.at }]);
});

test.each([
  ['as it stands', OWN_PAGE],
  ['with a # in quotes', OWN_PAGE.replace(/summary: .*/, 'summary: "Be #1" # a comment')],
  ['with a sign that is never printed', OWN_PAGE.replace('Reach', 'Go 雪. <!-- if web -->\n\n<!-- ♥ --> \n\nReach')],
  ['with brackets that are no link', OWN_PAGE.replace('Reach', '[1](see below) \\[a](b c.png) Zoe\u0308. Reach')],
  ['with a condition after a row', OWN_PAGE.replace('Reach', '| a |\n|-|\n| b | <!-- if web -->\n\nReach')],
  ['with headings in capitals', OWN_PAGE.replace(/^## .*/gm, (line) => line.toUpperCase())],
  ['with top-level headings', OWN_PAGE.replaceAll('## ', '# ')],
  ['with its title repeated', OWN_PAGE.replace('## Goal', '# Duck Race\n\n## Goal')],
  ['with its sections under another heading', OWN_PAGE.replaceAll('## ', '### ').replace('###', '## Rules\n\n###')],
  ['with "2. Set-up:"', OWN_PAGE.replace('## Setup', '## 2. Set-up:')],
  [
    'with capital keys, tabs and a blank first line',
    `\n${OWN_PAGE.replace('title', 'Title').replaceAll('  - ', '\t- ')}`,
  ],
  ['with its components in a line', OWN_PAGE.replace(/components:.*?dice/s, 'components: [ducks, 2d6]')],
])('a sound page passes %s', async (_, text) => {
  expect(await faultsOf(text)).toEqual([]);
});

test('a misspelt key gets "did you mean"', async () => {
  const [{ message }] = await faultsOf(OWN_PAGE.replace('summary', 'sumary'));
  expect(message).toContain('did you mean summary?');
});

const verdict = async (text) => (await faultsOf(text)).map(({ severity, code }) => `${severity} ${code}`);
const renamed = (names, text = OWN_PAGE) =>
  ['Goal', 'Components', 'Setup', 'Playing', 'Winning'].reduce(
    (page, name, index) => page.replace(`## ${name}`, `## ${names[index]}`),
    text.replace(/ See \[.*/, ''),
  );

test.each([
  ['en', ['Objective', 'What you need', 'Set-up', 'How to play', 'End of the game']],
  ['en', ['🎯 Aim of the game', 'Contents', 'Setting up a game', 'On your turn', 'Scoring and winning']],
  ['de', ['Ziel des Spiels', 'Spielmaterial', 'Vorbereitung', 'Spielablauf', 'Spielende']],
  ['fr', ['But du jeu', 'Matériel', 'Mise en place', 'Déroulement de la partie', 'Fin de partie']],
  ['es-MX', ['Objetivo del juego', 'Componentes', 'Preparación', 'Cómo se juega', 'Fin de la partida']],
  ['pl', ['Cel gry', 'Zawartość pudełka', 'Przygotowanie do gry', 'Przebieg gry', 'Koniec gry']],
])('in %s, the sections may be called %j', async (language, names) => {
  expect(await verdict(renamed(names, OWN_PAGE.replace('year:', `language: ${language}\nyear:`)))).toEqual([]);
});

const WINNING = /## Winning\n\n.*/;
test.each([
  [
    'no rulings, credits, source or year',
    [
      [/## Rulings.*/s, ''],
      [/year:.*\nsource:.*/, 'age: 6 and up'],
    ],
    [],
  ],
  [
    'a subheading under two parents',
    [
      ['Line up', '### Scoring\n\nLine up'],
      ['The first', '### Scoring\n\nThe first'],
    ],
    [],
  ],
  [
    "another program's keys",
    [['year:', 'date: 2025-01-01\ntags: [a]\nimage: a.png\nyear:']],
    Array(3).fill('warning front-key-unknown'),
  ],
  [
    'a component that only a section on the pieces names',
    [
      ['  - Two dice', '  - Two dice\n  - A heron'],
      ['## Setup', '## Pieces\n\nThe heron flies.\n\n## Setup'],
    ],
    [],
  ],
  [
    'a list under another heading that the rules never use',
    [['## Components\n', '## Contents\n\n- A towel\n- A rulebook']],
    ['warning component-unused'],
  ],
  ['a misspelt key', [['title:', 'titel:']], ['error front-key-unknown']],
  ['no front matter', [[/^---.*?---/s, '# Duck Race']], ['warning front-missing']],
  ['a picture on the web', [['Reach', '![A pond](https://example.com/a.png) Reach']], ['warning image-broken']],
  ['a note that is not yet written', [['Reach', '[[Ideas]] Reach']], ['warning link-broken']],
  ['a sign that no font has', [['Reach', '\ue000 Reach']], ['warning character-missing']],
  ['words in a script that no font has', [['Reach', 'שלום Reach']], ['error character-missing']],
  [
    'no way to win',
    [
      [/ See \[.*/, ''],
      [WINNING, ''],
    ],
    ['error section-missing'],
  ],
  [
    'the end of a turn, but none of the game',
    [
      [/ See \[.*/, ''],
      [WINNING, '## End of your turn\n\nPass.'],
    ],
    ['error section-missing'],
  ],
  [
    'a way to win, but no heading for it',
    [
      [/ See \[.*/, ''],
      ['## Winning', ''],
    ],
    ['warning section-missing'],
  ],
  ['no way to play', [['## Playing\n', '']], ['error section-missing']],
])("a designer's page with %s", async (_, changes, faults) => {
  expect(await verdict(changes.reduce((text, [from, to]) => text.replace(from, to), OWN_PAGE))).toEqual(faults);
});
