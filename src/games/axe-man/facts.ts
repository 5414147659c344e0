import type { Facts } from '../../rulebook/facts.ts';
import { rangeOf } from '../../rulebook/numbers.ts';
import { axeStartSpace, SIX, type State } from './engine/rules.ts';
import { type Options, ruleOptions } from './options.ts';
import { WORDS } from './words.ts';

const THEMES = Object.values(WORDS);
const players = rangeOf(ruleOptions.players);

/** A space as an example's claim names it: in keywords, which are the same in every theme and language. */
function claimed({ length }: Options, space: number): string {
  if (space < 0) return `${-space} behind Start`;
  return space === 0 ? 'Start' : space === length ? 'Escape' : `space ${space}`;
}

export const facts: Facts<Options, State> = {
  players,
  numbers: [
    { name: 'the number of players', phrases: ['# player(s)'], anyWithin: true, value: () => players },
    {
      name: 'the length of the path',
      phrases: ['# space(s)', 'path of #', ...THEMES.map(({ goal }) => `${goal} is space #`)],
      value: ({ length }) => length,
    },
    { name: 'the number of Start', phrases: ['Start is space #'], value: () => 0 },
    { name: 'a roll that runs', phrases: ['roll #'], value: () => [1, SIX - 1] },
    { name: 'the roll that gives a choice', phrases: ['roll a #', 'rolled a #', 'on a #'], value: () => SIX },
    { name: 'the number of sides on the die', phrases: ['#-sided'], value: () => SIX },
    { name: 'a knock or a push', phrases: ['back # space(s)', '# space(s) back'], value: () => 1 },
    {
      name: "the Axe-Man's stride",
      phrases: ['forward # space(s)', '# space(s) forward', ...THEMES.map(({ chaser }) => `${chaser} # space(s)`)],
      value: ({ stride }) => [1, stride],
    },
    { name: 'the head start', phrases: ['# space(s) behind'], value: ({ headStart }) => headStart },
    { name: "the Axe-Man's first space", phrases: ['middle, on space #'], value: axeStartSpace },
    { name: 'the gap between axe spaces', phrases: ['every # space(s)'], value: ({ axeEvery }) => axeEvery },
    {
      name: "the Axe-Man's leap",
      phrases: ['leaps # space(s)', 'leaps forward # space(s)'],
      value: ({ leap }) => leap,
    },
  ],
  conditions: {
    'middle-start': { holds: ({ axeStart }) => axeStart === 'middle', sample: { axeStart: 'middle' } },
    'head-start': {
      holds: ({ axeStart, headStart }) => axeStart === 'behind' && headStart > 1,
      sample: { headStart: 6 },
    },
    meadow: { holds: ({ theme }) => theme === 'meadow', sample: { theme: 'meadow' } },
    stride: { holds: ({ stride }) => stride > 1, sample: { stride: 2 } },
    'axe-spaces': { holds: ({ axeEvery, length }) => axeEvery > 0 && axeEvery < length, sample: { axeEvery: 4 } },
  },
  observe: (options, { tokens, axe }) => ({
    ...Object.fromEntries(
      tokens.map(({ space, caught }, seat) => [`Player ${seat + 1}`, caught ? 'caught' : claimed(options, space)]),
    ),
    'Axe-Man': claimed(options, axe),
  }),
};
