/** A whole game, as a graph of its positions. */
import type { Engine, Move } from './engine.ts';
import { stateAfter } from './replay.ts';

/** Together these limits keep one search to a fraction of a second. */
const MOST_POSITIONS = 60_000;
const MOST_MOVES = 600_000;
/** With so many positions still to be opened, the other limits would soon be met. */
const MOST_WAITING = 8000;

/** Every position that play can reach, in the order of the fewest moves from the start. */
export interface Tree<State> {
  states: State[];
  /** For each position: those that its moves lead to. */
  next: number[][];
  /** The position of a state that play can reach. */
  positionOf(state: State): number;
  /** The shortest way to a position. */
  movesTo(position: number): Move[];
}

/** The whole of a game, or null if it is too large. */
export function searchInFull<State>(engine: Engine<State>): Tree<State> | null {
  const states = [engine.start()];
  const numbers = new Map(states.map((state, position) => [engine.key(state), position]));
  const cameBy: [from: number, move: Move][] = [];
  const next: number[][] = [];
  let tried = 0;
  for (const [position, state] of states.entries()) {
    if (states.length > MOST_POSITIONS || tried > MOST_MOVES || states.length - position > MOST_WAITING) return null;
    const moves = engine.moves(state);
    tried += moves.length;
    next[position] = moves.map((move) => {
      const after = stateAfter(engine, state, move);
      const key = engine.key(after);
      const known = numbers.get(key);
      if (known !== undefined) return known;
      numbers.set(key, states.length);
      cameBy.push([position, move]);
      return states.push(after) - 1;
    });
  }
  function movesTo(position: number): Move[] {
    const moves: Move[] = [];
    for (let step = cameBy[position - 1]; step; step = cameBy[step[0] - 1]) moves.push(step[1]);
    return moves.reverse();
  }
  return { states, next, movesTo, positionOf: (state) => numbers.get(engine.key(state)) as number };
}

/** Adds to `reached` all that the edges lead to from a position. */
export function spread(edges: number[][], from: number, reached = new Set<number>()): Set<number> {
  const waiting = [from];
  reached.add(from);
  for (const position of waiting) {
    for (const other of edges[position] ?? []) {
      if (!reached.has(other)) waiting.push(other);
      reached.add(other);
    }
  }
  return reached;
}

/** The same edges, each the other way round. */
export function reversed(edges: number[][]): number[][] {
  const previous = edges.map((): number[] => []);
  for (const [position, others] of edges.entries()) for (const other of others) previous[other]?.push(position);
  return previous;
}

/** Positions that lead only to each other, so that play circles in them for ever; none if every game can end. */
export function endlessCircuit({ next }: Tree<unknown>): number[] {
  const previous = reversed(next);
  const covered = new Set<number>();
  for (const [position, others] of next.entries()) if (others.length === 0) spread(previous, position, covered);
  // The last position that leads to none taken before it can lead only to those that lead back to it.
  let deepest: number | undefined;
  for (const position of next.keys()) {
    if (covered.has(position)) continue;
    spread(previous, position, covered);
    deepest = position;
  }
  return deepest === undefined ? [] : [...spread(next, deepest)].sort((a, b) => a - b);
}
