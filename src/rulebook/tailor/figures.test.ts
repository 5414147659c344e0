import { expect, test } from 'vitest';
import { spoiled } from '../../../tests/support/pages.ts';
import { racePage } from '../../../tests/support/race.ts';
import { english } from '../../../tests/support/words.ts';
import { plainText } from '../page.ts';
import { withFigures } from './figures.ts';

test("a variant's figures come from playing it", () => {
  const variants = 'Alone: --players 1 --length 6 --head-start 12\nMiddle: --axe-start middle --axe-every 3 --leap 2';
  const { page, game } = spoiled(
    'axe-man',
    /## Variants.*(?=## Tips)/s,
    `## Variants\n\n\`\`\`variants\n${variants}\n\`\`\`\n\n`,
  );
  const [block, method] = withFigures(page, game, english).sections.find(({ role }) => role === 'variants').blocks;
  const [alone, middle] = block.variants.map(({ figures }) => figures.slice(1).map(Number.parseFloat));
  expect(block.labels).toHaveLength(5);
  expect(block.variants[1].figures[0]).toMatch(/^\d+ to \d+ minutes$/);
  expect(plainText(method.runs)).toContain('simulated games of 1 or 4 keen players');
  expect(alone).toEqual([0, 0, 0, 0]);
  // An independent model's shares: someone caught, a catch in the first round, everyone caught.
  for (const [index, share] of [57, 0, 9].entries()) expect(Math.abs(middle[index] - share)).toBeLessThan(3);
});

test('a race of pure luck credits its figures to no kind of player', () => {
  const { page, game } = racePage({ length: 20, prose: '## Variants\n\n```variants\nPair: --players 2\n```' });
  const [, method] = withFigures(page, game, english).sections.find(({ role }) => role === 'variants').blocks;
  expect(plainText(method.runs)).toContain('simulated games of 2 players');
});
