/** The printed rules of the games that come with Kitpress. */
import { describe, expect, test } from 'vitest';
import { textFaults, textsOf } from '../../tests/support/drawings.ts';
import { orderFor } from '../../tests/support/kits.ts';
import { pt } from '../drawing/units.ts';
import { games } from '../games/index.ts';
import { drawParts } from './kit.ts';

async function rulesOf(id, settings, change = (page) => page) {
  const order = await orderFor(id, ['rules'], settings);
  const site = 'https://games.example.org/a-school/kitpress/';
  return drawParts({ ...order, page: change(order.page), site }).parts[0].artwork.sheets;
}

const wordsOf = (sheets) => sheets.flatMap((sheet) => textsOf(sheet).map(({ text }) => text)).join(' ');

describe.each(['a4', 'letter'])('on %s', (paper) => {
  test.each([
    ...games.flatMap(({ id, presets }) => presets.map((preset) => [id, { preset: preset.id }])),
    [
      'axe-man',
      { length: 1000, players: 8, headStart: 12, stride: 6, axeEvery: 50, leap: 12, theme: 'meadow', layout: 'spiral' },
    ],
    ['footsteps', { marks: 21, points: 999, minBid: 1 }],
  ])('the rules of %s %o are one side at 11 pt, link and all', async (id, settings) => {
    const sheets = await rulesOf(id, { ...settings, paper });
    expect(sheets).toHaveLength(1);
    expect(textFaults(sheets[0])).toEqual([]);
    expect(textsOf(sheets[0]).find(({ text }) => text.startsWith('Put ')).size).toBeGreaterThanOrEqual(pt(11));
    expect(wordsOf(sheets)).toMatch(/Goal.*Setup.*Playing.*Winning/);
    expect(wordsOf(sheets)).not.toContain('Our ruling');
  });
});

test.each(games)(
  '--rulings adds the rulings of $id, which a page that does not mark them always prints',
  async ({ id }) => {
    expect(wordsOf(await rulesOf(id, { rulings: 'yes' }))).toMatch(/Our ruling.*Why:/);
    const unmarked = (page) => ({
      ...page,
      sections: page.sections.map((section) =>
        section.role === 'rulings'
          ? { ...section, when: undefined, blocks: section.blocks.map((block) => ({ ...block, when: undefined })) }
          : section,
      ),
    });
    expect(wordsOf(await rulesOf(id, {}, unmarked))).toContain('Our ruling');
  },
);

test('a diagram stands in the same column as the words that it shows', async () => {
  const texts = textsOf((await rulesOf('footsteps', {}))[0]);
  const [step, diagram] = ['Bid.', 'bid'].map((words) => texts.find(({ text }) => text === words).box);
  expect(diagram.y).toBeGreaterThan(step.y);
  expect(Math.abs(diagram.x - step.x)).toBeLessThan(80);
});
