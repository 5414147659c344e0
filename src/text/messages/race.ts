/** Messages on games that a page declares. */
import type { Catalogue } from '../message.ts';
import { counted, listed, shownPath } from '../wording.ts';

type Spoilt = {
  changed: readonly (readonly [key: string, text: string])[];
  line: number;
  message: string;
  fix: string;
};

export const RACE = {
  'race-spoilt': ({ changed, line, message, fix }: Spoilt, { setting }) => {
    const settings = changed.map(([key, text]) => setting(key, text));
    return `${settings.length > 0 ? `With ${listed(settings, 'and')}, line` : 'Line'} ${line} of the page does not work. ${message} ${fix}`;
  },
  'page-has-no-game': ({ file }: { file: string }) =>
    `${shownPath(file)} has rules but no game to play: only a page with a "race" key has one. Run kitpress new for a page to start from.`,
  'no-presets': (_: object, { option }) => `A game from a page has no presets, so leave out ${option('preset')}.`,
  'spaces-grown': ({ space, least }: { space: number; least: number }, { option }) =>
    `The spaces are ${least} mm wide to hold their words, and not the ${space} mm of ${option('space')}; shorten the longest to make them smaller.`,
  'one-sheet-is-a-grid': ({ layout }: { layout: string }, { setting }) =>
    `The track is a grid, since the ${layout} layout would not fit one sheet; ${setting('kit', 'full')} keeps that layout.`,
  'links-left-off': ({ links, drawn }: { links: number; drawn: number }) =>
    `The board has room to draw ${drawn} of its ${counted(links, 'link')}. The longest show only the number that they lead to.`,
} satisfies Catalogue;
