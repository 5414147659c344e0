import {
  ALL_CAUGHT,
  ANY_CAUGHT,
  CATCH_MEASURES,
  catchFindings,
  FIRST_ROUND_CATCH,
  LAST_SPACE_CATCH,
} from '../../../playtest/catches.ts';
import type { Notes, Study, Watcher } from '../../../playtest/study.ts';
import { message } from '../../../text/message.ts';
import type { RuleOptions } from '../options.ts';
import { firstSpace, type State } from './rules.ts';

function spots(rules: RuleOptions): string[] {
  const first = firstSpace(rules);
  return Array.from({ length: rules.length - first }, (_, index) => String(first + index));
}

function watch(rules: RuleOptions, notes: Notes): Watcher<State> {
  const { players, length } = rules;
  const first = firstSpace(rules);
  return {
    step({ free }, turn) {
      if (free < players) notes.held(FIRST_ROUND_CATCH);
      return turn < players;
    },
    end({ free, tokens }) {
      if (free === players) return;
      notes.held(ANY_CAUGHT);
      if (free === 0) notes.held(ALL_CAUGHT);
      for (const { space, caught } of tokens) {
        if (caught) notes.caught(space - first);
        if (caught && space === length - 1) notes.held(LAST_SPACE_CATCH);
      }
    },
  };
}

export const study: Study<RuleOptions, State> = {
  measures: CATCH_MEASURES,
  spotFigures: ['danger'],
  spots,
  watch,
  lead: catchFindings,
  // A board that has axe spaces may be balanced already.
  evenTimes: ({ axeStart, axeEvery }) =>
    axeStart === 'middle' ? null : message('axe-man.even-times', { leaps: axeEvery > 0 }),
};
