import type { Facts, RuleNumber } from '../../rulebook/facts.ts';
import { ends, rangeOf } from '../../rulebook/numbers.ts';
import { message } from '../../text/message.ts';
import { homes, SIDE, squareName } from './engine/board.ts';
import { DISTANCES, engine, type PyramidSize, SIZES, type State } from './engine/rules.ts';
import { type Options, ruleOptions } from './options.ts';

const players = rangeOf(ruleOptions.players);

function moveOf(size: PyramidSize): RuleNumber<Options>[] {
  const [least, most] = [Math.min(...DISTANCES[size]), Math.max(...DISTANCES[size])];
  const about = { name: message('walk-like-an-egyptian.number.move', { size }), cue: size };
  return [
    {
      ...about,
      phrases: ['# square(s)'],
      value: () => [least, most],
      engineWith(options, amount) {
        const [from, to] = ends(amount);
        const distances = Array.from({ length: SIDE - 1 }, (_, index) => index + 1);
        return engine(options, { ...DISTANCES, [size]: distances.filter((far) => far >= from && far <= to) });
      },
    },
    { ...about, phrases: ['up to # square(s)'], value: () => most },
  ];
}

export const facts: Facts<Options, State> = {
  players,
  numbers: [
    {
      name: message('walk-like-an-egyptian.number.players'),
      phrases: ['# player(s)'],
      anyWithin: true,
      value: () => players,
    },
    ...SIZES.flatMap(moveOf),
    {
      name: message('walk-like-an-egyptian.number.original-medium'),
      phrases: ['original says # square(s)'],
      value: () => 2,
    },
    { name: message('walk-like-an-egyptian.number.corner-gap'), phrases: ['# square(s) apart'], value: () => SIDE - 1 },
    {
      name: message('walk-like-an-egyptian.number.board'),
      phrases: ['board of # square(s)'],
      value: () => SIDE * SIDE,
    },
    { name: message('walk-like-an-egyptian.number.legs'), phrases: ['# leg(s)'], value: () => SIZES.length },
    { name: message('walk-like-an-egyptian.number.set'), phrases: ['# pyramid(s)'], value: () => SIZES.length },
    {
      name: message('walk-like-an-egyptian.number.jump'),
      phrases: ['more than # pyramid(s)', 'jump # pyramid(s)'],
      value: () => 1,
    },
    { name: message('walk-like-an-egyptian.number.row'), phrases: ['# pyramid(s) in a row'], value: () => 2 },
  ],
  names: [
    {
      name: message('walk-like-an-egyptian.number.homes'),
      pattern: /\btake\s([a-h]\d(?:(?:,\s|,?\sand\s)[a-h]\d){1,9})/gi,
      value: (options) => homes(options).map(squareName),
    },
  ],
  conditions: {
    opposite: { holds: ({ players, seating }) => players === 2 && seating === 'opposite', sample: {} },
    adjacent: {
      holds: ({ players, seating }) => players === 2 && seating === 'adjacent',
      sample: { seating: 'adjacent' },
    },
    'three-players': { holds: ({ players }) => players === 3, sample: { players: 3 } },
    'four-players': { holds: ({ players }) => players === 4, sample: { players: 4 } },
  },
  observe: (_, { pyramids }) =>
    Object.fromEntries(
      pyramids.map(({ size, square }, seat) => [`Player ${seat + 1}`, `${size} on ${squareName(square)}`]),
    ),
};
