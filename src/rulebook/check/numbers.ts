import type { Values } from '../../options/declare.ts';
import { defaultsOf } from '../../options/read.ts';
import { listOf, message } from '../../text/message.ts';
import { quoted } from '../../text/wording.ts';
import { type Amount, type RuleNumber, spokenOf } from '../facts.ts';
import { type Fault, faultOf } from '../fault.ts';
import { amountOf, ends, mentionsIn, readPlayers, sameAmount, writeAmount } from '../numbers.ts';
import { type Place, plainText, statesRules, type TextRun } from '../page.ts';
import type { ParsedPage } from '../parse/index.ts';
import type { CheckedGame, Finding, NamedVariant } from './game.ts';
import { proseOf } from './prose.ts';

/** A number that the page gives for one rule, and the engine does not. */
export interface Misstatement {
  rule: RuleNumber<Values>;
  amount: Amount;
  at: Place;
}

/** Prose, and each set of options that it may be speaking of. */
interface Statement {
  runs: TextRun[];
  settings: Values[];
}

function placeIn(runs: TextRun[], offset: number): Place {
  let left = offset;
  for (const { text, at } of runs) {
    if (left < text.length) return { line: at.line, column: at.column + left };
    left -= text.length;
  }
  throw new RangeError('The offset is past the end of the passage.');
}

function agrees(rule: RuleNumber<Values>, amount: Amount, options: Values): boolean {
  const [least, most] = ends(rule.value(options));
  const within = typeof amount === 'number' && Number.isInteger(amount) && amount >= least && amount <= most;
  return (rule.anyWithin && within) || sameAmount(amount, [least, most]);
}

function statementsOf({ page, frontPassages }: ParsedPage, game: CheckedGame, variants: NamedVariant[]): Statement[] {
  const defaults = defaultsOf(game.ruleOptions);
  const { summary = [], components = [] } = frontPassages;
  const prose = [
    ...proseOf(page.intro),
    ...page.sections.filter(statesRules).flatMap(({ blocks, when }) => proseOf(blocks, when ? [when] : [])),
  ];
  const onVariants = proseOf(page.sections.flatMap(({ role, blocks }) => (role === 'variants' ? blocks : [])));
  return [
    ...[...summary, ...components].map((runs) => ({ runs, settings: [defaults] })),
    ...prose.map(({ runs, whens }) => ({
      runs,
      settings: [whens.reduce((options, when) => spokenOf(when, game.facts.conditions, options), defaults)],
    })),
    ...onVariants.map(({ runs }) => ({ runs, settings: [defaults, ...variants.map(({ options }) => options)] })),
    ...variants.map(({ name, at, options }) => ({ runs: [{ text: name, at }], settings: [options] })),
  ];
}

function playerFaults({ page, frontPassages }: ParsedPage, { facts }: CheckedGame): Fault[] {
  const at = frontPassages.players?.[0]?.[0]?.at;
  const { least, most } = readPlayers(page.front.players);
  // A declared game has its players from the page.
  if (!at || facts.declared || (least && most && sameAmount([least, most], facts.players))) return [];
  const values = {
    said: quoted(page.front.players),
    amount: amountOf(facts.players),
    typed: writeAmount(facts.players),
  };
  return [faultOf('number-mismatch', at, 'faults.players-mismatch', values)];
}

function nameFaults({ runs, settings }: Statement, { facts }: CheckedGame): Fault[] {
  return (facts.names ?? []).flatMap(({ name, pattern, value }) =>
    [...plainText(runs).matchAll(pattern)].flatMap(({ index, 0: whole, 1: said = '' }) => {
      const names = said.toLowerCase().split(/,?\s+and\s+|,\s*/);
      if (settings.some((options) => value(options).join() === names.join())) return [];
      const values = { said: quoted(said), names: listOf(value(settings[0] ?? {}), 'and'), rule: name };
      const at = placeIn(runs, index + whole.length - said.length);
      return faultOf('number-mismatch', at, 'faults.names-mismatch', values);
    }),
  );
}

export function checkNumbers(
  parsed: ParsedPage,
  game: CheckedGame,
  variants: NamedVariant[],
): Finding & { misstated: Misstatement[] } {
  const faults = playerFaults(parsed, game);
  const misstated: Misstatement[] = [];
  let count = 1;
  for (const { runs, settings } of statementsOf(parsed, game, variants)) {
    const text = plainText(runs);
    faults.push(...nameFaults({ runs, settings }, game));
    for (const { amount, span, noun, rules } of mentionsIn(text, game.facts.numbers)) {
      count += 1;
      if (rules.some((rule) => settings.some((options) => agrees(rule, amount, options)))) continue;
      const at = placeIn(runs, span[0]);
      const values = rules.map((rule) => writeAmount(rule.value(settings[0] ?? {})));
      const truths = rules.map(({ name, value }) =>
        message('faults.amount-for-rule', { amount: amountOf(value(settings[0] ?? {})), rule: name }),
      );
      const said = quoted(text.slice(span[0], Math.max(span[1], noun?.span[1] ?? 0)));
      const slots = { said, truths: listOf(truths, 'and'), typed: listOf([...new Set(values)], 'or') };
      faults.push(faultOf('number-mismatch', at, 'faults.number-mismatch', slots));
      if (rules.length === 1) misstated.push(...rules.map((rule) => ({ rule, amount, at })));
    }
  }
  return { faults, misstated, detail: message('faults.covered.numbers', { count }) };
}
