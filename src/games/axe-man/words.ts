/** What each theme calls the things of the one game. */
import { counted } from '../../text/wording.ts';
import type { Options } from './options.ts';

export interface ThemeWords {
  title: string;
  /** Written after "the". He is "he" in every theme. */
  chaser: string;
  runner: string;
  /** A space that makes the chaser leap, and what is drawn on one. */
  special: string;
  mark: string;
  /** The last space: a name, with no "the". */
  goal: string;
  /** How to pick player 1. */
  first: string;
  /** The picture on the board: where the path runs, what it begins at, and what it ends at. */
  scene: string;
  lair: string;
  refuge: string;
}

export const WORDS: Readonly<Record<Options['theme'], ThemeWords>> = {
  woods: {
    title: 'The Axe-Man Cometh',
    chaser: 'Axe-Man',
    runner: 'runner',
    special: 'axe space',
    mark: 'an axe',
    goal: 'Escape',
    first: 'Decide who is the likeliest victim of an axe murderer.',
    scene: 'night woods',
    lair: 'cabin',
    refuge: 'a lit gate',
  },
  meadow: {
    title: 'Here Comes the Fox',
    chaser: 'Fox',
    runner: 'rabbit',
    special: 'paw-print space',
    mark: 'a paw print',
    goal: 'Home',
    first: 'Find out who is the youngest.',
    scene: 'a sunny meadow',
    lair: 'den',
    refuge: 'a burrow',
  },
};

export function spaceName({ length, theme }: Options, space: number): string {
  if (space < 0) return `${-space} behind Start`;
  return space === 0 ? 'Start' : space === length ? WORDS[theme].goal : `space ${space}`;
}

/** For a sentence: "on space 3", or "2 spaces behind Start". */
export function whereabouts(options: Options, space: number): string {
  return space < 0 ? `${counted(-space, 'space')} behind Start` : `on ${spaceName(options, space)}`;
}
