/** Messages on kits that do not fit their paper, or hold less than was asked for. */
import type { Catalogue } from '../message.ts';
import { capitalised, counted, listed } from '../wording.ts';

type Pad = { rounds: number; perPage: string };

const onPaper = (largePrint: boolean): string => (largePrint ? 'in large print on this paper' : 'on this paper');
const padOf = ({ rounds, perPage }: Pad): string => `${counted(rounds, 'round')} at ${perPage} a page`;
const tooTight = (pad: Pad, largePrint: boolean): string =>
  `${padOf(pad)} are too tight for handwriting ${onPaper(largePrint)}`;

function overLimit({ sheets, most }: { sheets: number; most: number }): string {
  return `This job is ${counted(sheets, 'sheet')}, over the limit of ${counted(most, 'sheet')}`;
}

type OneSheetAdvice = {
  on: string;
  /** The most that the game's size may be, the options that would do if left out, and the paper that would. */
  smaller: { key: string; most: number } | undefined;
  spare: readonly string[];
  paper: string | undefined;
};

type Seated = { people: number; sizes: readonly { count: number; seats: number }[]; sharing: number };

export const PRINTING = {
  'paper-too-small': ({ paper }: { paper: string }) => `${paper} paper leaves no room to print on; use larger paper.`,
  'margin-too-wide': ({ paper, margin }: { paper: string; margin: number }, { option }) =>
    `A ${margin} mm margin leaves no room to print on ${paper} paper; use a smaller ${option('margin')} or larger paper.`,
  'part-too-large': ({ part }: { part: string }, { option }) =>
    `Part of the ${part.toLowerCase()} is too large for this paper; use larger paper or a smaller ${option('margin')}.`,
  'seams-too-far-apart': ({ part }: { part: string }, { option }) =>
    `The ${part.toLowerCase()} cannot be split small enough for this paper; use larger paper, a smaller ${option('margin')} or a smaller size.`,
  'too-many-copies': (values: { sheets: number; most: number; copies: number }, { setting }) =>
    `${overLimit(values)}; use ${setting('copies', String(values.copies))} or fewer, or larger paper.`,
  'too-many-tables': (values: { sheets: number; most: number }, { option }) =>
    `${overLimit(values)}; use a smaller ${option('group')}, larger paper or a smaller size.`,
  'too-many-sheets': (values: { sheets: number; most: number }, { option }) =>
    `${overLimit(values)}; use larger paper, a smaller ${option('margin')} or a smaller size.`,
  'shop-page-too-large': (_: object, { option }) =>
    `In one piece this board is over 5 m, the largest PDF page; make it smaller or leave out ${option('shop')}.`,
  'svg-one-part': ({ parts }: { parts: readonly string[] }) =>
    `An SVG file holds one part, so name just one (${listed(parts)}), or use PDF for more.`,
  'svg-one-copy': (_: object, { option }) => `An SVG file holds one copy; leave out ${option('copies')}, or use PDF.`,
  'svg-no-shop': (_: object, { option }) =>
    `An SVG file has no bleed or CMYK; leave out ${option('shop')}, or use PDF.`,
  'svg-one-table': (_: object, { option }) =>
    `An SVG file holds one table’s part; leave out ${option('group')}, or use PDF.`,
  'needs-a-game': ({ key }: { key: string }, { option }) =>
    `This page has rules but no board or pieces to print, so leave out ${option(key)}.`,
  'part-needs-option': ({ part, key, text }: { part: string; key: string; text?: string }, { option, setting }) =>
    `This kit has no part called ${part}. Leave it out, or use ${text ? setting(key, text) : option(key)}.`,
  'no-one-sheet': (_: object, { setting }) => `This game has no one-sheet kit; use ${setting('kit', 'full')}.`,
  'one-sheet-too-small': ({ on, smaller, spare, paper }: OneSheetAdvice, { option, setting }) => {
    const cures = [
      ...(smaller ? [`use ${setting(smaller.key, String(smaller.most))} or less`] : []),
      ...spare.map((key) => `leave out ${option(key)}`),
      paper ? `use ${setting('paper', paper)}` : 'use much larger paper',
      `use ${setting('kit', 'full')}`,
    ];
    return `This game does not fit on one sheet of ${on}. ${capitalised(cures.join(', or '))}.`;
  },
  seating: ({ people, sizes, sharing }: Seated) => {
    const tables = sizes.map(({ count, seats }) => `${counted(count, 'table')} of ${seats}`);
    const team = sharing > 0 ? ` At ${counted(sharing, 'table')}, two people play together as a team.` : '';
    return `${people} people play at ${listed(tables, 'and')}.${team}`;
  },
  'group-has-no-names': (_: object, { option }) =>
    `Every table gets the same sheets, so ${option('names')} is not printed with ${option('group')}.`,
  'results-have-no-room': (_: object, { option }) =>
    `The results sheet does not fit on this paper. Use a larger ${option('paper')} or a smaller ${option('margin')}, or print the other parts without it.`,
  'spare-names': ({ seats, names }: { seats: number; names: readonly string[] }) =>
    `This kit has places for ${counted(seats, 'name')}, so ${listed(names, 'and')} will not be printed.`,

  'spaces-do-not-fit': ({ space, shrinkable }: { space: number; shrinkable: boolean }) =>
    `This paper has too little room for a board with ${space} mm spaces: choose ${shrinkable ? 'smaller spaces, larger paper' : 'larger paper'} or a narrower margin.`,
  'squares-do-not-fit': ({ square }: { square: number }, { option, setting }) =>
    `A board of ${square} mm squares cannot be split small enough for this paper; use larger paper, a smaller ${option('margin')} or ${setting('style', 'corners')}.`,
  'piece-overhangs': ({ piece, base, square }: { piece: string; base: number; square: number }) =>
    `A ${piece} is ${base} mm across, so it will not fit a ${square} mm square; play with smaller pieces, or use squares of ${base} mm or more.`,
  'too-few-points': ({ points, marks }: { points: number; marks: number }, { option }) =>
    `Nobody can win with ${counted(points, 'point')} when each end is ${marks} marks away. Raise ${option('points')} or lower ${option('marks')}.`,

  'score-sheet-too-tight': ({ largePrint }: { largePrint: boolean }, { option }) =>
    `A score sheet is too tight for handwriting ${onPaper(largePrint)}. Use a larger ${option('paper')} or a smaller ${option('margin')}${largePrint ? `, or leave out ${option('largePrint')}` : ''}.`,
  'pad-too-tight': (
    { asked, rounds, largePrint }: { asked: Pad; rounds: number | undefined; largePrint: boolean },
    { setting },
  ) =>
    `${tooTight(asked, largePrint)}. Use ${listed([setting('perPage', '2'), ...(rounds ? [setting('rounds', String(rounds))] : [])])}.`,
  'pad-adapted': ({ asked, pad, largePrint }: { asked: Pad; pad: Pad & { sheets: number }; largePrint: boolean }) =>
    pad.sheets > 1
      ? `${tooTight(asked, largePrint)}, so each player’s rounds run on over ${pad.sheets} score sheets, at ${pad.perPage} a page.`
      : `${tooTight(asked, largePrint)}, so the score sheets have ${padOf(pad)}.`,
  'rounds-cut': ({ asked, rounds }: { asked: number; rounds: number }) =>
    `One sheet has room for ${counted(rounds, 'round')} of this game, and not ${asked}.`,
  'pad-lengthened': ({ asked, pages }: { asked: number; pages: number }) =>
    `A game needs ${pages} pages of score sheets for its two players, so the pad has ${pages} and not ${asked}.`,
} satisfies Catalogue;
