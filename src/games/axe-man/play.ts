import type { Playable } from '../../play/playable.ts';
import { balancing } from './balancing.ts';
import { describe } from './describe.ts';
import { keen } from './keen.ts';
import { notation } from './notation.ts';
import type { Rules } from './options.ts';
import { engine, type State } from './rules.ts';
import { study } from './study.ts';

export const play: Playable<Rules, State> = {
  engine,
  notation,
  describe,
  keen,
  pace: 12,
  // Ten times a slow game, in which each player covers one space a turn.
  patience: ({ length, players }) => 10 * players * (length + 20),
  study,
  balancing,
};
