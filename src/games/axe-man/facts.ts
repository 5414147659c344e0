import type { Facts } from '../../rulebook/facts.ts';
import { rangeOf } from '../../rulebook/numbers.ts';
import { message } from '../../text/message.ts';
import { axeStartSpace, SIX, type State } from './engine/rules.ts';
import { type Options, ruleOptions } from './options.ts';

const players = rangeOf(ruleOptions.players);

/** A space as an example's claim names it: in keywords, which are the same in every theme and language. */
function claimed({ length }: Options, space: number): string {
  if (space < 0) return `${-space} behind Start`;
  return space === 0 ? 'Start' : space === length ? 'Escape' : `space ${space}`;
}

export const facts: Facts<Options, State> = {
  players,
  numbers: [
    { name: message('axe-man.number.players'), phrases: ['# player(s)'], anyWithin: true, value: () => players },
    {
      name: message('axe-man.number.length'),
      phrases: ['# space(s)', 'path of #', 'Escape is space #', 'Home is space #'],
      value: ({ length }) => length,
    },
    { name: message('axe-man.number.start'), phrases: ['Start is space #'], value: () => 0 },
    { name: message('axe-man.number.run'), phrases: ['roll #'], value: () => [1, SIX - 1] },
    { name: message('axe-man.number.six'), phrases: ['roll a #', 'rolled a #', 'on a #'], value: () => SIX },
    { name: message('axe-man.number.sides'), phrases: ['#-sided'], value: () => SIX },
    { name: message('axe-man.number.knock'), phrases: ['back # space(s)', '# space(s) back'], value: () => 1 },
    {
      name: message('axe-man.number.stride'),
      phrases: ['forward # space(s)', '# space(s) forward', 'Axe-Man # space(s)', 'Fox # space(s)'],
      value: ({ stride }) => [1, stride],
    },
    { name: message('axe-man.number.head-start'), phrases: ['# space(s) behind'], value: ({ headStart }) => headStart },
    { name: message('axe-man.number.first-space'), phrases: ['middle, on space #'], value: axeStartSpace },
    { name: message('axe-man.number.axe-every'), phrases: ['every # space(s)'], value: ({ axeEvery }) => axeEvery },
    {
      name: message('axe-man.number.leap'),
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
