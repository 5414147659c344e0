import type { Preset } from '../game.ts';
import type { Options } from './options.ts';

export const presets: readonly Preset<Options>[] = [
  {
    id: 'family',
    label: 'Family',
    help: 'Balanced for 4 players: he starts far behind, but leaps after you, and can strike anywhere.',
    options: { length: 30, headStart: 11, axeEvery: 9, leap: 8 },
  },
  {
    id: 'original',
    label: 'Original rules',
    help: "The game as published, on 12 spaces: our estimate of the designer's board.",
    options: { length: 12 },
  },
  {
    id: 'quick',
    label: 'Quick',
    help: 'A short dash, balanced for 4 players.',
    options: { length: 20, headStart: 10, axeEvery: 6, leap: 6 },
  },
  {
    id: 'epic',
    label: 'Epic',
    help: 'A long chase, balanced for 4 players.',
    options: { length: 60, headStart: 12, axeEvery: 16, leap: 12 },
  },
];
