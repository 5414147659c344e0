import { automatic, choice, integer, length, type ValuesOf } from '../../options/declare.ts';
import type { Retelling } from '../../options/retelling.ts';
import { capitalised } from '../../text/wording.ts';
import type { Preset } from '../game.ts';
import { type ThemeWords, WORDS } from './words.ts';

/** The labels and help that name something of a theme's. */
function labelsIn({ chaser, special, aSpecial, mark, goal }: ThemeWords) {
  return {
    length: { label: 'Length', help: `Steps from Start to ${goal}.` },
    axeStart: { label: `The ${chaser} starts`, help: 'Behind Start, or on the middle space of the path.' },
    headStart: {
      label: 'Head start',
      help: `How far behind Start the ${chaser} begins. No effect when he starts in the middle.`,
    },
    stride: { label: 'Stride', help: `The most spaces that one choice moves the ${chaser}.` },
    axeEvery: {
      label: `${capitalised(special)} every`,
      help: `3 puts ${mark} on spaces 3, 6, 9 and so on. Landing on one makes the ${chaser} leap.`,
    },
    leap: { label: 'Leap', help: `How far ${aSpecial} moves the ${chaser}.` },
  };
}

function presetHelpIn({ special }: ThemeWords) {
  return {
    quick: `A short dash past one ${special}, balanced for 4 players.`,
    epic: `A long chase past two ${special}s, balanced for 4 players.`,
  };
}

const LABELS = labelsIn(WORDS.woods);
const PRESET_HELP = presetHelpIn(WORDS.woods);

export const ruleOptions = {
  length: integer({ ...LABELS.length, min: 6, max: 1000, default: 30, common: true }),
  players: integer({ label: 'Players', help: 'One player is for practice.', min: 1, max: 8, default: 4, common: true }),
  axeStart: choice({
    ...LABELS.axeStart,
    choices: { behind: 'Behind Start', middle: 'In the middle' },
    default: 'behind',
  }),
  headStart: integer({ ...LABELS.headStart, min: 1, max: 12, default: 1 }),
  stride: integer({ ...LABELS.stride, min: 1, max: 6, default: 1 }),
  axeEvery: integer({ ...LABELS.axeEvery, min: 2, max: 50, zero: 'none', default: 0 }),
  leap: integer({ ...LABELS.leap, min: 1, max: 12, default: 3 }),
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
    help: PRESET_HELP.quick,
    options: { length: 20, headStart: 4, axeEvery: 10, leap: 10 },
  },
  {
    id: 'epic',
    label: 'Epic',
    help: PRESET_HELP.epic,
    options: { length: 60, headStart: 3, axeEvery: 20, leap: 12 },
  },
];

export const retellings: readonly Retelling[] = [
  {
    id: 'here-comes-the-fox',
    title: WORDS.meadow.title,
    audience: 'For younger players',
    accent: '#2c6131',
    when: { theme: 'meadow' },
    terms: Object.fromEntries(
      Object.entries(WORDS.woods).map(([name, term]) => [term, WORDS.meadow[name as keyof ThemeWords]]),
    ),
    labels: labelsIn(WORDS.meadow),
    keys: { axeStart: 'foxStart', axeEvery: 'pawEvery' },
    presets: presetHelpIn(WORDS.meadow),
  },
];
