import type { Balancing, Study, Watcher } from '../../../playtest/study.ts';
import { message } from '../../../text/message.ts';
import { howOften } from '../../../text/wording.ts';
import { type RuleOptions, ruleOptions } from '../options.ts';
import { firstSpace, type State } from './rules.ts';

function watch(rules: RuleOptions): Watcher<State> {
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

export const study: Study<RuleOptions, State> = {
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

type Setting = Pick<RuleOptions, 'axeStart' | 'headStart' | 'stride' | 'axeEvery' | 'leap'>;
type Grid = { [Key in keyof Setting]?: Setting[Key][] };

/**
 * Where good boards lie, the gentlest values first. A start in the middle nearly always serves. The last two grids fill
 * the list only when the user has set so many options that the others shrink.
 */
const GRIDS: readonly Grid[] = [
  { axeStart: ['middle'], stride: [1, 3, 6], axeEvery: [0, 6, 4, 3, 2], leap: [3, 2, 5, 1, 8] },
  { axeStart: ['behind'], headStart: [6, 9, 12], stride: [1, 3, 6], axeEvery: [6, 4, 3, 2], leap: [8, 5, 3] },
  { axeStart: ['middle'], stride: [2, 4, 5], axeEvery: [0, 5, 2, 10], leap: [2, 4, 6, 12] },
  { axeStart: ['behind'], headStart: [7, 6, 4, 10], stride: [1, 2, 4, 5], axeEvery: [0, 5, 7, 10], leap: [2, 6, 12] },
];

const LONGEST_LIST = 120;

/** Whether an option makes no difference under a setting. */
function isMoot(key: string, { axeStart, axeEvery }: Setting): boolean {
  return (key === 'headStart' && axeStart === 'middle') || (key === 'leap' && axeEvery === 0);
}

function shortlist({ axeStart, headStart, stride, axeEvery, leap }: RuleOptions, fixed: readonly string[]): Setting[] {
  const present: Setting = { axeStart, headStart, stride, axeEvery, leap };
  const keys = Object.keys(present) as (keyof Setting)[];
  const vary = (grid: Grid): Setting[] =>
    keys.reduce(
      (settings, key) =>
        settings.flatMap((setting) => {
          const values = fixed.includes(key) || isMoot(key, setting) ? undefined : grid[key];
          return values?.map((value) => ({ ...setting, [key]: value })) ?? setting;
        }),
      [present],
    );
  const fits = (grid: Grid): boolean => !fixed.includes('axeStart') || grid.axeStart?.[0] === axeStart;
  const settings = [present, ...GRIDS.filter(fits).flatMap(vary)];
  const distinct = [...new Map(settings.map((setting) => [JSON.stringify(setting), setting])).values()];
  // A setting that would leave one of the user's own options with no effect is a last resort.
  const cost = (setting: Setting): number =>
    keys.filter((key) => setting[key] !== present[key]).length +
    keys.length * fixed.filter((key) => isMoot(key, setting) && setting !== present).length;
  return distinct.slice(0, LONGEST_LIST).sort((a, b) => cost(a) - cost(b));
}

export const balancing: Balancing<RuleOptions> = {
  keeps: ['length', 'players'],
  size: { key: 'length', option: ruleOptions.length },
  obstacle: ({ players }) =>
    players > 1
      ? null
      : {
          key: 'players',
          reason: message('balance-needs-rivals', {}),
        },
  aims: ({ players }) => [
    { key: 'anyCaught', bound: 'at least', share: 0.5 },
    { key: 'firstRoundCatch', bound: 'at most', share: 0.03 },
    { key: 'allCaught', bound: 'at most', share: players === 2 ? 0.45 : 0.25 },
  ],
  shortlist,
};
