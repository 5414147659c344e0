import { about, automatic, choice, integer, labelled, type ValuesOf } from '../../options/declare.ts';
import { message } from '../../text/message.ts';
import type { Preset } from '../game.ts';

export const ruleOptions = {
  marks: integer({ ...about('footsteps.option.marks'), min: 3, max: 21, odd: true, default: 7, common: true }),
  points: integer({
    ...about('footsteps.option.points'),
    min: 1,
    max: 999,
    default: 50,
    common: true,
  }),
  minBid: integer({
    ...about('footsteps.option.min-bid'),
    min: 0,
    max: 1,
    default: 0,
  }),
};

/** The rows on a score sheet, unless the game needs more. */
export const USUAL_ROUNDS = 18;

export const kitOptions = {
  rounds: automatic(
    message('footsteps.option.rounds.automatic'),
    integer({ ...about('footsteps.option.rounds'), min: 5, max: 60, default: USUAL_ROUNDS }),
  ),
  perPage: choice({
    ...about('footsteps.option.per-page'),
    choices: labelled('footsteps.option.per-page', ['1', '2', '4']),
    default: '2',
  }),
  pages: automatic(
    message('footsteps.option.pages.automatic'),
    integer({ ...about('footsteps.option.pages'), min: 1, max: 500, default: 1 }),
  ),
};

export type RuleOptions = ValuesOf<typeof ruleOptions>;
export type Options = RuleOptions & ValuesOf<typeof kitOptions>;

export const presets: readonly Preset<Options>[] = [
  { id: 'classic', ...about('footsteps.preset.classic'), options: {} },
  {
    id: 'quick',
    ...about('footsteps.preset.quick'),
    options: { marks: 5, points: 20, minBid: 1 },
  },
  {
    id: 'long',
    ...about('footsteps.preset.long'),
    options: { marks: 11, points: 100, minBid: 1 },
  },
];
