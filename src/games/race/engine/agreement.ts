/** Players obey a row's words, and the playtest obeys its effect, so the two must agree. */
import type { Fault } from '../../../rulebook/fault.ts';
import { plainText } from '../../../rulebook/page.ts';
import { quoted } from '../../../text/wording.ts';
import { spaceInWords } from '../words.ts';
import { type DeclaredRow, doesOn, type Race, spaceOf } from './declaration.ts';
import { type Does, EFFECTS, type Effect, has, movesToken } from './effects.ts';
import { doesAt, raceFault } from './faults.ts';
import { carry } from './movement.ts';
import { clausesOf, MOST_JOINED, readDoes, readEffect, writeDoes, writeEffect } from './spelling.ts';

/** "+3" or "Mud! -2". Beside an answer, or no effect, it is as likely to be a sum. */
const SIGNED = /(?:^|[.!:] )([-+−–] ?\d+)[.!]*$/;

function sentencesOf({ says, does, answer }: DeclaredRow): string[] {
  const words = plainText(says.filter(({ struck, picture }) => !struck && !picture));
  const signed = does.length > 0 && answer.length === 0 ? SIGNED.exec(words.trim())?.[1] : undefined;
  const sentences = words
    .split(/[.,!?:;\n]| - |—/)
    .filter((clause) => /\p{L}/u.test(clause))
    .map((clause) => clause.trim().replace(/^(so|and|then|now|or) /i, ''));
  return signed ? [...sentences, signed] : sentences;
}

/** "Wait!", "Stop!" and "Card" are as likely to be a story as an order. */
const isOrder = ({ kind }: Effect): boolean => kind !== 'card' && kind !== 'wait' && kind !== 'stop';

/** The orders that a row's words give, such as "Mud! Go back 2.", as the Does cell that would carry them out. */
function doesSaid(row: DeclaredRow, chaser = ''): Does {
  const whole = readDoes(
    plainText(row.says)
      .split(/[.!?:] /)
      .at(-1) ?? '',
    chaser,
  );
  if (whole && whole.length > 1) return whole;
  const orders = sentencesOf(row).flatMap((clause) => readDoes(clause, chaser)?.flat().filter(isOrder) ?? []);
  return orders.length > 0 ? [orders.slice(0, MOST_JOINED)] : [];
}

function endOf(race: Race, from: number, effect: Effect): number {
  const journey = { space: from, total: 0, bounced: false };
  carry(race, journey, effect);
  return journey.space;
}

const countsSpaces = (effect: Effect): boolean => movesToken(effect) && effect.kind !== 'again';

/** The first of the spaces from which two moves lead to different places. */
function parting(race: Race, spaces: readonly number[], a: Effect, b: Effect): number | undefined {
  return spaces.find((space) => endOf(race, space, a) !== endOf(race, space, b));
}

/** Whether two effects that do not agree are of one kind, or move the same piece. */
function contradicts(a: Effect, b: Effect): boolean {
  const piece = ({ kind }: Effect): string => EFFECTS[kind].moves?.replace('leader', 'rival') ?? kind;
  return piece(a) === piece(b);
}

function orderFault(race: Race, row: DeclaredRow, spaces: readonly number[]): Fault | undefined {
  const done = doesOn(race.length, row.does).flat();
  const possible = [...done, ...(typeof race.wrong === 'string' || row.answer.length === 0 ? [] : race.wrong.flat())];
  const agree = (a: Effect, b: Effect): boolean =>
    (a.kind === b.kind && a.amount === b.amount) ||
    (countsSpaces(a) && countsSpaces(b) && parting(race, spaces, a, b) === undefined);
  const mend = doesSaid(row, race.chaser?.name);
  const orders = doesOn(race.length, mend).flat().filter(isOrder);
  const said = orders.find((order) => !possible.some((effect) => agree(order, effect)));
  if (!said) return undefined;
  const at = row.cells.says ?? row.at;
  const values = { said: writeEffect(said), done: writeDoes(row.does), mend: writeDoes(mend) };
  if (done.length === 0) return raceFault('race-no-effect', at, 'words-alone', values);
  const spare = done.filter((effect) => !orders.some((order) => agree(order, effect)));
  const move = spare.find((effect) => countsSpaces(effect) && countsSpaces(said) && effect.kind !== said.kind);
  const from = move && parting(race, spaces, said, move);
  if (!move || from === undefined || spare.some(({ kind }) => kind === said.kind)) {
    // An order that is only left undone may be part of the story. One that is contradicted cannot be.
    const isContradicted = spare.some((effect) => contradicts(said, effect));
    return raceFault(isContradicted ? 'number-mismatch' : 'race-no-effect', at, 'words-differ', values);
  }
  const [saidTo, doneTo] = [said, move].map((effect) => spaceInWords(race, endOf(race, from, effect)));
  return raceFault('number-mismatch', at, 'words-lead-elsewhere', {
    ...values,
    from: spaceInWords(race, from),
    saidTo: saidTo ?? '',
    doneTo: doneTo ?? '',
  });
}

const BACKWARDS = /\b(?:back|backwards?|snake|chute)\b/i;
const FORWARDS = /\b(?:forwards?|ahead|advance|ladder|climb)\b/i;

/** A link that is said to lead one way, as in "go back to 28", and leads the other. */
function directionFault(race: Race, row: DeclaredRow, spaces: readonly number[]): Fault | undefined {
  const clauses = [
    ...clausesOf(row.typed).flatMap((choice) => choice.map((words) => ({ words, at: doesAt(row) }))),
    ...sentencesOf(row).map((words) => ({ words, at: row.cells.says ?? row.at })),
  ];
  for (const { words, at } of clauses) {
    const effect = readEffect(words);
    const way = BACKWARDS.test(words) ? -1 : Number(FORWARDS.test(words));
    if (effect?.kind !== 'go') continue;
    const to = spaceOf(effect.amount, race.length);
    const from = spaces.find((space) => (to - space) * way < 0);
    if (from === undefined) continue;
    const values = { typed: quoted(words), back: way < 0, from, to: spaceInWords(race, to), mend: writeEffect(effect) };
    return raceFault('number-mismatch', at, 'wrong-way', values);
  }
  return undefined;
}

export function agreementFaults(race: Race): Fault[] {
  const { spaces, throws, cards } = race.declaration;
  const track = [...race.rows.keys()].slice(0, race.length);
  const drawnOn = track.filter((space) => has(race.does[space] ?? [], 'card'));
  const faults = [
    ...spaces.map((row) => {
      const own = [...race.rows.keys()].filter((space) => race.rows[space] === row);
      return orderFault(race, row, own) ?? directionFault(race, row, own);
    }),
    ...throws.map((row) => orderFault(race, row, track)),
    ...cards.map((row) => orderFault(race, row, drawnOn.length > 0 ? drawnOn : track)),
  ];
  return faults.filter((found) => !!found);
}
