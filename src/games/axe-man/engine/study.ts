import type { Notes, Study, Watcher } from '../../../playtest/study.ts';
import { howOften } from '../../../text/wording.ts';
import type { RuleOptions } from '../options.ts';
import { balancing } from './balancing.ts';
import { firstSpace, type State } from './rules.ts';

const MEASURES = [
  { key: 'anyCaught', label: 'Someone is caught' },
  { key: 'firstRoundCatch', label: 'The first round has a catch' },
  { key: 'allCaught', label: 'Everyone is caught' },
  { key: 'lastSpaceCatch', label: 'The last space has a catch' },
];
const [ANY, FIRST_ROUND, ALL, LAST_SPACE] = [0, 1, 2, 3];

function spots(rules: RuleOptions): string[] {
  const first = firstSpace(rules);
  return Array.from({ length: rules.length - first }, (_, index) => String(first + index));
}

function watch(rules: RuleOptions, { held, struck }: Notes): Watcher<State> {
  const { players, length } = rules;
  const first = firstSpace(rules);
  return {
    step({ free }, turn) {
      if (free < players) held(FIRST_ROUND);
      return turn < players;
    },
    end({ free, tokens }) {
      if (free === players) return;
      held(ANY);
      if (free === 0) held(ALL);
      for (const { space, caught } of tokens) {
        if (caught) struck(space - first);
        if (caught && space === length - 1) held(LAST_SPACE);
      }
    },
  };
}

/** A share of games that is small enough to leave out of the summary. */
const RARE = 0.05;

/** Its words name no character, so that they suit every theme. */
export const study: Study<RuleOptions, State> = {
  measures: MEASURES,
  mishap: 'a catch',
  spot: 'space',
  spots,
  watch,
  lead({ anyCaught = 0, firstRoundCatch = 0, allCaught = 0, lastSpaceCatch = 0 }) {
    if (anyCaught < 0.01) return [`${anyCaught === 0 ? 'Nobody is' : 'Almost nobody is'} ever caught.`];
    const catches =
      firstRoundCatch >= Math.max(RARE, anyCaught / 2)
        ? `In ${howOften(firstRoundCatch)} someone is caught in the first round.`
        : `In ${howOften(anyCaught)} someone is caught.`;
    return [
      catches,
      ...(allCaught < RARE ? [] : [`Everyone is caught in ${howOften(allCaught)}.`]),
      ...(lastSpaceCatch > balancing.preference.share
        ? [`There is little chase: in ${howOften(lastSpaceCatch)} a catch falls on the last space.`]
        : []),
    ];
  },
  evenTimes({ axeStart, axeEvery }) {
    if (axeStart === 'middle') return null;
    // A board that has axe spaces may be balanced already.
    const cure = axeEvery === 0 ? 'balance the board, or start' : 'start';
    return `The short games are those in which everyone is caught early. To cure that, ${cure} the chaser in the middle.`;
  },
};
