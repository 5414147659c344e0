import {
  about,
  automatic,
  choice,
  integer,
  labelled,
  length,
  mustBe,
  type Option,
  type ValuesOf,
} from '../../options/declare.ts';
import { message } from '../../text/message.ts';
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

const DICE = message('race-rules.option.dice.allowed');

const dice: Option<string> = {
  ...about('race-rules.option.dice'),
  default: '1d6',
  allowed: DICE,
  control: {
    kind: 'text',
    suggestions: [
      { value: '1d6', label: message('race-rules.option.dice.one') },
      { value: '2d6', label: message('race-rules.option.dice.two') },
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
    ...about('race-rules.option.length'),
    min: 6,
    max: 1000,
    default: 30,
    common: true,
  }),
  players: integer({ ...about('race-rules.option.players'), min: 1, max: 8, default: 4, common: true }),
  dice,
  finish: choice({
    ...about('race-rules.option.finish'),
    choices: labelled('race-rules.option.finish', ['reach', 'exact', 'bounce']),
    default: 'reach',
  }),
  meeting: choice({
    ...about('race-rules.option.meeting'),
    choices: labelled('race-rules.option.meeting', ['share', 'bump', 'home', 'swap', 'blocked']),
    default: 'share',
  }),
};

export const kitOptions = {
  theme: choice({
    ...about('race-rules.option.theme'),
    choices: labelled('race-rules.option.theme', ['meadow', 'woods', 'party', 'plain']),
    default: 'meadow',
    common: true,
  }),
  layout: choice({
    ...about('race-rules.option.layout'),
    choices: labelled('race-rules.option.layout', ['snake', 'spiral', 'grid']),
    default: 'snake',
  }),
  space: automatic(
    message('race-rules.option.space.automatic'),
    length({ ...about('race-rules.option.space'), min: 20, max: 60, default: 20 }),
  ),
};

export type RuleOptions = ValuesOf<typeof ruleOptions>;
export type Options = RuleOptions & ValuesOf<typeof kitOptions>;

/** A page has its own values instead. */
export const presets: readonly Preset<Options>[] = [];
