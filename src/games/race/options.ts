import { automatic, choice, integer, length, mustBe, type Option, type ValuesOf } from '../../options/declare.ts';
import type { Preset } from '../game.ts';

export interface Dice {
  count: number;
  sides: number;
}

/** From the option's value, such as "2d6". */
export function diceOf(text: string): Dice {
  const [count = 1, sides = 6] = text.split('d').map(Number);
  return { count, sides };
}

/** "two 6-sided dice" */
export function diceInWords({ count, sides }: Dice): string {
  return `${['one', 'two', 'three'][count - 1]} ${sides}-sided ${count > 1 ? 'dice' : 'die'}`;
}

const DICE = '1 to 3 dice of 2 to 20 sides, written like d6 or 2d6';

const dice: Option<string> = {
  label: 'Dice',
  help: '2d6 is two dice with 6 sides each.',
  default: '1d6',
  allowed: DICE,
  control: {
    kind: 'text',
    suggestions: [
      { value: '1d6', label: 'One die' },
      { value: '2d6', label: 'Two dice' },
    ],
  },
  format: String,
  parse(text) {
    const [, count, sides] = /^([1-3]?) ?[x×]? ?d ?([2-9]|1\d|20)$/i.exec(text.normalize('NFKC').trim()) ?? [];
    return sides ? { value: `${count || 1}d${sides}` } : mustBe(DICE, text);
  },
};

/** With the defaults of a page that gives none. */
export const ruleOptions = {
  length: integer({
    label: 'Length',
    help: 'Steps from Start to Finish.',
    min: 6,
    max: 1000,
    default: 30,
    common: true,
  }),
  players: integer({ label: 'Players', help: 'One player is for practice.', min: 1, max: 8, default: 4, common: true }),
  dice,
  finish: choice({
    label: 'Too high a throw',
    help: 'What a throw does that would take you past Finish.',
    choices: { reach: 'Wins', exact: 'Stays put', bounce: 'Bounces back' },
    default: 'reach',
  }),
  meeting: choice({
    label: 'Landing on a rival',
    help: 'What happens when your move ends on another token.',
    choices: {
      share: 'Share the space',
      bump: 'They go back 1',
      home: 'They go to Start',
      swap: 'Swap places',
      blocked: 'You go back',
    },
    default: 'share',
  }),
};

export const kitOptions = {
  theme: choice({
    label: 'Theme',
    help: 'The scenery. Plain has none, and leaves room to draw and write.',
    choices: { meadow: 'Sunny meadow', woods: 'Night woods', plain: 'Plain' },
    default: 'meadow',
    common: true,
  }),
  layout: choice({
    label: 'Layout',
    help: 'The shape of the track.',
    choices: { snake: 'Snake', spiral: 'Spiral', grid: 'Grid' },
    default: 'snake',
  }),
  space: automatic(
    'the largest that fits the fewest sheets, and large enough for its words',
    length({ label: 'Space size', help: 'The width of one space.', min: 20, max: 60, default: 20 }),
  ),
};

export type RuleOptions = ValuesOf<typeof ruleOptions>;
export type Options = RuleOptions & ValuesOf<typeof kitOptions>;

/** A page has its own values instead. */
export const presets: readonly Preset<Options>[] = [];
