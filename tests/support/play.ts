import fc from 'fast-check';
import { nextMove } from '../../src/engine/bots.ts';
import { pick, seeded } from '../../src/engine/random.ts';
import { stateAfter as after } from '../../src/engine/replay.ts';
import { requireGame } from '../../src/games/index.ts';
import { defaultsOf, optionsOf } from '../../src/options/read.ts';
import { referee } from '../../src/records/referee.ts';

/** A game's default rules with some changed. */
export const rulesFor = (id, changes = {}) => ({ ...defaultsOf(requireGame(id).ruleOptions), ...changes });

/** The referee's verdict on a record. */
export const ruled = (id, record, changes = {}, names = []) =>
  referee(requireGame(id), rulesFor(id, changes), record, names);

/** Any rules that a game accepts, with numbers kept small enough for games to end. */
export function anyRules(game) {
  const anyValue = ({ control, parse }) =>
    control.kind === 'choice'
      ? fc.constantFrom(...control.choices.map(({ value }) => value))
      : fc.integer({ min: control.min, max: Math.min(control.max, 40) }).filter((n) => 'value' in parse(String(n)));
  return fc.record(Object.fromEntries(optionsOf(game.ruleOptions).map(([key, option]) => [key, anyValue(option)])));
}

/** Plays at random for at most `limit` moves. `visit` sees each state, the last included. */
export function randomGame(engine, seed, limit, visit = () => {}) {
  const random = seeded(seed);
  const state = engine.start();
  const moves = [];
  for (visit(state); moves.length < limit && !engine.outcome(state); visit(state)) {
    moves.push(pick(engine.moves(state), random));
    engine.play(state, moves.at(-1));
  }
  return { moves, state };
}

/** Seeded games with a bot in each seat: each seat's share of wins, and the share that did not end. */
export function tournament(game, rules, bots, games, from = game.engine(rules).start()) {
  const engine = game.engine(rules);
  const random = seeded(1);
  const outcomes = Array.from({ length: games }, () => {
    const state = engine.copy(from);
    for (
      let turns = 0;
      turns < game.turnLimit(rules) && !engine.outcome(state);
      turns += engine.midTurn(state) ? 0 : 1
    ) {
      engine.play(state, nextMove(engine, bots[engine.turn(state)], state, random));
    }
    return engine.outcome(state);
  });
  const share = (holds) => outcomes.filter(holds).length / games;
  return { wins: bots.map((_, seat) => share((each) => each?.winner === seat)), cutOff: share((each) => !each) };
}

export { after };

/** Every distinct state within `depth` moves of the start, each with its least depth. */
export function explore(engine, depth = Number.POSITIVE_INFINITY) {
  const found = new Map([[engine.key(engine.start()), { state: engine.start(), depth: 0 }]]);
  for (const at of found.values()) {
    for (const move of at.depth < depth ? engine.moves(at.state) : []) {
      const state = after(engine, at.state, move);
      if (!found.has(engine.key(state))) found.set(engine.key(state), { state, depth: at.depth + 1 });
    }
  }
  return [...found.values()];
}
