/** The moves that a cell offers a player in some position. */
import type { Move } from '../../../engine/engine.ts';
import { aimed, choicesOf, type Race } from './declaration.ts';
import { type Does, EFFECTS, type Effect, type EffectEntry, movesRival, soleEffect } from './effects.ts';
import { canAim, canChase, rivalsFor } from './movement.ts';
import { writeDoes } from './spelling.ts';
import { choiceMove, type State } from './state.ts';

/** The seats that an effect can be aimed at, a bit for each. */
function targetsOf(race: Race, state: State, entry: EffectEntry): number {
  let targets = 0;
  for (let seat = 0; seat < race.players; seat++) targets |= Number(canAim(race, state, seat, entry)) << seat;
  return targets;
}

/** Each rival is a choice of its own. Among several choices, one counts only if all of it can be done. */
function movesOf(race: Race, spellings: string[], state: State, does: Does): Move[] {
  return does.flatMap((effects) => {
    const choice = spellings.indexOf(writeDoes([aimed(effects)]));
    const targets = effects.filter(movesRival).map(({ kind }) => rivalsFor(race, state, EFFECTS[kind]));
    const chases = canChase(race, state) ? [] : effects.filter(({ kind }) => kind === 'chaser-forward');
    const impossible = chases.length + targets.filter((seats) => seats.length === 0).length;
    if (impossible > (does.length > 1 ? 0 : effects.length - 1)) return [];
    return (targets[0]?.length ? targets[0] : [-1]).map((seat) => choiceMove(choice, seat));
  });
}

/** What one cell has offered so far. */
interface Offers {
  /** One of each way in which its effects pick a rival. */
  aims: EffectEntry[];
  /** By a key that holds all that they depend on: whether the chaser can come on, and each aim's targets. */
  moves: Move[][];
}

function aimsOf(does: Does): EffectEntry[] {
  const entries = does.flat().flatMap((effect) => (movesRival(effect) ? EFFECTS[effect.kind] : []));
  return [...new Map(entries.map((entry) => [`${entry.moves} ${entry.sendsBack}`, entry])).values()];
}

/** A cell offers the same few lists over and over in a playtest, so each is worked out once. */
export function offersOf(race: Race): (state: State, does: Does) => readonly Move[] {
  const spellings = [...choicesOf(race).keys()];
  const cells = new Map<Does | Effect, Offers>();
  return (state, does) => {
    // An effect that asks for its rival is given a new cell each time.
    const cell = soleEffect(does) ?? does;
    let offers = cells.get(cell);
    if (offers === undefined) {
      offers = { aims: aimsOf(does), moves: [] };
      cells.set(cell, offers);
    }
    let key = Number(canChase(race, state));
    for (let each = 0; each < offers.aims.length; each++)
      key = key * (1 << race.players) + targetsOf(race, state, offers.aims[each] as EffectEntry);
    offers.moves[key] ??= movesOf(race, spellings, state, does);
    return offers.moves[key] as Move[];
  };
}
