import type { Move } from '../../engine/engine.ts';
import { endlessCircuit, searchInFull, type Tree } from '../../engine/search.ts';
import type { Values } from '../../options/declare.ts';
import { asFlags, defaultsOf, writeOptions } from '../../options/read.ts';
import { writeRecord } from '../../records/notation.ts';
import { worded } from '../../text/message.ts';
import { counted, listed } from '../../text/wording.ts';
import type { Declaring } from '../facts.ts';
import { type Fault, fault, isError, moved, TOP } from '../fault.ts';
import { writeAmount } from '../numbers.ts';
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
}

interface Setting {
  game: CheckedGame;
  options: Values;
  /** "With --players 3" */
  label: string;
  at: Place;
}

const MOST_LINES_SHOWN = 24;

function after({ game, options }: Setting, moves: Move[]): string {
  const lines = writeRecord(game, options, moves).split('\n').filter(Boolean);
  if (lines.length === 0) return 'at the start';
  return `after ${lines.slice(0, MOST_LINES_SHOWN).join(', ')}${lines.length > MOST_LINES_SHOWN ? ' and more' : ''}`;
}

/** What all these positions have in common: "Player 1: medium on a2, a4 or c2". */
function common({ game, options }: Setting, states: unknown[]): string {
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

function whereItSticks(setting: Setting, tree: Tree<unknown>): string {
  const circuit = endlessCircuit(tree);
  const [first = tree.states.length - 1] = circuit;
  const where = after(setting, tree.movesTo(first));
  if (circuit.length === 0)
    return `Play gets no further than it does ${where} (${common(setting, [tree.states[first]])}).`;
  const states = circuit.map((position) => tree.states[position]);
  return `Play sticks ${where}, and circles for ever among ${counted(states.length, 'position')} (${common(setting, states)}).`;
}

function noMove(setting: Setting, moves: Move[]): Fault {
  const message = `${setting.label}, a player has no legal move ${after(setting, moves)}.`;
  return fault(
    'play-no-move',
    setting.at,
    message,
    'Add a rule for that position, such as a pass or an end to the game.',
  );
}

function losersOf(seats: number, winners: Set<number>): string[] {
  return Array.from({ length: seats }, (_, seat) => seat).flatMap((seat) =>
    winners.has(seat) ? [] : `player ${seat + 1}`,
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
  const verdict = winners.size === 0 ? 'the game cannot be won' : `${listed(losers, 'and')} can never win`;
  const searched = `all ${counted(tree.states.length, 'position')} were searched`;
  const message = `${setting.label}, ${verdict}: ${searched}. ${whereItSticks(setting, tree)}`;
  return [...faults, fault('play-unwinnable', setting.at, message, 'Change the rule or the options that stop a win.')];
}

function trySetting(setting: Setting): Omit<PlayCheck, 'options'> & { faults: Fault[] } {
  const engine = setting.game.engine(setting.options);
  const tree = searchInFull(engine);
  if (tree) return { method: 'searched', count: tree.states.length, faults: treeFaults(setting, tree) };
  const { games, winners, stranded } = sampleGames(setting.game, setting.options);
  const losers = losersOf(engine.seats, winners);
  const unproven = `${setting.label}, ${listed(losers, 'and')} won none of ${counted(games, 'sampled game')}.`;
  const fix = 'The game is too large to search, so play it to be sure, or change the rule or the options.';
  const faults = losers.length > 0 ? [fault('play-unproven', setting.at, unproven, fix)] : [];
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
  const found = isVariant
    ? errors.map(({ code, message, fix }) =>
        fault(code, at, `${label}, the game does not work. ${worded(message)}`, fix),
      )
    : [...faults, ...(errors.length === 0 ? declared.sample() : [])];
  return { method: 'searched', count: searched, faults: found };
}

/** Where the engine can follow the page's wrong number, shows whether that game could be played at all. */
function asWritten(game: CheckedGame, { rule, amount, at }: Misstatement): Fault[] {
  const options = defaultsOf(game.ruleOptions);
  const engine = rule.engineWith?.(options, amount);
  const tree = engine && searchInFull(engine);
  if (!tree) return [];
  const label = `As written, with ${worded(moved(rule.name))} at ${writeAmount(amount)}`;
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
    const setting = { ...variant, game, label: `With ${flags || 'the defaults'}` };
    const { declared } = game.facts;
    const {
      method,
      count,
      faults: found,
    } = declared ? proveSetting(setting, declared, flags !== '') : trySetting(setting);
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
