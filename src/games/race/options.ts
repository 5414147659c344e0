import {
  about,
  automatic,
  choice,
  complain,
  integer,
  labelled,
  length,
  mistyped,
  mustBe,
  type Option,
  type ValuesOf,
} from '../../options/declare.ts';
import { TOP } from '../../rulebook/fault.ts';
import { type Message, message } from '../../text/message.ts';
import type { Preset } from '../game.ts';
import { doesFor } from './engine/allowed.ts';
import { plainWords, wholeNumber, writeDoes } from './engine/spelling.ts';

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
export function diceInWords({ count, sides }: Dice): Message {
  return message('race-rules.dice', { count, sides });
}

/** Says what was probably meant, where the spelling nearest to it would mislead. */
function guessing<Value>(option: Option<Value>, guess: (words: string) => string | undefined): Option<Value> {
  return {
    ...option,
    parse(text) {
      const parsed = option.parse(text);
      const meant = 'complaint' in parsed && guess(plainWords(text));
      if (!meant) return parsed;
      const suggestion = message('common.did-you-mean', { guess: meant });
      return complain('options.not-allowed', { ...mistyped(option.allowed, text), suggestion });
    },
  };
}

/** "2" and "two dice" are how many there are, and "8" is how many sides one has. */
function diceMeant(words: string): string | undefined {
  const [, amount = '', unit] = /^(.+?)(?:[ -]?(dic?e|sides|sided(?: die)?))?$/.exec(words) ?? [];
  const number = wholeNumber(amount) ?? 0;
  if (number >= 1 && number <= 3 && !unit?.startsWith('side')) return `${number}d6`;
  return number >= 2 && number <= 20 && !unit?.startsWith('di') ? `d${number}` : undefined;
}

const MEETINGS_MEANT: Readonly<Record<string, RegExp>> = {
  share: /^(no|none|nothing|off|false|never|ignore|pass|stack|together|allowed|-+)$/,
  home: /^((go |send )?(back )?(to )?start|capture|knock ?out)$/,
  bump: /^(push|back( 1| one)?)$/,
};

function meetingMeant(words: string): string | undefined {
  return Object.keys(MEETINGS_MEANT).find((value) => MEETINGS_MEANT[value]?.test(words));
}

/** By key: the value that some words which it does not take were probably meant for. */
export const MEANT: Readonly<Record<string, typeof diceMeant>> = { dice: diceMeant, meeting: meetingMeant };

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
  dice: guessing(dice, diceMeant),
  finish: choice({
    ...about('race-rules.option.finish'),
    choices: labelled('race-rules.option.finish', ['reach', 'exact', 'bounce']),
    default: 'reach',
  }),
  meeting: guessing(
    choice({
      ...about('race-rules.option.meeting'),
      choices: labelled('race-rules.option.meeting', ['share', 'bump', 'home', 'swap', 'blocked']),
      default: 'share',
    }),
    meetingMeant,
  ),
};

const WRONG = message('race-rules.option.wrong.allowed');
const WRONG_WORDS = ['retry', 'return'];

const wrong: Option<string> = {
  ...about('race-rules.option.wrong'),
  default: 'retry',
  allowed: WRONG,
  control: {
    kind: 'text',
    suggestions: [
      { value: 'retry', label: message('race-rules.option.wrong.retry') },
      { value: 'return', label: message('race-rules.option.wrong.return') },
      { value: 'miss 1 turn', label: message('race-rules.option.wrong.miss') },
      { value: 'back 2', label: message('race-rules.option.wrong.back') },
    ],
  },
  format: String,
  parse(text) {
    if (WRONG_WORDS.includes(plainWords(text))) return { value: plainWords(text) };
    const does = doesFor(text, 'wrong', '', TOP);
    return 'code' in does ? mustBe(WRONG, text, WRONG_WORDS) : { value: writeDoes(does) };
  },
};

/** The rule options of a race that has questions. */
export const answerOptions = {
  wrong,
  right: automatic(
    message('race-rules.option.right.automatic'),
    integer({ ...about('race-rules.option.right'), min: 0, max: 100, default: 75 }),
  ),
};

/** The lowest space that a chaser can start on. */
export const LANE = -20;
const START = message('race-rules.option.chaser-start.allowed', { least: LANE });

const start: Option<number> = {
  ...about('race-rules.option.chaser-start'),
  default: -4,
  allowed: START,
  control: { kind: 'text', suggestions: [] },
  format: String,
  parse(text) {
    const value = Number(/^[-+]?\d{1,3}$/.exec(plainWords(text).replace(' ', ''))?.[0] ?? 0);
    return value >= LANE && value !== 0 ? { value } : mustBe(START, text);
  },
};

/** The keys under `chaser` that take a plain value. They are no flags. */
export const chaserOptions = {
  start,
  pace: integer({ ...about('race-rules.option.chaser-pace'), min: 0, max: 60, default: 0 }),
  catches: choice({
    ...about('race-rules.option.chaser-catches'),
    choices: labelled('race-rules.option.chaser-catches', ['meeting', 'overtaking']),
    default: 'meeting',
  }),
  caught: choice({
    ...about('race-rules.option.chaser-caught'),
    choices: labelled('race-rules.option.chaser-caught', ['out', 'home']),
    default: 'out',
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
  links: choice({
    ...about('race-rules.option.links'),
    choices: labelled('race-rules.option.links', ['snakes', 'paths']),
    default: 'snakes',
    aliases: { path: 'paths', arrows: 'paths', ladders: 'snakes', 'snakes and ladders': 'snakes' },
  }),
  space: automatic(
    message('race-rules.option.space.automatic'),
    length({ ...about('race-rules.option.space'), min: 20, max: 60, default: 20 }),
  ),
};

export type ChaserOptions = ValuesOf<typeof chaserOptions>;
export type RuleOptions = ValuesOf<typeof ruleOptions> & ValuesOf<typeof answerOptions>;
export type Options = RuleOptions & ValuesOf<typeof kitOptions>;

/** A page has its own values instead. */
export const presets: readonly Preset<Options>[] = [];
