import type { Move } from '../../engine/engine.ts';
import type { Values } from '../../options/declare.ts';
import { defaultsOf } from '../../options/read.ts';
import { writeRecord } from '../../records/notation.ts';
import { counted, listed } from '../../text/wording.ts';
import { writeAmount } from '../amounts.ts';
import { type Fault, fault, TOP } from '../fault.ts';
import type { Place, RulesPage } from '../page.ts';
import type { Misstatement } from './numbers.ts';
import { sampleGames } from './sample.ts';
import { endlessCircuit, searchInFull, type Tree } from './search.ts';
import type { Finding, Subject } from './subject.ts';
import { flagsOf, type Named } from './variants.ts';

/** How one set of options was tried. */
export interface Trial {
  /** As flags; empty for the defaults. */
  options: string;
  method: 'searched' | 'sampled';
  /** Positions searched, or games sampled. */
  count: number;
}

interface Case {
  game: Subject;
  options: Values;
  /** "With --players 3" */
  label: string;
  at: Place;
}

const MOST_LINES_SHOWN = 24;

function after({ game, options }: Case, moves: Move[]): string {
  const lines = writeRecord(game, options, moves).split('\n').filter(Boolean);
  if (lines.length === 0) return 'at the start';
  return `after ${lines.slice(0, MOST_LINES_SHOWN).join(', ')}${lines.length > MOST_LINES_SHOWN ? ' and more' : ''}`;
}

/** What all these positions have in common: "Player 1: medium on a2, a4 or c2". */
function common({ game, options }: Case, states: unknown[]): string {
  const observed = states.map((state) => game.facts.observe(options, state));
  const summaries = Object.keys(observed[0] ?? {}).map((name) => {
    const values = [...new Set(observed.map((each) => each[name] ?? ''))].sort();
    const first = values[0]?.split(' ').slice(0, -1) ?? [];
    const stems = first.map((_, count) => `${first.slice(0, count + 1).join(' ')} `);
    const shared = stems.findLast((stem) => values.every((value) => value.startsWith(stem))) ?? '';
    const rests = values.map((value) => value.slice(shared.length));
    return `${name}: ${shared}${rests.length > 16 ? `${rests.slice(0, 3).join(', ')} and so on` : listed(rests)}`;
  });
  return summaries.join('; ');
}

function whereItSticks(trial: Case, tree: Tree<unknown>): string {
  const circuit = endlessCircuit(tree);
  const [first = tree.states.length - 1] = circuit;
  const where = after(trial, tree.movesTo(first));
  if (circuit.length === 0)
    return `Play gets no further than it does ${where} (${common(trial, [tree.states[first]])}).`;
  const states = circuit.map((position) => tree.states[position]);
  return `Play sticks ${where}, and circles for ever among ${counted(states.length, 'position')} (${common(trial, states)}).`;
}

function noMove(trial: Case, moves: Move[]): Fault {
  const message = `${trial.label}, a player has no legal move ${after(trial, moves)}.`;
  return fault(
    'play-no-move',
    trial.at,
    message,
    'Add a rule for that position, such as a pass or an end to the game.',
  );
}

function losersOf(seats: number, winners: Set<number>): string[] {
  return Array.from({ length: seats }, (_, seat) => seat).flatMap((seat) =>
    winners.has(seat) ? [] : `player ${seat + 1}`,
  );
}

function treeFaults(trial: Case, tree: Tree<unknown>): Fault[] {
  const engine = trial.game.engine(trial.options);
  const outcomes = tree.states.map((state) => engine.outcome(state));
  const stranded = outcomes.findIndex((outcome, position) => !outcome && tree.next[position]?.length === 0);
  const faults = stranded < 0 ? [] : [noMove(trial, tree.movesTo(stranded))];
  const winners = new Set(outcomes.flatMap((outcome) => (outcome?.result === 'win' ? outcome.winner : [])));
  const losers = losersOf(engine.seats, winners);
  if (losers.length === 0) return faults;
  const verdict = winners.size === 0 ? 'the game cannot be won' : `${listed(losers, 'and')} can never win`;
  const searched = `all ${counted(tree.states.length, 'position')} were searched`;
  const message = `${trial.label}, ${verdict}: ${searched}. ${whereItSticks(trial, tree)}`;
  return [...faults, fault('play-unwinnable', trial.at, message, 'Change the rule or the options that stop a win.')];
}

function tryCase(trial: Case): Omit<Trial, 'options'> & { faults: Fault[] } {
  const engine = trial.game.engine(trial.options);
  const tree = searchInFull(engine);
  if (tree) return { method: 'searched', count: tree.states.length, faults: treeFaults(trial, tree) };
  const { games, winners, stranded } = sampleGames(trial.game, trial.options);
  const losers = losersOf(engine.seats, winners);
  const unproven = `${trial.label}, ${listed(losers, 'and')} won none of ${counted(games, 'sampled game')}.`;
  const fix = 'The game is too large to search, so play it to be sure, or change the rule or the options.';
  const faults = losers.length > 0 ? [fault('play-unproven', trial.at, unproven, fix)] : [];
  return { method: 'sampled', count: games, faults: stranded ? [noMove(trial, stranded)] : faults };
}

/** Where the engine can follow the page's wrong number, shows whether that game could be played at all. */
function asWritten(game: Subject, { rule, amount, at }: Misstatement): Fault[] {
  const options = defaultsOf(game.ruleOptions);
  const engine = rule.engineWith?.(options, amount);
  const tree = engine && searchInFull(engine);
  if (!tree) return [];
  const label = `As written, with ${rule.name} at ${writeAmount(amount)}`;
  return treeFaults({ game: { ...game, engine: () => engine }, options, label, at }, tree);
}

export function checkPlayability(
  page: RulesPage,
  game: Subject,
  variants: Named[],
  misstated: Misstatement[],
): Finding & { trials: Trial[] } {
  const at = page.sections.find(({ role }) => role === 'playing')?.at ?? TOP;
  const trials: Trial[] = [];
  const faults = misstated
    .filter(({ rule }, index) => misstated.findIndex((other) => other.rule === rule) === index)
    .flatMap((misstatement) => asWritten(game, misstatement));
  for (const variant of [{ options: defaultsOf(game.ruleOptions), at }, ...variants]) {
    const flags = flagsOf(game, variant.options);
    if (trials.some(({ options }) => options === flags)) continue;
    const { method, count, faults: found } = tryCase({ ...variant, game, label: `With ${flags || 'the defaults'}` });
    trials.push({ options: flags, method, count });
    faults.push(...found);
  }
  const searched = trials.filter(({ method }) => method === 'searched').length;
  return {
    faults,
    trials,
    detail: `${counted(searched, 'setting')} searched in full, ${trials.length - searched} sampled`,
  };
}
