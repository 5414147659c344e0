import { complaining, type Values } from '../../options/declare.ts';
import { type Entry, readOptions } from '../../options/read.ts';
import type { Testable } from '../../playtest/study.ts';
import { type Message, message } from '../../text/message.ts';
import { quoted } from '../../text/wording.ts';
import type { Described } from '../facts.ts';
import { type Fault, fault, faultOf } from '../fault.ts';
import { blocksOf, type Place, type RulesPage, type Variant } from '../page.ts';
import { flagEntries } from '../parse/fences.ts';
import { proseOf } from './prose.ts';

/** As much of a game as a page is held against. */
export interface CheckedGame extends Described, Testable<Values, unknown> {
  id: string;
  title: string;
  diagrams: { named: Readonly<Record<string, unknown>> };
}

/** What one check found, and a few words on what it covered. */
export interface Finding {
  faults: Fault[];
  detail: Message;
}

/** The rule options that a page names. They are of use only if there are no faults. */
export function optionsNamed(
  game: CheckedGame,
  entries: readonly Entry[],
  at: Place,
): { options: Values; faults: Fault[] } {
  const { values, problems } = readOptions(game.ruleOptions, entries);
  const fix = message('faults.option-as-flag', { game: game.id });
  const faults = problems
    .slice(0, 10)
    .map(({ name, complaint }) => fault('option-invalid', at, complaining(complaint, quoted(`--${name}`)), fix));
  const proof = faults.length > 0 ? undefined : game.facts.declared?.prove(values);
  const [spoilt] = proof?.playable === false ? proof.faults : [];
  if (spoilt) faults.push(faultOf('option-invalid', at, 'faults.options-spoil', { cause: spoilt.message }));
  return { options: values, faults };
}

/** Each is searched or sampled, and may be simulated, so their number sets how long a check takes. */
const MOST_VARIANTS = 40;

export interface NamedVariant extends Pick<Variant, 'name' | 'at'> {
  options: Values;
}

/** Flags between backticks in the Variants section name a variant too. */
function inProse({ sections }: RulesPage): Variant[] {
  return proseOf(sections.flatMap(({ role, blocks }) => (role === 'variants' ? blocks : [])))
    .flatMap(({ runs }) => runs)
    .filter(({ code, text }) => code && /^--[\w-]+[ =]\S/.test(text))
    .map(({ text, at }) => ({ name: '', options: flagEntries(text), typed: text, at }));
}

/** The variants that a page names, with faults for those that the game does not have. */
export function variantsOf(page: RulesPage, game: CheckedGame): { named: NamedVariant[]; faults: Fault[] } {
  const all = [
    ...blocksOf(page).flatMap((block) => (block.type === 'variants' ? block.variants : [])),
    ...inProse(page),
  ];
  const read = all.slice(0, MOST_VARIANTS).map((each) => ({ ...each, ...optionsNamed(game, each.options, each.at) }));
  const faults = read.flatMap((each) => each.faults);
  const extra = all[MOST_VARIANTS];
  if (extra) faults.push(faultOf('option-invalid', extra.at, 'faults.variants-too-many', { most: MOST_VARIANTS }));
  return { named: read.filter((each) => each.faults.length === 0), faults };
}
