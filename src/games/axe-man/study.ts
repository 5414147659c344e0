import type { Study, Watcher } from '../../play/playable.ts';
import { howOften } from '../../play/wording.ts';
import type { Rules } from './options.ts';
import { firstSpace, type State } from './rules.ts';

function watch(rules: Rules): Watcher<State> {
  const { players, length } = rules;
  const first = firstSpace(rules);
  let early = false;
  return {
    spots: Array.from({ length: length - first }, (_, index) => String(first + index)),
    step(state, turn) {
      if (turn <= players) early = state.free < players;
    },
    held: ({ free }) => [free < players, early, free === 0],
    struck({ tokens }) {
      const places: number[] = [];
      for (const { space, caught } of tokens) if (caught && !places.includes(space - first)) places.push(space - first);
      return places;
    },
  };
}

/** A share of games that is small enough to leave out of the summary. */
const RARE = 0.05;

export const study: Study<Rules, State> = {
  measures: [
    { key: 'anyCaught', label: 'Someone is caught' },
    { key: 'firstRoundCatch', label: 'The first round has a catch' },
    { key: 'allCaught', label: 'Everyone is caught' },
  ],
  mishap: 'a catch',
  spot: 'space',
  watch,
  lead({ anyCaught = 0, firstRoundCatch = 0, allCaught = 0 }) {
    if (anyCaught < 0.01) return [`${anyCaught === 0 ? 'Nobody is' : 'Almost nobody is'} ever caught.`];
    const catches =
      firstRoundCatch >= Math.max(RARE, anyCaught / 2)
        ? `In ${howOften(firstRoundCatch)} someone is caught in the first round.`
        : `In ${howOften(anyCaught)} someone is caught.`;
    return allCaught < RARE ? [catches] : [catches, `The Axe-Man gets everyone in ${howOften(allCaught)}.`];
  },
};
