import type { Playable } from '../../play/playable.ts';
import { describe } from './describe.ts';
import { keen } from './keen.ts';
import { notation } from './notation.ts';
import type { Rules } from './options.ts';
import { engine, type State } from './rules.ts';

export const play: Playable<Rules, State> = {
  engine,
  notation,
  describe,
  keen,
  pace: 30,
  // Every round but 0-0 spends a point.
  patience: ({ points }) => 100 + 4 * points,
};
