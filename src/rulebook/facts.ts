import type { Engine } from '../engine/engine.ts';
import type { Declared, Values } from '../options/declare.ts';
import type { Retellable } from '../options/retelling.ts';
import type { Message } from '../text/message.ts';
import type { Say } from '../text/say.ts';
import type { Fault } from './fault.ts';
import type { RulesPage, When } from './page.ts';

/** One number, or a range such as "1 or 2" and "2 to 4". */
export type Amount = number | readonly [least: number, most: number];

/** A number of the rules, and the words that it stands beside in a page. The page itself marks nothing. */
export interface RuleNumber<Options> {
  /** For messages: "the length of the track". */
  name: Message;
  /** `#` is the number, and a word that ends in `(s)` agrees with it: "# mark(s)". The longest match is taken. */
  phrases: readonly string[];
  /** Where rules share a phrase: the word, earlier in the passage, which shows that this one is meant. */
  cue?: string;
  /** Lets prose name one number of the range, as in "with 3 players". */
  anyWithin?: boolean;
  value(options: Options): Amount;
  /** The game as it would be with another number, so that a page which misstates this one can be tried as written. */
  engineWith?(options: Options, amount: Amount): Engine<unknown>;
}

/** A rule that is stated in names, such as those of squares. It is checked, but never rewritten for a kit. */
export interface RuleNames<Options> {
  name: Message;
  /** Global. Its one group is the list of names, and it ends where they do. */
  pattern: RegExp;
  value(options: Options): string[];
}

/** What `<!-- if name -->` asks about a kit. */
export interface Condition<Options> {
  holds(options: Options): boolean;
  /** Options under which it holds. A passage that depends on it is written with these numbers. */
  sample: Partial<Options>;
}

/** What a search of a declared game found under one set of options. */
export interface Findings {
  faults: Fault[];
  /** Whether its engine can run, and some game can be won. */
  playable: boolean;
  /** How many positions were searched. */
  searched: number;
}

/** What a game adds whose page declares it, and so may be at fault in the game itself. */
export interface Declaring<Options> {
  prove(options: Options): Findings;
  /** The warnings from simulated games on the page's own options, which must be playable, and how many were played. */
  sample(): { faults: Fault[]; games: number };
  /** The page with the rules that it leaves out written in. */
  complete(page: RulesPage, options: Options, medium: Medium, say: Say): RulesPage;
}

/** What a game's page is held against. */
export interface Facts<Options, State = unknown> {
  players: Amount;
  numbers: readonly RuleNumber<Options>[];
  names?: readonly RuleNames<Options>[];
  conditions: Readonly<Record<string, Condition<Options>>>;
  declared?: Declaring<Options>;
  /** What an example may claim about its last position, by name: `=> Coin: mark 3`. */
  observe(options: Options, state: State): Record<string, string>;
}

/** As much of a game as is needed to fit its page to a kit. */
export interface Described extends Retellable {
  ruleOptions: Declared<Values>;
  facts: Facts<Values>;
}

/** One of the games that come with Kitpress, whose pages are held to more than a designer's own. */
export function isOurs(game: Described | undefined): boolean {
  return !!game && !game.facts.declared;
}

/** Every page may ask where it is being shown, as well as what its game's facts offer. */
export const MEDIA = ['web', 'print', 'rulings', 'one-sheet'] as const;
export type Medium = (typeof MEDIA)[number];

/** What else holds in a medium. `rulings` is print with the rulings asked for, and the web always has them. */
const IMPLIED: Record<Medium, Medium> = { web: 'rulings', print: 'print', rulings: 'print', 'one-sheet': 'print' };

type Conditions = Facts<Values>['conditions'];

function conditionNamed(conditions: Conditions, name: string): Conditions[string] | undefined {
  return Object.hasOwn(conditions, name) ? conditions[name] : undefined;
}

/** A comment that only looks like a condition hides nothing. */
export function applies(when: When | undefined, conditions: Conditions, options: Values, medium: Medium): boolean {
  const holds = (name: string): boolean =>
    name === medium || name === IMPLIED[medium] || !!conditionNamed(conditions, name)?.holds(options);
  const isUnknown = ({ name }: { name: string }): boolean =>
    !MEDIA.some((each) => each === name) && !conditionNamed(conditions, name);
  if (when?.flat().some(isUnknown)) return true;
  return when?.some((terms) => terms.every(({ name, not }) => holds(name) !== not)) ?? true;
}

/** The options that a passage speaks of: these, or a sample where it is about something that they lack. */
export function spokenOf(when: When | undefined, conditions: Conditions, options: Values): Values {
  const asked = (when ?? []).flat().flatMap(({ name, not }) => (not ? [] : (conditionNamed(conditions, name) ?? [])));
  return asked.some((condition) => condition.holds(options)) ? options : { ...options, ...asked[0]?.sample };
}
