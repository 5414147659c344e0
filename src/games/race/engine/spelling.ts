/** A Does cell, read as people write it and written back in our own spelling. */
import { readAmount } from '../../../rulebook/numbers.ts';
import { nearest } from '../../../text/wording.ts';
import { type Does, EFFECT_KINDS, EFFECTS, type Effect, type EffectKind, FINISH, VERB } from './effects.ts';

/** The most choices in a cell, and the most effects in a choice. */
export const MOST_JOINED = 3;

const PATTERNS = EFFECT_KINDS.flatMap((kind) =>
  EFFECTS[kind].spellings.map((source) => ({ kind, pattern: new RegExp(`^(?:${source})$`) })),
);

/** In lower case, with plain spaces and hyphens. */
export function plainWords(typed: string): string {
  return typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/\s+/g, ' ')
    .trim();
}

/** A whole number, in digits or in words. */
export function wholeNumber(words: string): number | undefined {
  const amount = readAmount(words);
  return typeof amount === 'number' && Number.isInteger(amount) ? amount : undefined;
}

/** A space by its number or its name. */
export function spaceNamed(words: string): number | undefined {
  if (/^(start|starting line|start line|beginning)$/.test(words)) return 0;
  return /^(finish|finish(ing)? line|end)$/.test(words) ? FINISH : wholeNumber(words);
}

function amountOf(kind: EffectKind, words: string | undefined): number | undefined {
  const { takes } = EFFECTS[kind];
  if (words === undefined) return takes === 'turns' ? 1 : 0;
  if (takes === 'space') return spaceNamed(words);
  return words === 'a' ? 1 : wholeNumber(words) || undefined;
}

/** No effect takes more characters than this, and longer text would only slow the patterns. */
const LONGEST = 60;

/** Decoration. An arrow is none, since it may be the effect. */
const EMOJI = /\p{Emoji_Presentation}\ufe0f?/gu;

const bare = (typed: string): string => plainWords(typed.replace(EMOJI, ' ')).replace(/ ?[.!]+$/, '');

export function readEffect(typed: string): Effect | undefined {
  const words = bare(typed);
  for (const { kind, pattern } of words.length > LONGEST ? [] : PATTERNS) {
    const match = pattern.exec(words);
    const amount = match ? amountOf(kind, match[1]) : undefined;
    if (amount !== undefined) return { kind, amount };
  }
  return undefined;
}

/** The words of each effect of each choice. In "a, b or c" a comma is an "or", and in "a, b and c" it is an "and". */
export function clausesOf(typed: string, chaser = ''): string[][] {
  const name = bare(chaser).replace(/^the /, '');
  const named = name ? ` ${bare(typed)} `.replaceAll(` ${name} `, ' chaser ').trim() : bare(typed);
  const words = named.replace(/^either /, '');
  const isList = / or /.test(words) && !/ (?:and|then|&) /.test(words);
  return words
    .split(isList ? /[,;.]? or |, / : /[,;.]? or /)
    .map((choice) => choice.split(/[,;.!]? (?:and then|and|then|&) |[,;.!] /));
}

const LONGEST_RANGE = 6;

/** One choice; or, for "chaser forward 1 to 4", a choice for each amount. */
function readChoices(clauses: readonly string[]): (Effect | undefined)[][] {
  const [, before, most] = /^(.* )1 ?(?:to|-) ?(\d)(?: spaces)?$/.exec(clauses.join(' and ')) ?? [];
  const steps = Array.from({ length: Number(most) <= LONGEST_RANGE ? Number(most) : 0 }, (_, step) => [
    readEffect(`${before}${step + 1}`),
  ]);
  return steps[0]?.[0]?.kind === 'chaser-forward' ? steps : [clauses.map(readEffect)];
}

/** A cell's choices as they are written, where "chaser forward 1 to 4" is one, and stands for its longest move. */
export function writtenChoices(does: Does): { effects: readonly Effect[]; isRange: boolean }[] {
  const steps = does.map(([first, more]) => (first?.kind === 'chaser-forward' && !more ? first.amount : 0));
  const from = steps.indexOf(1);
  let count = 0;
  while (from >= 0 && count < LONGEST_RANGE && steps[from + count] === count + 1) count++;
  const last = count > 1 ? from + count - 1 : -1;
  return does.flatMap((effects, index) => (index >= from && index < last ? [] : { effects, isRange: index === last }));
}

/** Nothing, unless every part can be read. `chaser` is the name that a page may call its chaser by. */
export function readDoes(typed: string, chaser = ''): Does | undefined {
  const whole = readEffect(typed);
  if (whole) return [[whole]];
  const read = (name: string): Does | undefined => {
    const choices = clausesOf(typed, name).flatMap(readChoices);
    return choices.flat().every(Boolean) ? (choices as Effect[][]) : undefined;
  };
  return read('') ?? read(chaser);
}

/** As the Does column would have it: "go to 14", "miss 2 turns". */
export function writeEffect({ kind, amount }: Effect): string {
  const { written, takes } = EFFECTS[kind];
  const name = takes === 'space' && (amount === 0 ? 'Start' : amount === FINISH && 'Finish');
  return written.replace('#', name || String(amount)).replace(/\b1 turns$/, '1 turn');
}

/** "forward 4 and chaser forward 2 or stop", or nothing for a cell with no effect. */
export function writeDoes(does: Does): string {
  return writtenChoices(does)
    .map(({ effects, isRange }) =>
      effects
        .map(writeEffect)
        .join(' and ')
        .replace(/\d+$/, isRange ? '1 to $&' : '$&'),
    )
    .join(' or ');
}

/** The effect that some words are most likely a slip for. */
export function nearestEffect(typed: string): string | undefined {
  const words = plainWords(typed);
  const amount = Number(/\d{1,4}/.exec(words)?.[0] ?? 1) || 1;
  if (/^\d+$/.test(words)) return `go to ${amount}`;
  if (new RegExp(`^${VERB} \\d+$`).test(words)) return `forward ${amount}`;
  const counts = ['back', 'forward'].flatMap((way) => [`go ${way} ${amount}`, `go ${way} ${amount} spaces`]);
  const known = EFFECT_KINDS.map((kind) => writeEffect({ kind, amount }));
  return nearest(words, [...known, ...counts, 'go to Start', 'throw again', 'miss a turn']);
}

/** As a record has it, with the seat of the rival that it is aimed at: "player 3 back 1". */
export function writeChoice(effects: readonly Effect[], rival: number): string {
  const written = writeDoes([effects]);
  return rival < 0 ? written : written.replace('a rival', `player ${rival + 1}`);
}
