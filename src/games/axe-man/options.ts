import { about, automatic, choice, integer, labelled, length, type ValuesOf } from '../../options/declare.ts';
import type { Retelling } from '../../options/retelling.ts';
import { message } from '../../text/message.ts';
import type { Preset } from '../game.ts';

export const ruleOptions = {
  length: integer({ ...about('axe-man.option.length'), min: 6, max: 1000, default: 30, common: true }),
  players: integer({ ...about('axe-man.option.players'), min: 1, max: 8, default: 4, common: true }),
  axeStart: choice({
    ...about('axe-man.option.axe-start'),
    choices: labelled('axe-man.option.axe-start', ['behind', 'middle']),
    default: 'behind',
  }),
  headStart: integer({ ...about('axe-man.option.head-start'), min: 1, max: 12, default: 1 }),
  stride: integer({ ...about('axe-man.option.stride'), min: 1, max: 6, default: 1 }),
  axeEvery: integer({
    ...about('axe-man.option.axe-every'),
    min: 2,
    max: 50,
    zero: message('axe-man.option.axe-every.zero'),
    default: 0,
  }),
  leap: integer({ ...about('axe-man.option.leap'), min: 1, max: 12, default: 3 }),
};

export const kitOptions = {
  theme: choice({
    ...about('axe-man.option.theme'),
    choices: labelled('axe-man.option.theme', ['woods', 'meadow']),
    default: 'woods',
    common: true,
  }),
  layout: choice({
    ...about('axe-man.option.layout'),
    choices: labelled('axe-man.option.layout', ['snake', 'spiral']),
    default: 'snake',
  }),
  space: automatic(
    message('axe-man.option.space.automatic'),
    length({ ...about('axe-man.option.space'), min: 20, max: 60, default: 20 }),
  ),
};

export type RuleOptions = ValuesOf<typeof ruleOptions>;
export type Options = RuleOptions & ValuesOf<typeof kitOptions>;

export const presets: readonly Preset<Options>[] = [
  {
    id: 'family',
    ...about('axe-man.preset.family'),
    options: { length: 30, headStart: 4, axeEvery: 13, leap: 9 },
  },
  {
    id: 'original',
    aliases: ['Original rules'],
    ...about('axe-man.preset.original'),
    options: { length: 12 },
  },
  {
    id: 'quick',
    ...about('axe-man.preset.quick'),
    options: { length: 20, headStart: 4, axeEvery: 10, leap: 10 },
  },
  {
    id: 'epic',
    ...about('axe-man.preset.epic'),
    options: { length: 60, headStart: 3, axeEvery: 20, leap: 12 },
  },
];

/** What the meadow says for each term that the rules page has in braces. */
export const MEADOW_TERMS = {
  'The Axe-Man Cometh': 'Here Comes the Fox',
  'Axe-Man': 'Fox',
  runner: 'rabbit',
  '8 and up': '5 and up',
  'axe space': 'paw-print space',
  'an axe space': 'a paw-print space',
  'an axe': 'a paw print',
  axes: 'paw prints',
  Escape: 'Home',
  escaped: 'got Home',
  axe: 'fox',
  'Decide who is the likeliest victim of an axe murderer.': 'Find out who is the youngest.',
  'night woods': 'a sunny meadow',
  cabin: 'den',
  'a lit gate': 'a burrow',
  gate: 'burrow',
  'the dark woods': 'the sunny meadow',
  'those heavy boots': 'that rustle',
  'get out of the woods': 'get safely underground',
};

export const retellings: readonly Retelling[] = [
  {
    id: 'here-comes-the-fox',
    title: 'Here Comes the Fox',
    audience: message('here-comes-the-fox.audience'),
    overrides: 'axe-man',
    accent: '#2c6131',
    when: { theme: 'meadow' },
    terms: MEADOW_TERMS,
    keys: { axeStart: 'foxStart', axeEvery: 'pawEvery' },
  },
];
