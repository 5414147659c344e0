/** The sentences that the board's key, the written rules and Try it share. */
import { listed } from '../../text/wording.ts';
import type { KeyEntry } from '../../track/key.ts';
import { SIGNS, type SignName, signNameOf } from './art/signs.ts';
import { type Race, spaceName } from './engine/declaration.ts';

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
