import type { Pictures } from '../game.ts';
import { capture } from './art/capture.ts';
import { legs, moves, setup } from './art/diagrams.ts';
import { position } from './art/position.ts';
import type { Options } from './options.ts';
import type { State } from './rules.ts';

export const pictures: Pictures<Options, State> = {
  diagrams: { setup: { draw: setup }, legs: { draw: legs }, moves: { draw: moves }, capture: { draw: capture } },
  position,
};
