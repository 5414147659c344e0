/** The whole of a race's rules in brief, for the key on its board. */

import { blankFace, pipsOf } from '../../../components/dice.ts';
import { use } from '../../../drawing/draw.ts';
import { charactersOf } from '../../../drawing/measure.ts';
import { seatSymbol } from '../../../drawing/seats.ts';
import type { Motif } from '../../../drawing/shapes.ts';
import { label } from '../../../drawing/text.ts';
import type { PrintContext } from '../../../print/part.ts';
import type { Say } from '../../../text/say.ts';
import type { ChaserArt } from '../../../track/chaser.ts';
import type { KeyEntry } from '../../../track/key.ts';
import { START } from '../../../track/spaces.ts';
import { chaserArtOf } from '../art/chaser.ts';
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

function iconOf({ icon, total = 3 }: KeyLine, { theme, head }: ChaserArt, say: Say): KeyEntry['icon'] {
  switch (icon) {
    case 'die':
      if (total > 6) return letter(String(total));
      return (centre, size) => [blankFace(centre, size, theme.ink), ...pipsOf(total, centre, size, theme.ink)];
    case 'opener':
      return letter(charactersOf(say('track.start'))[0] ?? '');
    case 'question':
      return letter('?');
    case 'chaser':
      return showing(head);
    case 'meeting':
      return ({ x, y }, size) =>
        [-1, 1].map((side, seat) => seatSymbol(seat, { x: x + side * size * 0.2, y }, size * 0.65));
    default:
      return showing(icon === 'finish' ? CUP : SIGNS[icon].icon);
  }
}

export function keyEntries(race: Race, options: Options, { say, pictures }: PrintContext): KeyEntry[] {
  const art = chaserArtOf(race, options, pictures);
  return keyLines(race, options.links).map((line) => ({
    heading: say(line.heading),
    words: line.words.map((each) => say(each)).join(' '),
    icon: iconOf(line, art, say),
  }));
}
