import { expect, test } from 'vitest';
import { markedUp } from './plain-text.ts';

const MARKED = `# Sock Snap 2!

For 2 to 4 players.

## What you need

- Clean socks
- A table

## Règles du jeu

Deal out the socks.

Take turns.

1) Lay one down.
2) Shout “Snap!”

## Who wins?

Most pairs
`;

test.each([
  [
    'a word processor',
    'Sock Snap 2!\r\nFor 2 to 4 players.\r\nWhat you need:\r\n•\tClean socks\r\n•\tA table\r\nRègles du jeu\r\nDeal out the socks.\r\nTake turns.\r\n1) Lay one down.\r\n2) Shout “Snap!”\r\nWho wins?\r\nMost pairs',
  ],
  ['a letter', `\n${MARKED.replace(/^#+ /gm, '').replaceAll('- ', '– ').replace('need\n', 'need ')}\n`],
])('rules from %s get their title, headings, lists and paragraphs', (_, pasted) => {
  expect(markedUp(pasted)).toBe(MARKED);
});

test.each([
  MARKED,
  '---\ntitle: A\n---\nGoal\n• Win',
  'Deal the cards to\nZoë and Tom, who take\nturns.\n\nThe youngest\nbegins.\n',
])('Markdown, and prose that is only wrapped, stay as they are (%#)', (pasted) => {
  expect(markedUp(pasted)).toBe(pasted);
});
