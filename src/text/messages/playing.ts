/** Messages on records, playtests and balancing. */
import type { Catalogue, Wording } from '../message.ts';
import { aboutMinutes, listed, minutesBetween, percent, quoted } from '../wording.ts';

/** Options by key, with their values as typed. */
type Changes = readonly (readonly [key: string, text: string])[];

const settings = (changes: Changes, { setting }: Wording): string =>
  changes.map(([key, text]) => setting(key, text)).join(' ');

/** A measure's share of games, and the bound that it misses. */
type Miss = {
  label: string;
  share: number;
  bound: string;
  aim: number;
};

type SizeChosen = {
  changes: Changes;
  minutes: number;
  typicalMinutes: [number, number];
  /** The time that was asked for, where this is far from it. */
  missed: number | null;
};

export const PLAYING = {
  'record-too-large': () => 'The record is over the limit of 1 MB. Give one game at a time.',
  'record-not-text': () =>
    'The record is not text. If it is a spreadsheet or a document, save it as CSV or plain text.',
  'record-missing': ({ hint }: { hint: string }) => `Paste a record first. On each line, write ${hint}.`,
  'record-of-other-game': ({ name }: { name: string }) =>
    `This is a record of ${quoted(name)}; paste it on that game's page.`,
  'record-of-two-games': () => 'The record has two "# kitpress referee" lines that disagree. Give one game at a time.',

  'no-such-bot': ({ name, known }: { name: string; known: string[] }, { setting }) =>
    `This game has no ${name} player; use ${listed(known.map((each) => setting('bots', each)))}.`,
  'mean-misleads': ({ minutes, near, quarter }: { minutes: number; near: number; quarter: number }) =>
    `The mean of ${aboutMinutes(minutes)} misleads: only ${percent(near)} of games last about that long, and a quarter end within ${aboutMinutes(quarter)}.`,

  'nothing-to-tune': ({ key }: { key: string }, { option }) =>
    `This game has no board to tune; leave out ${option(key)}.`,
  'balance-needs-rivals': () =>
    'A board cannot be balanced for one player, whose first catch ends the game; choose 2 or more.',
  'minutes-and-size': ({ key }: { key: string }, { option }) =>
    `${option('minutes')} picks ${option(key)} for you; give one or the other.`,
  balanced: ({ changes }: { changes: Changes }, wording) =>
    changes.length > 0 ? `Balanced with ${settings(changes, wording)}.` : 'The board is balanced as it stands.',
  'nearest-board': ({ changes }: { changes: Changes }, wording) =>
    `No board that was tried meets every aim; the nearest is ${settings(changes, wording) || 'the board as it stands'}.`,
  'aim-missed': ({ label, share, bound, aim }: Miss) =>
    `${label} in ${percent(share, 1)} of games; the aim is ${bound} ${percent(aim)}.`,
  'preference-missed': ({ label, share, bound, aim }: Miss) =>
    `${label} in ${percent(share, 1)} of games; no balanced board was found where that is ${bound} ${percent(aim)}.`,
  'size-chosen': ({ changes, minutes, typicalMinutes, missed }: SizeChosen, wording) =>
    `Chose ${settings(changes, wording)}: ${aboutMinutes(minutes)} on average${missed ? `, the nearest to ${missed} that was found` : ''}. Most games take ${minutesBetween(...typicalMinutes)}.`,
} satisfies Catalogue;
