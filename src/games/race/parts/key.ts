/** The whole of a race's rules in brief, for the key on its board. */

import { blankFace, pipsOf } from '../../../components/dice.ts';
import { use } from '../../../drawing/draw.ts';
import { seatSymbol } from '../../../drawing/seats.ts';
import type { Motif } from '../../../drawing/shapes.ts';
import { label } from '../../../drawing/text.ts';
import type { KeyEntry } from '../../../track/key.ts';
import { START } from '../../../track/spaces.ts';
import type { RaceArt } from '../art/index.ts';
import { CUP, SIGNS } from '../art/signs.ts';
import { hasEffect, hasQuestions, type Race } from '../engine/declaration.ts';
import { diceWords, FINISH_WORDS, MEETING_WORDS, openerWords, QUESTION_WORDS, signsOn, signWords } from '../words.ts';

const showing =
  (motif: Motif): KeyEntry['icon'] =>
  (centre, scale) => [use(motif, { ...centre, scale })];

export function keyEntries(race: Race, { theme }: RaceArt): KeyEntry[] {
  const { players, meeting, finish, openers, dice } = race;
  const letter =
    (text: string): KeyEntry['icon'] =>
    (centre, size) => [
      { ...blankFace(centre, size, START.edge), saver: 'solid' },
      label(text, centre, { size: size * 0.85, face: 'bold', fill: START.edge }),
    ];
  const chains = hasEffect(race, 'go', 'forward', 'back', 'again', 'card');
  const waits = hasEffect(race, 'wait');
  const entries: (KeyEntry | false)[] = [
    {
      heading: `Throw ${diceWords(race)}`,
      words: `Take turns, and move ${dice.count > 1 ? 'their total' : 'that many spaces'}.${chains ? ' Obey each space you land on.' : ''}`,
      icon: (centre, size) => [blankFace(centre, size, theme.ink), ...pipsOf(3, centre, size, theme.ink)],
    },
    openers.length > 0 && { heading: 'From Start', words: `${openerWords(race)}.`, icon: letter('S') },
    ...signsOn(race).map(([name]) => ({ ...signWords(name, race), icon: showing(SIGNS[name].icon) })),
    hasQuestions(race.declaration) &&
      !race.declaration.explained && { heading: 'Questions', words: QUESTION_WORDS, icon: letter('?') },
    players > 1 &&
      meeting !== 'share' && {
        heading: 'Rivals',
        words: `If you end on one, ${MEETING_WORDS[meeting]} ${waits ? 'Not on Start or Wait.' : 'Start is safe.'}`,
        icon: ({ x, y }, size) =>
          [-1, 1].map((side, seat) => seatSymbol(seat, { x: x + side * size * 0.2, y }, size * 0.65)),
      },
    {
      heading: 'Finish',
      words: `Get there${players > 1 ? ' first' : ''} to win. ${FINISH_WORDS[finish]}`,
      icon: showing(CUP),
    },
  ];
  return entries.filter((entry) => entry !== false);
}
