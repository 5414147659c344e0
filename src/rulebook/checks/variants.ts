import type { Values } from '../../options/declare.ts';
import { writeOptions } from '../../options/read.ts';
import { type Fault, fault } from '../fault.ts';
import { flagEntries } from '../fences.ts';
import { blocksOf, type RulesPage, type Variant } from '../page.ts';
import { proseOf } from './passages.ts';
import { optionsNamed, type Subject } from './subject.ts';

/** Each is searched or sampled, and may be simulated, so their number sets how long a check takes. */
const MOST_VARIANTS = 40;

export interface Named extends Pick<Variant, 'name' | 'at'> {
  options: Values;
}

/** A game's options as flags, with the defaults left out. */
export function flagsOf({ ruleOptions }: Subject, options: Values): string {
  return writeOptions(ruleOptions, options)
    .map(([flag, text]) => `--${flag} ${text}`)
    .join(' ');
}

/** Flags between backticks in the Variants section name a variant too. */
function inProse({ sections }: RulesPage): Variant[] {
  return proseOf(sections.flatMap(({ role, blocks }) => (role === 'variants' ? blocks : [])))
    .flatMap(({ runs }) => runs)
    .filter(({ code, text }) => code && /^--[\w-]+[ =]\S/.test(text))
    .map(({ text, at }) => ({ name: '', options: flagEntries(text), at }));
}

/** The variants that a page names, with faults for those that the game does not have. */
export function variantsOf(page: RulesPage, game: Subject): { named: Named[]; faults: Fault[] } {
  const all = [
    ...blocksOf(page).flatMap((block) => (block.type === 'variants' ? block.variants : [])),
    ...inProse(page),
  ];
  const read = all.slice(0, MOST_VARIANTS).map((each) => ({ ...each, ...optionsNamed(game, each.options, each.at) }));
  const faults = read.flatMap((each) => each.faults);
  const extra = all[MOST_VARIANTS];
  if (extra)
    faults.push(fault('option-invalid', extra.at, `A page may name ${MOST_VARIANTS} variants.`, 'Name fewer.'));
  return { named: read.filter((each) => each.faults.length === 0), faults };
}
