/** The whole of a race's rules in brief, for the key on its board. */

import { blankFace, pipsOf } from '../../../components/dice.ts';
import { use } from '../../../drawing/draw.ts';
import { charactersOf } from '../../../drawing/measure.ts';
import { seatSymbol } from '../../../drawing/seats.ts';
import type { Motif } from '../../../drawing/shapes.ts';
import { label } from '../../../drawing/text.ts';
import type { Say } from '../../../text/say.ts';
import type { KeyEntry } from '../../../track/key.ts';
import { START } from '../../../track/spaces.ts';
import { ART, type RaceArt } from '../art/index.ts';
import { CUP, SIGNS } from '../art/signs.ts';
import type { Race } from '../engine/declaration.ts';
import type { Options } from '../options.ts';
import { type KeyLine, keyLines } from '../words.ts';

const showing =
  (motif: Motif): KeyEntry['icon'] =>
  (centre, scale) => [use(motif, { ...centre, scale })];

const letter =
  (text: string): KeyEntry['icon'] =>
  (centre, size) => [
    { ...blankFace(centre, size, START.edge), saver: 'solid' },
    label(text, centre, { size: size * 0.85, face: 'bold', fill: START.edge }),
  ];

function iconOf({ icon, total = 3 }: KeyLine, { theme }: RaceArt, say: Say): KeyEntry['icon'] {
  switch (icon) {
    case 'die':
      if (total > 6) return letter(String(total));
      return (centre, size) => [blankFace(centre, size, theme.ink), ...pipsOf(total, centre, size, theme.ink)];
    case 'opener':
      return letter(charactersOf(say('track.start'))[0] ?? '');
    case 'question':
      return letter('?');
    case 'meeting':
      return ({ x, y }, size) =>
        [-1, 1].map((side, seat) => seatSymbol(seat, { x: x + side * size * 0.2, y }, size * 0.65));
    default:
      return showing(icon === 'finish' ? CUP : SIGNS[icon].icon);
  }
}

export function keyEntries(race: Race, { theme, links }: Options, say: Say): KeyEntry[] {
  return keyLines(race, links).map((line) => ({
    heading: say(line.heading),
    words: line.words.map((each) => say(each)).join(' '),
    icon: iconOf(line, ART[theme], say),
  }));
}
