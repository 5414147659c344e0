import type { Move } from '../../engine/engine.ts';
import { endlessCircuit, searchInFull, type Tree } from '../../engine/search.ts';
import type { Values } from '../../options/declare.ts';
import { asFlags, defaultsOf, writeOptions } from '../../options/read.ts';
import { writeRecord } from '../../records/notation.ts';
import { listOf, type Message, message } from '../../text/message.ts';
import type { Declaring } from '../facts.ts';
import { type Fault, fault, faultOf, isError, TOP } from '../fault.ts';
import { amountOf } from '../numbers.ts';
import type { Place, RulesPage } from '../page.ts';
import type { CheckedGame, Finding, NamedVariant } from './game.ts';
import type { Misstatement } from './numbers.ts';
import { sampleGames } from './sample.ts';

/** How one set of options was tried. */
export interface PlayCheck {
  /** As flags; empty for the defaults. */
  options: string;
  method: 'searched' | 'sampled';
  /** Positions searched, or games sampled. */
  count: number;
  /** A race's search follows one token. These many games were simulated for all that depends on the others. */
  sampled?: number;
}

interface Setting {
  game: CheckedGame;
  options: Values;
  /** "With --players 3" */
  label: Message;
  at: Place;
}

const MOST_LINES_SHOWN = 24;

function after({ game, options }: Setting, moves: Move[]): Message {
  const lines = writeRecord(game, options, moves).split('\n').filter(Boolean);
  if (lines.length === 0) return message('faults.at-the-start');
  const shown = lines.slice(0, MOST_LINES_SHOWN).join(', ');
  return message('faults.after-moves', { moves: shown, more: lines.length > MOST_LINES_SHOWN });
}

/** What all these positions have in common: "Player 1: medium on a2, a4 or c2". */
function common({ game, options }: Setting, states: unknown[]): Message {
  const observed = states.map((state) => game.facts.observe(options, state));
  const summaries = Object.keys(observed[0] ?? {}).map((name) => {
    const values = [...new Set(observed.map((each) => each[name] ?? ''))].sort();
    const first = values[0]?.split(' ').slice(0, -1) ?? [];
    const stems = first.map((_, count) => `${first.slice(0, count + 1).join(' ')} `);
    const shared = stems.findLast((stem) => values.every((value) => value.startsWith(stem))) ?? '';
    const rests = values.map((value) => value.slice(shared.length));
    if (rests.length <= 16) return message('faults.observed', { name, shared, values: listOf(rests, 'or') });
    return message('faults.observed-many', { name, shared, values: rests.slice(0, 3).join(', ') });
  });
  return summaries.reduce((first, second) => message('faults.two-clauses', { first, second }));
}

function whereItSticks(setting: Setting, tree: Tree<unknown>): Message {
  const circuit = endlessCircuit(tree);
  const [first = tree.states.length - 1] = circuit;
  const where = after(setting, tree.movesTo(first));
  if (circuit.length === 0)
    return message('faults.play-stops', { where, position: common(setting, [tree.states[first]]) });
  const states = circuit.map((position) => tree.states[position]);
  return message('faults.play-circles', { where, count: states.length, positions: common(setting, states) });
}

function noMove(setting: Setting, moves: Move[]): Fault {
  return faultOf('play-no-move', setting.at, 'faults.no-move', {
    setting: setting.label,
    where: after(setting, moves),
  });
}

function losersOf(seats: number, winners: Set<number>): Message[] {
  return Array.from({ length: seats }, (_, seat) => seat).flatMap((seat) =>
    winners.has(seat) ? [] : message('faults.player', { number: seat + 1 }),
  );
}

function treeFaults(setting: Setting, tree: Tree<unknown>): Fault[] {
  const engine = setting.game.engine(setting.options);
  const outcomes = tree.states.map((state) => engine.outcome(state));
  const stranded = outcomes.findIndex((outcome, position) => !outcome && tree.next[position]?.length === 0);
  const faults = stranded < 0 ? [] : [noMove(setting, tree.movesTo(stranded))];
  const winners = new Set(outcomes.flatMap((outcome) => (outcome?.result === 'win' ? outcome.winner : [])));
  const losers = losersOf(engine.seats, winners);
  if (losers.length === 0) return faults;
  const unwinnable = faultOf('play-unwinnable', setting.at, 'faults.unwinnable', {
    setting: setting.label,
    winners: winners.size,
    losers: listOf(losers, 'and'),
    searched: tree.states.length,
    sticking: whereItSticks(setting, tree),
  });
  return [...faults, unwinnable];
}

function trySetting(setting: Setting): Omit<PlayCheck, 'options'> & { faults: Fault[] } {
  const engine = setting.game.engine(setting.options);
  const tree = searchInFull(engine);
  if (tree) return { method: 'searched', count: tree.states.length, faults: treeFaults(setting, tree) };
  const { games, winners, stranded } = sampleGames(setting.game, setting.options);
  const losers = losersOf(engine.seats, winners);
  const values = { setting: setting.label, losers: listOf(losers, 'and'), games };
  const faults = losers.length > 0 ? [faultOf('play-unproven', setting.at, 'faults.unproven', values)] : [];
  return { method: 'sampled', count: games, faults: stranded ? [noMove(setting, stranded)] : faults };
}

/** A declared game is proved by its own search, which can name the row at fault. A variant answers only for its errors. */
function proveSetting(
  { at, options, label }: Setting,
  declared: Declaring<Values>,
  isVariant: boolean,
): ReturnType<typeof trySetting> {
  const { faults, searched } = declared.prove(options);
  const errors = faults.filter(isError);
  const sample = isVariant || errors.length > 0 ? undefined : declared.sample();
  const found = isVariant
    ? errors.map(({ code, message: cause, fix }) =>
        fault(code, at, message('faults.variant-spoilt', { setting: label, cause }), fix),
      )
    : [...faults, ...(sample?.faults ?? [])];
  return { method: 'searched', count: searched, ...(sample && { sampled: sample.games }), faults: found };
}

/** Where the engine can follow the page's wrong number, shows whether that game could be played at all. */
function asWritten(game: CheckedGame, { rule, amount, at }: Misstatement): Fault[] {
  const options = defaultsOf(game.ruleOptions);
  const engine = rule.engineWith?.(options, amount);
  const tree = engine && searchInFull(engine);
  if (!tree) return [];
  const label = message('faults.as-written', { rule: rule.name, amount: amountOf(amount) });
  return treeFaults({ game: { ...game, engine: () => engine }, options, label, at }, tree);
}

export function checkPlayability(
  page: RulesPage,
  game: CheckedGame,
  variants: NamedVariant[],
  misstated: Misstatement[],
): Finding & { trials: PlayCheck[] } {
  const at = page.sections.find(({ role }) => role === 'playing')?.at ?? TOP;
  const trials: PlayCheck[] = [];
  const faults = misstated
    .filter(({ rule }, index) => misstated.findIndex((other) => other.rule === rule) === index)
    .flatMap((misstatement) => asWritten(game, misstatement));
  for (const variant of [{ options: defaultsOf(game.ruleOptions), at }, ...variants]) {
    const flags = asFlags(writeOptions(game.ruleOptions, variant.options));
    if (trials.some(({ options }) => options === flags)) continue;
    const setting = {
      ...variant,
      game,
      label: flags ? message('faults.with-flags', { flags }) : message('faults.with-defaults'),
    };
    const { declared } = game.facts;
    const { faults: found, ...trial } = declared ? proveSetting(setting, declared, flags !== '') : trySetting(setting);
    trials.push({ options: flags, ...trial });
    faults.push(...found);
  }
  const searched = trials.filter(({ method }) => method === 'searched').length;
  return {
    faults,
    trials,
    detail: message('faults.covered.play', { searched, sampled: trials.length - searched }),
  };
}
