/** Which effects may stand where, and what to say of words that are no effect. */
import type { Fault } from '../../../rulebook/fault.ts';
import type { Place } from '../../../rulebook/page.ts';
import { message } from '../../../text/message.ts';
import { quoted } from '../../../text/wording.ts';
import { MOST_SPACE } from './cells.ts';
import { type Does, EFFECTS, type EffectKind, has } from './effects.ts';
import { raceFault } from './faults.ts';
import { clausesOf, MOST_JOINED, nearestEffect, readDoes, writtenChoices } from './spelling.ts';

/** Where effects are written: in a table, as the cost of a wrong answer, or as the turn of a player who is out. */
export type Home = 'spaces' | 'throws' | 'cards' | 'wrong' | 'then';

/** The most spaces or turns in an effect. */
export const MOST_AMOUNT = 1000;

export function isAllowed(kind: EffectKind, home: Home): boolean {
  const { moves, swaps } = EFFECTS[kind];
  if (home === 'then') return !!moves && moves !== 'token' && !swaps;
  return kind !== 'wait' || home === 'spaces';
}

const POINTS = /\b(?:points?|scores?|coins?|money|gold|stars?|gems?|lives|life|collect|gain|earn|pay)\b|[$£€]/i;
const FORKS = /\b(?:forks?|branch(?:es)?|junctions?|routes?|left|right|(?:other|long|short) (?:path|way|road))\b/i;

/** Where words ask for something that a race cannot have, the fault that says so. */
export function beyondRaces(typed: string, at: Place, code: Fault['code']): Fault | undefined {
  const key = POINTS.test(typed) ? 'no-points' : FORKS.test(typed) && 'no-forks';
  return key ? raceFault(code, at, key, { typed: quoted(typed) }) : undefined;
}

function unreadFault(typed: string, chaser: string, at: Place): Fault {
  const clauses = clausesOf(typed, chaser).flat();
  const unread = clauses.find((clause) => !readDoes(clause)) ?? typed;
  const near = nearestEffect(unread);
  const suggestion = near ? message('common.did-you-mean', { guess: `"${near}"` }) : '';
  const values = { typed: quoted(clauses.length > 1 ? unread : typed), suggestion };
  return beyondRaces(unread, at, 'race-effect') ?? raceFault('race-effect', at, 'not-an-effect', values);
}

function misuseOf(does: Does, home: Home) {
  const effects = does.flat();
  if ([writtenChoices(does), ...does].some(({ length }) => length > MOST_JOINED)) return 'too-many-effects';
  if (effects.some(({ kind, amount }) => amount > (kind === 'go' ? MOST_SPACE : MOST_AMOUNT))) return 'too-large';
  if (!effects.every(({ kind }) => isAllowed(kind, home))) {
    return home === 'then' ? 'then-needs-token' : home === 'cards' ? 'card-waits' : 'only-spaces-wait';
  }
  return does.some((choice) => choice.length > 1 && has([choice], 'wait')) ? 'wait-joined' : undefined;
}

/** The effects that some words give, or why they give none that can be used here. */
export function doesFor(typed: string, home: Home, chaser: string, at: Place): Does | Fault {
  const does = readDoes(typed, chaser);
  if (!does) return unreadFault(typed, chaser, at);
  const misuse = misuseOf(does, home);
  return misuse ? raceFault('race-effect', at, misuse, { typed: quoted(typed), most: MOST_AMOUNT }) : does;
}
