import type { Facts, RuleNumber } from '../../rulebook/facts.ts';
import { ends, rangeOf } from '../../rulebook/numbers.ts';
import { homes, SIDE, squareName } from './engine/board.ts';
import { DISTANCES, engine, type PyramidSize, SIZES, type State } from './engine/rules.ts';
import { type Options, ruleOptions } from './options.ts';

const players = rangeOf(ruleOptions.players);

function moveOf(size: PyramidSize): RuleNumber<Options>[] {
  const [least, most] = [Math.min(...DISTANCES[size]), Math.max(...DISTANCES[size])];
  const about = { name: `the ${size} pyramid's move`, cue: size };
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
    { name: 'the number of players', phrases: ['# player(s)'], anyWithin: true, value: () => players },
    ...SIZES.flatMap(moveOf),
    { name: "the original's medium move", phrases: ['original says # square(s)'], value: () => 2 },
    { name: 'the gap between corners', phrases: ['# square(s) apart'], value: () => SIDE - 1 },
    { name: 'the size of the board', phrases: ['board of # square(s)'], value: () => SIDE * SIDE },
    { name: 'the number of legs', phrases: ['# leg(s)'], value: () => SIZES.length },
    { name: "a player's set", phrases: ['# pyramid(s)'], value: () => SIZES.length },
    { name: 'the most that a move jumps', phrases: ['more than # pyramid(s)', 'jump # pyramid(s)'], value: () => 1 },
    { name: 'the row that bars a jump', phrases: ['# pyramid(s) in a row'], value: () => 2 },
  ],
  names: [
    {
      name: 'the homes',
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
