import { GLUE, type Part } from '../../../print/part.ts';
import { type Message, message } from '../../../text/message.ts';
import { type Declaration, deckSize, hasQuestions, type Race } from '../engine/declaration.ts';
import { diceOf, type Options } from '../options.ts';
import { drawAnswers } from './answers.ts';
import { drawBoard } from './board.ts';
import { drawCards } from './cards.ts';
import { foldsUp } from './dice.ts';
import { drawPieces } from './pieces.ts';

function piecesInWords({ players, dice }: Options): Message {
  const thrown = diceOf(dice);
  return message('race.gives.pieces', { players, dice: foldsUp(thrown) ? thrown.count : 0 });
}

/** Cards and answers are parts only of a game that has some. */
export function raceParts(declaration: Declaration, race: (options: Options) => Race): Part<Options>[] {
  const part = (
    id: 'board' | 'pieces' | 'cards' | 'answers',
    draw: typeof drawBoard | typeof drawPieces | typeof drawAnswers,
  ): Part<Options> => ({
    id,
    label: message(`race.part.${id}`),
    draw: (options, context) => draw(race(options), options, context),
  });
  const cards = deckSize(declaration);
  return [
    { ...part('board', drawBoard), gives: ({ length }) => message('race.gives.board', { length }) },
    { ...part('pieces', drawPieces), gives: piecesInWords, needs: () => [GLUE] },
    ...(cards > 0 ? [{ ...part('cards', drawCards), gives: () => message('race.gives.cards', { cards }) }] : []),
    ...(hasQuestions(declaration)
      ? [{ ...part('answers', drawAnswers), gives: () => message('race.gives.answers') }]
      : []),
  ];
}
