/** Each theme as a race uses it. */

import { readable, WHITE } from '../../../drawing/palette.ts';
import type { Colour } from '../../../drawing/shapes.ts';
import type { ChaserLook } from '../../../track/chaser.ts';
import { meadow } from '../../../track/themes/meadow.ts';
import { meadowChaser } from '../../../track/themes/meadow-chaser.ts';
import { monster } from '../../../track/themes/monster.ts';
import { party } from '../../../track/themes/party.ts';
import { plain } from '../../../track/themes/plain.ts';
import type { Theme } from '../../../track/themes/theme.ts';
import { woods } from '../../../track/themes/woods.ts';
import { woodsChaser } from '../../../track/themes/woods-chaser.ts';
import type { Race } from '../engine/declaration.ts';
import type { Options } from '../options.ts';

export interface RaceArt {
  theme: Theme;
  chaser: ChaserLook;
  /** For headings: dark enough to read on white. */
  accent: Colour;
  /** Whether spaces are left white, with their numbers out of the way of a pencil. */
  bare: boolean;
  /** A ladder's wood, pale enough for line art to leave white. */
  timber: Colour;
  /** The snakes take these in turn. */
  skins: readonly (readonly [body: Colour, markings: Colour])[];
}

export const ART: Readonly<Record<Options['theme'], RaceArt>> = {
  meadow: {
    theme: meadow,
    chaser: meadowChaser,
    accent: '#24552f',
    bare: false,
    timber: '#f2bd6b',
    skins: [
      ['#ea5f45', '#ffe2a8'],
      ['#9a6fd0', '#f6dcff'],
      ['#55b04f', '#f7ee8a'],
      ['#35a7c9', '#e0fbff'],
      ['#f59a23', '#7a3b12'],
    ],
  },
  woods: {
    theme: woods,
    chaser: woodsChaser,
    accent: '#3d3a6b',
    bare: false,
    timber: '#e9bf7c',
    skins: [
      ['#d9545f', '#ffd9c9'],
      ['#f0a030', '#5a3410'],
      ['#3f9a8c', '#fff4c9'],
      ['#7b68c4', '#ffd45c'],
      ['#8aa83f', '#3a4a1c'],
    ],
  },
  party: {
    theme: party,
    chaser: monster({ ink: party.ink, fur: '#52c7ae', bright: '#ffd04a', danger: '#0f6b5c' }),
    accent: '#7a2a8c',
    bare: false,
    timber: '#ffd97a',
    skins: [
      ['#f0588c', '#ffe3ee'],
      ['#35b79c', '#fff4b8'],
      ['#4d9fe8', '#e4f3ff'],
      ['#ff9140', '#fff0c9'],
      ['#a274de', '#ffe27a'],
    ],
  },
  plain: {
    theme: plain,
    chaser: monster({ ink: plain.ink, fur: '#cccccc', bright: WHITE, danger: plain.ink }),
    accent: '#333333',
    bare: true,
    timber: WHITE,
    skins: [
      ['#dddddd', '#777777'],
      ['#999999', WHITE],
    ],
  },
};

/** The theme's art, with the page's own colour for its accent. */
export function artFor({ declaration: { colour } }: Race, { theme }: Options): RaceArt {
  return colour ? { ...ART[theme], accent: readable(colour) } : ART[theme];
}
