/** What each theme calls the things of the one game. */
import { type Message, message } from '../../text/message.ts';
import type { Options, RuleOptions } from './options.ts';

export interface ThemeWords {
  title: string;
  /** Written after "the". He is "he" in every theme. */
  chaser: string;
  runner: string;
  /** A space that makes the chaser leap, and what is drawn on one. */
  special: string;
  aSpecial: string;
  mark: string;
  marks: string;
  /** The last space: a name, with no "the". */
  goal: string;
  /** What a runner did who reached it. */
  arrived: string;
  /** In a record, the choice that moves the chaser. */
  move: string;
  /** How to pick player 1. */
  first: string;
  /** The scene on the board: where the path runs, what it begins at, and what it ends at. */
  scene: string;
  lair: string;
  refuge: string;
  /** For the rules page's story: where the runners are bound, what they cross, what they hear, and what a win is. */
  haven: string;
  land: string;
  sound: string;
  safety: string;
}

export const WORDS: Readonly<Record<Options['theme'], ThemeWords>> = {
  woods: {
    title: 'The Axe-Man Cometh',
    chaser: 'Axe-Man',
    runner: 'runner',
    special: 'axe space',
    aSpecial: 'an axe space',
    mark: 'an axe',
    marks: 'axes',
    goal: 'Escape',
    arrived: 'escaped',
    move: 'axe',
    first: 'Decide who is the likeliest victim of an axe murderer.',
    scene: 'night woods',
    lair: 'cabin',
    refuge: 'a lit gate',
    haven: 'gate',
    land: 'the dark woods',
    sound: 'those heavy boots',
    safety: 'get out of the woods',
  },
  meadow: {
    title: 'Here Comes the Fox',
    chaser: 'Fox',
    runner: 'rabbit',
    special: 'paw-print space',
    aSpecial: 'a paw-print space',
    mark: 'a paw print',
    marks: 'paw prints',
    goal: 'Home',
    arrived: 'got Home',
    move: 'fox',
    first: 'Find out who is the youngest.',
    scene: 'a sunny meadow',
    lair: 'den',
    refuge: 'a burrow',
    haven: 'burrow',
    land: 'the sunny meadow',
    sound: 'that rustle',
    safety: 'get safely underground',
  },
};

/** "space 3", "Start", or "2 spaces behind Start". */
export function placeOf({ length }: RuleOptions, space: number): Message {
  if (space < 0) return message('axe-man.place.behind', { spaces: -space });
  if (space === 0) return message('axe-man.place.start');
  return space === length ? message('axe-man.place.goal') : message('axe-man.place.space', { space });
}

/** "on space 3", or "2 spaces behind Start". */
export function whereabouts(options: RuleOptions, space: number): Message {
  return message('axe-man.place.where', { behind: space < 0, place: placeOf(options, space) });
}
