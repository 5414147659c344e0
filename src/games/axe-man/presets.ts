import type { Preset } from '../game.ts';
import type { Options } from './options.ts';

export const presets: readonly Preset<Options>[] = [
  {
    id: 'family',
    label: 'Family',
    help: 'Balanced for 4 players: he waits in the middle of the path, and most games see a catch.',
    options: { length: 30, axeStart: 'middle', axeEvery: 3, leap: 2 },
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
    options: { length: 18, axeStart: 'middle', axeEvery: 4 },
  },
  {
    id: 'epic',
    label: 'Epic',
    help: 'A long chase, balanced for 4 players.',
    options: { length: 60, axeStart: 'middle', axeEvery: 5, leap: 2 },
  },
];
