import type { Playable } from '../../play/playable.ts';
import { describe } from './describe.ts';
import { keen } from './keen.ts';
import { notation } from './notation.ts';
import type { Rules } from './options.ts';
import { engine, type State } from './rules.ts';

export const play: Playable<Rules, State> = {
  engine: (rules) => engine(rules),
  notation,
  describe,
  keen,
  pace: 10,
  patience: ({ players }) => 250 * players,
};
