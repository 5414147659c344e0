/** What makes a good board, and where to look for one. */
import { defaultsOf } from '../../../options/read.ts';
import { LITTLE_CHASE } from '../../../playtest/catches.ts';
import type { Balancing, Shortlists } from '../../../playtest/study.ts';
import { message } from '../../../text/message.ts';
import { type RuleOptions, ruleOptions } from '../options.ts';

const KEYS = ['axeStart', 'headStart', 'stride', 'axeEvery', 'leap'] as const;
type Key = (typeof KEYS)[number];
type Grid = { [Each in Key]?: RuleOptions[Each][] };

const DEFAULTS = defaultsOf<RuleOptions>(ruleOptions);

const range = (from: number, to: number): number[] => Array.from({ length: to - from + 1 }, (_, index) => from + index);

/** Whether an option makes no difference to a board. */
function isMoot(key: string, { axeStart, axeEvery, length }: RuleOptions): boolean {
  if (key === 'headStart') return axeStart === 'middle';
  return (key === 'axeEvery' && axeEvery >= length) || (key === 'leap' && (axeEvery === 0 || axeEvery >= length));
}

function distinct(boards: RuleOptions[]): RuleOptions[] {
  return [...new Map(boards.map((board) => [KEYS.map((key) => board[key]).join(), board])).values()];
}

/** Every mix of a grid's values, over a board. Options in `fixed` stay, and others with no effect take their defaults. */
function boardsIn(grid: Grid, start: RuleOptions, fixed: readonly string[]): RuleOptions[] {
  let boards = [start];
  for (const key of KEYS.filter((each) => !fixed.includes(each))) {
    boards = boards
      .flatMap((board) => (grid[key] ?? [board[key]]).map((value) => ({ ...board, [key]: value })))
      .map((board) => (isMoot(key, board) ? { ...board, [key]: DEFAULTS[key] } : board));
  }
  return distinct(boards);
}

/**
 * How far a board is from where chases were found, in a sweep of the options with keen players. Between them the
 * runners must draw the Axe-Man along at about their own pace, so what matters is the leap over the spacing of axes.
 */
function oddness({ length, players, stride, axeEvery, leap }: RuleOptions): number {
  const ideal = (2.2 + 28 / length) / players;
  const pace = axeEvery === 0 ? 1 : Math.abs(Math.log(leap / axeEvery / ideal));
  return pace + 0.01 * (12 - leap) + 0.25 * (stride - 1);
}

const MOST_CHASES = 700;

/** A board whose head start is no longer than this is not worth changing for a shorter. */
const SHORT = 5;

function chases(start: RuleOptions, present: RuleOptions, fixed: readonly string[]): RuleOptions[] {
  const behind: Grid = {
    axeStart: ['behind'],
    // Any closer, and the first round is deadly.
    headStart: range(start.players > 3 ? 3 : 2, 12),
    stride: [1, 2, 3],
    axeEvery: range(2, Math.min(50, start.length - 1)),
    leap: range(1, 12),
  };
  const likeliest = boardsIn(behind, start, fixed)
    .map((board) => ({ board, odd: oddness(board) }))
    .sort((a, b) => a.odd - b.odd)
    .slice(0, MOST_CHASES)
    .map(({ board }) => board);
  const place = (board: RuleOptions): number => (board === present && board.headStart <= SHORT ? 0 : board.headStart);
  return [present, ...likeliest].sort((a, b) => place(a) - place(b));
}

/** Where the three aims alone are met, the gentlest values first. A start in the middle nearly always serves. */
const OTHERS: readonly Grid[] = [
  { axeStart: ['middle'], stride: [1, 3, 6], axeEvery: [0, 6, 4, 3, 2], leap: [3, 2, 5, 1, 8] },
  { axeStart: ['behind'], headStart: [6, 9, 12], stride: [1, 3, 6], axeEvery: [6, 4, 3, 2], leap: [8, 5, 3] },
  // These fill the list only when the user has set so many options that the first two shrink.
  { axeStart: ['middle'], stride: [2, 4, 5], axeEvery: [0, 5, 2, 10], leap: [2, 4, 6, 12] },
  { axeStart: ['behind'], headStart: [7, 6, 4, 10], stride: [1, 2, 4, 5], axeEvery: [0, 5, 7, 10], leap: [2, 6, 12] },
];

const MOST_OTHERS = 120;

function shortlists(start: RuleOptions, fixed: readonly string[]): Shortlists<RuleOptions> {
  const [present = start] = boardsIn({}, start, fixed);
  const wasted = (board: RuleOptions): number =>
    fixed.filter((key) => isMoot(key, board) && !isMoot(key, present)).length;
  const changes = (board: RuleOptions): number => KEYS.filter((key) => board[key] !== present[key]).length;
  const others = distinct([present, ...OTHERS.flatMap((grid) => boardsIn(grid, start, fixed))]).slice(0, MOST_OTHERS);
  return {
    preferred: distinct(chases(start, present, fixed)),
    // A board that would leave one of the user's own options with no effect is a last resort.
    others: others.sort((a, b) => wasted(a) - wasted(b) || changes(a) - changes(b)),
  };
}

export const balancing: Balancing<RuleOptions> = {
  keeps: ['length', 'players'],
  size: { key: 'length', option: ruleOptions.length },
  obstacle: ({ players }) => (players > 1 ? null : { key: 'players', reason: message('axe-man.balance-needs-rivals') }),
  aims: ({ players }) => [
    { key: 'anyCaught', bound: 'at least', share: 0.5 },
    { key: 'firstRoundCatch', bound: 'at most', share: 0.03 },
    { key: 'allCaught', bound: 'at most', share: players === 2 ? 0.45 : 0.25 },
  ],
  preference: { key: 'lastSpaceCatch', bound: 'at most', share: LITTLE_CHASE },
  shortlists,
};
