/** The moves that a cell offers a player in some position. */
import type { Move } from '../../../engine/engine.ts';
import { aimed, choicesOf, everyDoes, type Race } from './declaration.ts';
import { type Does, EFFECTS, type EffectEntry, movesRival } from './effects.ts';
import { rivalsFor } from './movement.ts';
import { writeDoes } from './spelling.ts';
import { choiceMove, type State } from './state.ts';

/** One of a cell's choices, by what it needs in order to be done. */
interface Offer {
  /** Its place among the race's choices. */
  choice: number;
  effects: number;
  /** Its effects on rivals, and how many move the chaser forward. */
  onRivals: EffectEntry[];
  chases: number;
}

/** Each rival is a choice of its own. Among several choices, one counts only if all of it can be done. */
export function offersOf(race: Race): (state: State, does: Does) => Move[] {
  const spellings = [...choicesOf(race).keys()];
  const offersIn = (does: Does): Offer[] =>
    does.map((effects) => ({
      choice: spellings.indexOf(writeDoes([aimed(effects)])),
      effects: effects.length,
      onRivals: effects.filter(movesRival).map(({ kind }) => EFFECTS[kind]),
      chases: effects.filter(({ kind }) => kind === 'chaser-forward').length,
    }));
  const known = new Map(everyDoes(race).map((does) => [does, offersIn(does)]));

  return (state, does) => {
    const moves: Move[] = [];
    const offers = known.get(does) ?? offersIn(does);
    // Loops count here, since a playtest spends much of its time in them.
    for (let index = 0; index < offers.length; index++) {
      const { choice, effects, onRivals, chases } = offers[index] as Offer;
      let impossible = state.chaser < race.length - 1 ? 0 : chases;
      let rivals: number[] | undefined;
      for (let each = 0; each < onRivals.length; each++) {
        const seats = rivalsFor(race, state, onRivals[each] as EffectEntry);
        if (seats.length === 0) impossible++;
        rivals ??= seats;
      }
      if (impossible > (offers.length > 1 ? 0 : effects - 1)) continue;
      if (rivals?.length)
        for (let each = 0; each < rivals.length; each++) moves.push(choiceMove(choice, rivals[each] as number));
      else moves.push(choiceMove(choice, -1));
    }
    return moves;
  };
}
