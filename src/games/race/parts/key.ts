/** The whole of a race's rules in brief, for the key on its board. The written rules use the same sentences. */
import { use } from '../../../drawing/draw.ts';
import { seatSymbol } from '../../../drawing/seats.ts';
import type { Motif } from '../../../drawing/shapes.ts';
import { label } from '../../../drawing/text.ts';
import { listed } from '../../../text/wording.ts';
import { blankFace, pipsOf } from '../../../track/dice.ts';
import type { KeyEntry } from '../../../track/key.ts';
import { START } from '../../../track/spaces.ts';
import type { RaceArt } from '../art/index.ts';
import { CUP, SIGNS, type SignName, signNameOf } from '../art/signs.ts';
import { hasQuestions, type Race, spaceName } from '../engine/declaration.ts';

export const FINISH_WORDS: Readonly<Record<Race['finish'], string>> = {
  reach: 'You do not need the exact number.',
  exact: 'You need the exact number: with too high a throw, stay where you are.',
  bounce: 'You need the exact number: with too high a throw, count the rest backwards from Finish.',
};

export const MEETING_WORDS: Readonly<Record<Race['meeting'], string>> = {
  share: 'you share the space.',
  bump: 'they go back 1 space.',
  home: 'they go back to Start.',
  swap: 'they go to where you began this throw.',
  blocked: 'go back to where you began this throw.',
};

export const QUESTION_WORDS = 'Answer aloud, and try again until it is right.';

/** The spaces that have each sign, in the key's order. */
export function signsOn({ effects }: Race): [SignName, number[]][] {
  const spaces = new Map(Object.keys(SIGNS).map((name): [SignName, number[]] => [name as SignName, []]));
  for (const [space, effect] of effects.entries()) if (effect) spaces.get(signNameOf(effect, space))?.push(space);
  return [...spaces].filter(([, found]) => found.length > 0);
}

export function signWords(name: SignName, { effects, finish }: Race): Pick<KeyEntry, 'heading' | 'words'> {
  const longer = effects.some((effect) => effect?.kind === 'miss' && effect.amount > 1);
  const [heading = '', words = ''] = {
    ladder: ['Ladder', 'Climb along it to the number shown.'],
    snake: ['Snake', 'Slide along it to the number shown.'],
    forward: ['Forward', 'Go on by the number shown.'],
    back: ['Back', 'Go back by the number shown.'],
    again: ['Move again', `Move the same throw again${finish === 'bounce' ? ' (backwards, after a bounce)' : ''}.`],
    roll: ['Throw again', 'Take another turn.'],
    miss: ['Miss a turn', longer ? 'Miss 1 turn, or as many as it shows.' : 'Sit out your next turn.'],
    wait: ['Wait', 'Stay until another token ends here and takes your place.'],
    card: ['Card', 'Draw one, obey it and shuffle it back. Never two in a throw.'],
  }[name];
  return { heading, words };
}

/** "3+6 goes to space 26 and 4+5 goes to space 53" */
export function openerWords(race: Race): string {
  return listed(
    race.openers.map(({ faces, space }) => `${faces.join('+')} goes to ${spaceName(race, space)}`),
    'and',
  );
}

export function diceWords({ dice }: Race): string {
  return dice.count > 1 ? `${dice.count} dice` : 'the die';
}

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
  const chains = race.effects.some(
    (effect) => effect && ['go', 'forward', 'back', 'again', 'card'].includes(effect.kind),
  );
  const waits = race.effects.some((effect) => effect?.kind === 'wait');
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
