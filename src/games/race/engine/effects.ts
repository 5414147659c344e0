/** Every effect that a space, a card or a throw can have. Each is one entry: its spellings, its movement, its sign and its words. */
import type { Code } from '../../../text/topics.ts';
import type { Journey, Runner, State } from './state.ts';

export interface Effect {
  kind: EffectKind;
  /** The space to go to, or so many spaces or turns. Otherwise 0. */
  amount: number;
}

/** A Does cell: the choices that it offers, each with its effects in order. Most have one choice of one effect, or none. */
export type Does = readonly (readonly Effect[])[];

/** Stands for the last space wherever a page calls it Finish, since an option may move it. */
export const FINISH = -1;

/** In the order of a board's key. A link is a ladder, a snake or a path, and `choice` marks any cell with an "or". */
export const SIGN_NAMES = [
  'ladder',
  'snake',
  'path',
  'forward',
  'back',
  'again',
  'roll',
  'miss',
  'wait',
  'card',
  'rival',
  'swap',
  'chaser',
  'stop',
  'choice',
] as const;
export type SignName = (typeof SIGN_NAMES)[number];

export interface EffectEntry {
  /** As the Does column has it, with # for its amount. */
  written: string;
  /** Patterns for the ways that people write it. The one group is the amount. */
  spellings: readonly string[];
  takes?: 'space' | 'steps' | 'turns';
  /** Whose piece it moves: the player's own, any rival's, that of the rival who is furthest on, or the chaser. */
  moves?: 'token' | 'rival' | 'leader' | 'chaser';
  /** Where that piece is sent, before the ends of the track have their say. */
  to?(from: number, amount: number, journey: Journey): number;
  /** Only a rival who is ahead of the chaser can be sent back. */
  sendsBack?: true;
  /** The player's own token takes the rival's place. */
  swaps?: true;
  /** What it does, if it moves nothing. */
  act?(state: State, runner: Runner, amount: number): void;
  sign: SignName;
  /** As an order to a player. */
  words: Code;
}

export const VERB = '(?:go|move|jump|hop|climb|slide|skip|run|fly|swim|advance|step)';
const GO = `(?:(?:${VERB}|return|take) )?`;
const LINK = '(?:(?:the |a )?(?:ladder|snake|chute|slide|short ?cut) )?';
const UNIT = ' (?:more )?(?:space|square|step|place)s?';
const SPACES = `(?:${UNIT})?`;
const ON = '(?:forwards?|ahead|on|up)';
const BACK = '(?:back|backwards?|down)';
const TURNS = '(?:turns?|go|goes|throws?|rolls?)';

const RIVAL = '(?:(?:a |any |one )?(?:rival|opponent)|an opponent|(?:another|any other) (?:player|token))';
const LEADER = '(?:the )?leader';
const CHASER = '(?:the )?chaser';

/** "send a rival ", "the chaser moves " */
const sending = (whom: string): string => `(?:(?:send|move|push|put) )?${whom} (?:(?:goes|moves) )?`;

function steps(whom: string, way: string, sign: string): string[] {
  const lead = sending(whom);
  return [`${lead}${way} (?:by )?(.+?)${SPACES}`, `${lead}(.+?)${SPACES} ${way}`, `${lead}${sign} ?(.+?)`];
}

const forwards = (from: number, amount: number): number => from + amount;
const backwards = (from: number, amount: number): number => from - amount;

/** The four things that can be done to a rival, whether that is any rival or the leader. */
function onRivals<Whom extends 'rival' | 'leader'>(moves: Whom, written: string, whom: string) {
  const entries = {
    back: {
      written: `${written} back #`,
      spellings: steps(whom, BACK, '-'),
      takes: 'steps',
      moves,
      to: backwards,
      sendsBack: true,
      sign: 'rival',
      words: 'race-rules.order.rival-back',
    },
    forward: {
      written: `${written} forward #`,
      spellings: steps(whom, ON, '\\+'),
      takes: 'steps',
      moves,
      to: forwards,
      sign: 'rival',
      words: 'race-rules.order.rival-forward',
    },
    start: {
      written: `${written} to Start`,
      spellings: [`${sending(whom)}(?:back )?to (?:the )?(?:start|beginning)`],
      moves,
      to: () => 0,
      sendsBack: true,
      sign: 'rival',
      words: 'race-rules.order.rival-start',
    },
    swap: {
      written: `swap with ${written}`,
      spellings: [`(?:swap|switch|change|trade)(?: places?)? with ${whom}`],
      moves,
      to: (_from, _amount, { space }) => space,
      swaps: true,
      sign: 'swap',
      words: 'race-rules.order.rival-swap',
    },
  } satisfies Record<string, EffectEntry>;
  const named = Object.entries(entries).map(([action, entry]) => [`${moves}-${action}`, entry]);
  return Object.fromEntries(named) as Record<`${Whom}-${keyof typeof entries}`, EffectEntry>;
}

/** Spellings are tried in this order, so the loosest come last. */
const ENTRIES = {
  go: {
    written: 'go to #',
    spellings: [
      `${GO}(?:straight )?(?:${ON} |${BACK} )?${LINK}(?:${ON} |${BACK} )?to (?:the )?(?:space |square |number )?(.+)`,
      '(?:goto|->|→) ?(.+)',
      '(start) (?:again|over)',
    ],
    takes: 'space',
    moves: 'token',
    to: (_from, space) => space,
    sign: 'path',
    words: 'race-rules.order.go',
  },
  again: {
    written: 'move again',
    spellings: ['move (?:on )?again|move the same again'],
    moves: 'token',
    to: (from, _amount, { total, bounced }) => (bounced ? from - total : from + total),
    sign: 'again',
    words: 'race-rules.order.again',
  },
  roll: {
    written: 'roll again',
    spellings: [
      '(?:roll|throw|spin|go|play)(?: the (?:die|dice))? again|re-?roll',
      `(?:(?:take|have) )?(?:another|an extra|extra) ${TURNS}`,
    ],
    act(state) {
      state.throwsAgain = true;
    },
    sign: 'roll',
    words: 'race-rules.order.roll',
  },
  miss: {
    written: 'miss # turns',
    spellings: [`(?:miss|skip|lose|wait) (?:your |the )?(?:next )?(?:(.+) )?${TURNS}`],
    takes: 'turns',
    act(_state, runner, turns) {
      runner.misses += turns;
    },
    sign: 'miss',
    words: 'race-rules.order.miss',
  },
  wait: {
    written: 'wait',
    spellings: ['wait(?: here)?'],
    act({ runners }, runner) {
      for (const each of runners) if (each.space === runner.space) each.waiting = each === runner;
    },
    sign: 'wait',
    words: 'race-rules.order.wait',
  },
  card: {
    written: 'draw a card',
    spellings: ['(?:(?:draw|take|pick|pick up) )?(?:a |1 |one )?card'],
    act(state) {
      if (state.card < 0) state.phase = 'card';
    },
    sign: 'card',
    words: 'race-rules.order.card',
  },
  stop: {
    written: 'stop',
    spellings: ['(?:stop|stay)(?: here| there| put| where you are)?|(?:do )?nothing'],
    sign: 'stop',
    words: 'race-rules.order.stop',
  },
  ...onRivals('rival', 'a rival', RIVAL),
  ...onRivals('leader', 'the leader', LEADER),
  'chaser-forward': {
    written: 'chaser forward #',
    spellings: steps(CHASER, ON, '\\+'),
    takes: 'steps',
    moves: 'chaser',
    to: forwards,
    sign: 'chaser',
    words: 'race-rules.order.chaser-forward',
  },
  'chaser-back': {
    written: 'chaser back #',
    spellings: steps(CHASER, BACK, '-'),
    takes: 'steps',
    moves: 'chaser',
    to: backwards,
    sign: 'chaser',
    words: 'race-rules.order.chaser-back',
  },
  back: {
    written: 'back #',
    spellings: [`${GO}${BACK} (?:by )?(.+?)${SPACES}`, `${GO}(.+?)${SPACES} ${BACK}`, `- ?(.+?)${SPACES}`],
    takes: 'steps',
    moves: 'token',
    to: backwards,
    sign: 'back',
    words: 'race-rules.order.back',
  },
  forward: {
    written: 'forward #',
    spellings: [
      `${GO}(?:${ON}|advance) (?:by )?(.+?)${SPACES}`,
      `${GO}(.+?)${SPACES} ${ON}`,
      `\\+ ?(.+?)${SPACES}`,
      `${VERB} (.+?)${UNIT}`,
    ],
    takes: 'steps',
    moves: 'token',
    to: forwards,
    sign: 'forward',
    words: 'race-rules.order.forward',
  },
} satisfies Record<string, EffectEntry>;

export type EffectKind = keyof typeof ENTRIES;
export const EFFECTS: Readonly<Record<EffectKind, EffectEntry>> = ENTRIES;
export const EFFECT_KINDS = Object.keys(EFFECTS) as EffectKind[];

export const movesToken = ({ kind }: Effect): boolean => EFFECTS[kind].moves === 'token';
export const movesChaser = ({ kind }: Effect): boolean => EFFECTS[kind].moves === 'chaser';

export function movesRival({ kind }: Effect): boolean {
  const { moves } = EFFECTS[kind];
  return moves === 'rival' || moves === 'leader';
}

/** Whether a cell has one of these effects anywhere in it. */
export function has(does: Does, ...kinds: EffectKind[]): boolean {
  return does.some((effects) => effects.some(({ kind }) => kinds.includes(kind)));
}

/** The effect of a cell that has no "and" and no "or". */
export function soleEffect(does: Does): Effect | undefined {
  return does.length === 1 && does[0]?.length === 1 ? does[0][0] : undefined;
}

/** The space that a cell's link leads to, where it has just one. */
export function linkOf(does: Does): number | undefined {
  const links = does.flat().filter(({ kind }) => kind === 'go');
  return links.length === 1 ? links[0]?.amount : undefined;
}
