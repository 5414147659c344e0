import { automatic, choice, integer, length, type ValuesOf } from '../../options/declare.ts';
import type { Preset } from '../game.ts';

export const ruleOptions = {
  length: integer({
    label: 'Length',
    help: 'Steps from Start to Escape.',
    min: 6,
    max: 1000,
    default: 30,
    common: true,
  }),
  players: integer({ label: 'Players', help: 'One player is for practice.', min: 1, max: 8, default: 4, common: true }),
  axeStart: choice({
    label: 'The Axe-Man starts',
    help: 'Behind Start, or on the middle space of the path.',
    choices: { behind: 'Behind Start', middle: 'In the middle' },
    default: 'behind',
  }),
  headStart: integer({
    label: 'Head start',
    help: 'How far behind Start the Axe-Man begins. No effect when he starts in the middle.',
    min: 1,
    max: 12,
    default: 1,
  }),
  stride: integer({
    label: 'Stride',
    help: 'The most spaces that one choice moves the Axe-Man.',
    min: 1,
    max: 6,
    default: 1,
  }),
  axeEvery: integer({
    label: 'Axe space every',
    help: '3 puts an axe on spaces 3, 6, 9 and so on. Landing on one makes the Axe-Man leap.',
    min: 2,
    max: 50,
    zero: 'none',
    default: 0,
  }),
  leap: integer({ label: 'Leap', help: 'How far an axe space moves the Axe-Man.', min: 1, max: 12, default: 3 }),
};

export const kitOptions = {
  theme: choice({
    label: 'Theme',
    help: 'The same game in the woods by night, or in a meadow by day with a fox after rabbits.',
    choices: { woods: 'Night woods', meadow: 'Sunny meadow' },
    default: 'woods',
    common: true,
  }),
  layout: choice({
    label: 'Layout',
    help: 'The shape of the path.',
    choices: { snake: 'Snake', spiral: 'Spiral' },
    default: 'snake',
  }),
  space: automatic(
    'the largest that fits the fewest sheets, and at least 20 mm',
    length({ label: 'Space size', help: 'The width of one space.', min: 20, max: 60, default: 20 }),
  ),
};

export type RuleOptions = ValuesOf<typeof ruleOptions>;
export type Options = RuleOptions & ValuesOf<typeof kitOptions>;

export const presets: readonly Preset<Options>[] = [
  {
    id: 'family',
    label: 'Family',
    help: 'Balanced for 4 players: he starts close behind, leaps after you, and can strike anywhere.',
    options: { length: 30, headStart: 4, axeEvery: 13, leap: 9 },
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
    help: 'A short dash past one axe space, balanced for 4 players.',
    options: { length: 20, headStart: 4, axeEvery: 10, leap: 10 },
  },
  {
    id: 'epic',
    label: 'Epic',
    help: 'A long chase past two axe spaces, balanced for 4 players.',
    options: { length: 60, headStart: 3, axeEvery: 20, leap: 12 },
  },
];
