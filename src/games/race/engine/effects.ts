/** What a space or a card does: read as people write it, and written in plain words. */
import { readAmount } from '../../../rulebook/numbers.ts';
import { counted, nearest } from '../../../text/wording.ts';

export type EffectKind = 'go' | 'forward' | 'back' | 'again' | 'roll' | 'miss' | 'wait' | 'card';

export interface Effect {
  kind: EffectKind;
  /** The space to go to, or so many spaces or turns. Otherwise 0. */
  amount: number;
}

/** Stands for the last space wherever a page calls it Finish, since an option may move it. */
export const FINISH = -1;

const VERB = '(?:go|move|jump|hop|climb|slide|skip|run|fly|swim|advance|step)';
const GO = `(?:(?:${VERB}|return|take) )?`;
const LINK = '(?:(?:the |a )?(?:ladder|snake|chute|slide|short ?cut) )?';
const UNIT = ' (?:more )?(?:space|square|step|place)s?';
const SPACES = `(?:${UNIT})?`;
const ON = '(?:forwards?|ahead|on|up)';
const BACK = '(?:back|backwards?|down)';
const TURNS = '(?:turns?|go|goes|throws?|rolls?)';

/** The one group is the amount. */
const SPELLINGS: readonly [EffectKind, string][] = [
  [
    'go',
    `${GO}(?:straight )?(?:${ON} |${BACK} )?${LINK}(?:${ON} |${BACK} )?to (?:the )?(?:space |square |number )?(.+)`,
  ],
  ['go', '(?:goto|->|→) ?(.+)'],
  ['go', '(?:(start) again|(start) over)'],
  ['again', 'move (?:on )?again|move the same again'],
  ['roll', `(?:roll|throw|spin|go|play)(?: the (?:die|dice))? again|re-?roll`],
  ['roll', `(?:(?:take|have) )?(?:another|an extra|extra) ${TURNS}`],
  ['miss', `(?:miss|skip|lose|wait) (?:your |the )?(?:next )?(?:(.+) )?${TURNS}`],
  ['wait', 'wait(?: here)?'],
  ['card', '(?:(?:draw|take|pick|pick up) )?(?:a |1 |one )?card'],
  ['forward', `${GO}(?:${ON}|advance) (?:by )?(.+?)${SPACES}`],
  ['forward', `${GO}(.+?)${SPACES} ${ON}`],
  ['forward', `\\+ ?(.+?)${SPACES}`],
  ['back', `${GO}${BACK} (?:by )?(.+?)${SPACES}`],
  ['back', `${GO}(.+?)${SPACES} ${BACK}`],
  ['back', `- ?(.+?)${SPACES}`],
  ['forward', `${VERB} (.+?)${UNIT}`],
];
const PATTERNS = SPELLINGS.map(([kind, source]) => ({ kind, pattern: new RegExp(`^(?:${source})$`) }));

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
  if (words === undefined) return kind === 'miss' ? 1 : 0;
  if (kind === 'go') return spaceNamed(words);
  return words === 'a' ? 1 : wholeNumber(words) || undefined;
}

/** No effect takes more words than this, and longer text would only slow the patterns. */
const LONGEST = 60;

/** Decoration. An arrow is none, since it may be the effect. */
const EMOJI = /\p{Emoji_Presentation}\ufe0f?/gu;

export function readEffect(typed: string): Effect | undefined {
  const words = plainWords(typed.replace(EMOJI, ' ')).replace(/ ?[.!]+$/, '');
  for (const { kind, pattern } of words.length > LONGEST ? [] : PATTERNS) {
    const match = pattern.exec(words);
    const amount = match ? amountOf(kind, match[1] ?? match[2]) : undefined;
    if (amount !== undefined) return { kind, amount };
  }
  return undefined;
}

/** As the Does column would have it: "go to 14", "miss 2 turns". */
export function writeEffect({ kind, amount }: Effect): string {
  return {
    go: `go to ${amount === 0 ? 'Start' : amount === FINISH ? 'Finish' : amount}`,
    forward: `forward ${amount}`,
    back: `back ${amount}`,
    again: 'move again',
    roll: 'roll again',
    miss: `miss ${counted(amount, 'turn')}`,
    wait: 'wait',
    card: 'draw a card',
  }[kind];
}

/** As an order to a player: "go back 2 spaces". */
export function effectInWords(effect: Effect): string {
  const { kind, amount } = effect;
  if (kind === 'forward' || kind === 'back') return `go ${kind} ${counted(amount, 'space')}`;
  return kind === 'again' ? 'move your throw again' : kind === 'roll' ? 'throw again' : writeEffect(effect);
}

/** The effect that some words are most likely a slip for. */
export function nearestEffect(typed: string): string | undefined {
  const words = plainWords(typed);
  const amount = Number(/\d{1,4}/.exec(words)?.[0] ?? 1) || 1;
  if (/^\d+$/.test(words)) return `go to ${amount}`;
  if (new RegExp(`^${VERB} \\d+$`).test(words)) return `forward ${amount}`;
  const kinds: EffectKind[] = ['go', 'forward', 'back', 'again', 'roll', 'miss', 'wait', 'card'];
  const effects = [...kinds.map((kind): Effect => ({ kind, amount })), { kind: 'go', amount: 0 } as const];
  const known = effects.flatMap((effect) => [writeEffect(effect), effectInWords(effect)]);
  return nearest(words, [...known, 'miss a turn', `go back ${amount}`, `go forward ${amount}`]);
}
