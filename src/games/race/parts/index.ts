import { GLUE, type Part } from '../../../print/part.ts';
import { counted } from '../../../text/wording.ts';
import { type Declaration, deckSize, hasQuestions, type Race } from '../engine/declaration.ts';
import { diceOf, type Options } from '../options.ts';
import { drawAnswers } from './answers.ts';
import { drawBoard } from './board.ts';
import { drawCards } from './cards.ts';
import { drawPieces, foldsUp } from './pieces.ts';

function piecesInWords({ players, dice }: Options): string {
  const { count } = diceOf(dice);
  const chance = !foldsUp(diceOf(dice)) ? 'a spinner' : count > 1 ? `${count} fold-up dice` : 'a fold-up die';
  return `${counted(players, 'token')}, both fold-up and flat, and ${chance}`;
}

/** Cards and answers are parts only of a game that has some. */
export function raceParts(declaration: Declaration, race: (options: Options) => Race): Part<Options>[] {
  const part = (
    id: string,
    label: string,
    draw: typeof drawBoard | typeof drawPieces | typeof drawAnswers,
  ): Part<Options> => ({
    id,
    label,
    draw: (options, context) => draw(race(options), options, context),
  });
  const cards = deckSize(declaration);
  return [
    { ...part('board', 'Board', drawBoard), gives: ({ length }) => `a board of ${counted(length, 'space')}` },
    { ...part('pieces', 'Pieces', drawPieces), gives: piecesInWords, needs: () => [GLUE] },
    ...(cards > 0 ? [{ ...part('cards', 'Cards', drawCards), gives: () => counted(cards, 'card') }] : []),
    ...(hasQuestions(declaration) ? [{ ...part('answers', 'Answers', drawAnswers), gives: () => 'the answers' }] : []),
  ];
}
