import { blankFace, pipsOf } from '../../components/dice.ts';
import { circle, use } from '../../drawing/draw.ts';
import { WHITE } from '../../drawing/palette.ts';
import type { Pictures } from '../../drawing/pictures.ts';
import { seatLook, seatSymbol, seatToken } from '../../drawing/seats.ts';
import type { Box, Colour, Point, Shape } from '../../drawing/shapes.ts';
import { label } from '../../drawing/text.ts';
import type { Move } from '../../engine/engine.ts';
import { illustrationFor } from '../../rulebook/pictures/declared.ts';
import { type Message, message } from '../../text/message.ts';
import type { Say } from '../../text/say.ts';
import { chaserToken, laneSpace } from '../../track/chaser.ts';
import type { Piece, PlayView, Question } from '../view.ts';
import { chaserArtOf } from './art/chaser.ts';
import { ART } from './art/index.ts';
import { likenessOf } from './art/pictures.ts';
import { SIGNS } from './art/signs.ts';
import { leastSpace } from './art/space-room.ts';
import { styleOf } from './art/space-style.ts';
import { hasPortrait } from './art/spaces.ts';
import { askedIn, type Race } from './engine/declaration.ts';
import { eventsOf, standingOf } from './engine/news.ts';
import { facesOf, isCard, isThrow, RIGHT, runnerOf, type State, WRONG } from './engine/state.ts';
import type { Options } from './options.ts';
import { chaserCalled, chaserName, finishWords, spaceInWords, wrongWords } from './words.ts';

/** Where each of one, two or three dice lies in a square of 20, and its side. */
const LIES: readonly (readonly (Point & { side: number })[])[] = [
  [{ x: 0, y: 0, side: 20 }],
  [-1, 1].map((way) => ({ x: way * 4.4, y: way * 4.4, side: 11.6 })),
  [{ x: 0, y: -5.2, side: 10 }, ...[-1, 1].map((way) => ({ x: way * 5.2, y: 5.2, side: 10 }))],
];

function thrown(move: Move, sides: number, ink: Colour): Shape[] {
  const faces = facesOf(move);
  const shapes = (LIES[faces.length - 1] ?? []).flatMap(({ side, ...centre }, die) => {
    const face = faces[die] ?? 0;
    const shown =
      sides > 6
        ? [label(String(face), centre, { size: side * 0.65, face: 'bold', fill: ink })]
        : pipsOf(face, centre, side, ink);
    return [blankFace(centre, side, ink), ...shown];
  });
  return [use({ shapes }, { scale: 1 / 21 })];
}

/** The spaces that the last move led through: one by one for the count of a throw, then straight to each that it was sent to. */
function stepsOf({ length, throws }: Race, { trail, walked, total, from }: State): number[] {
  if (walked > 0 || throws[total]) return trail.slice(walked);
  const count = Array.from({ length: total }, (_, step) => Math.max(0, length - Math.abs(length - from - step - 1)));
  return [...count.slice(0, Math.max(0, count.lastIndexOf(trail[0] ?? -1))), ...trail];
}

function piecesOf(race: Race, options: Options, state: State): Piece[] {
  const tokens = state.runners.map(({ space, out }, seat): Piece => {
    const steps = seat === state.thrower ? stepsOf(race, state) : [];
    const via = steps.at(-1) === space ? steps.slice(0, -1) : steps;
    return { seat, spot: String(space), via: via.map(String), art: seatToken(seat), ...(out && { gone: true }) };
  });
  if (!race.chaser) return tokens;
  return [...tokens, { spot: String(state.chaser), art: chaserToken(chaserArtOf(race, options), WHITE) }];
}

/** A player's picture is ringed in their colour, and keeps their symbol. */
function likenessesOf(race: Race, options: Options, pictures: Pictures | undefined): (Shape[] | undefined)[] {
  const tokens = Array.from({ length: race.players }, (_, seat) => {
    const picture = illustrationFor(race.declaration.tokens[seat]?.picture ?? null, pictures);
    const ring = circle({ x: 0, y: 0 }, 0.5, { fill: WHITE, stroke: seatLook(seat).colour, strokeWidth: 0.1 });
    return picture && [ring, use(likenessOf(picture), { scale: 0.92 }), seatSymbol(seat, { x: 0.38, y: 0.38 }, 0.34)];
  });
  return [...tokens, race.chaser?.picture ? chaserToken(chaserArtOf(race, options, pictures), WHITE) : undefined];
}

/** The chaser's first space without its portrait, which would pass for a second chaser once it has moved. */
function cover(race: Race, options: Options, spots: Readonly<Record<string, Box>>, say: Say): Shape[] {
  const start = race.chaser?.start ?? 0;
  const words = start < 0 ? say('race.lane', { chaser: chaserName(race) }) : '';
  return hasPortrait(race) ? laneSpace(chaserArtOf(race, options), start, spots[start] as Box, words) : [];
}

function questionsOf(race: Race, before: State, move: Move): Question[] {
  return eventsOf(race)(before, [move]).flatMap((event) =>
    event.kind === 'asked' ? { asks: askedIn(event.row), answer: event.row.answer } : [],
  );
}

function advice(race: Race, state: State): Message[] {
  const { space } = runnerOf(state, state.turn);
  const { phase } = state;
  if (phase === 'answer') return [message('race-rules.advice.answer'), wrongWords(race)];
  if (phase !== 'throw') return [message(`race-rules.advice.${phase}`, { place: spaceInWords(race, space) })];
  const [toGo, lead] = [race.length - space, space - state.chaser];
  const chase = { chaser: chaserCalled(race), gap: Math.abs(lead) };
  return [
    message('race-rules.advice.to-go', { spaces: toGo }),
    ...(toGo < race.dice.count * race.dice.sides ? [finishWords(race)] : []),
    ...(race.chaser && lead !== 0 ? [message(`race-rules.advice.${lead > 0 ? 'ahead' : 'behind'}`, chase)] : []),
  ];
}

export function viewOf(race: (options: Options) => Race): PlayView<Options, State> {
  return {
    // A snake is as wide as one sheet, and as long as it needs. A grid or a spiral keeps its shape.
    area(options) {
      const { length, layout } = options;
      const played = race(options);
      const space = Math.max(leastSpace(played, styleOf(played, options, { largePrint: false })), 24);
      const field = (length - played.first) * space ** 2 * (layout === 'grid' ? 1.3 : 2.1);
      const width = Math.max(197, space * 5.5, layout === 'snake' ? 0 : Math.sqrt(field / 1.2));
      return { width, height: Math.max(220, 130 + field / width) };
    },
    crop: ({ y, height }, { width }) => ({ x: 0, y: y - 4, width, height: height + 6 }),
    cover: (options, spots, say) => cover(race(options), options, spots, say),
    pieces: (state, options) => piecesOf(race(options), options, state),
    likenesses: (options, pictures) => likenessesOf(race(options), options, pictures),
    entry: 'buttons',
    chance: (options, { phase }) =>
      phase === 'throw'
        ? message('race-rules.key.throw', { count: race(options).dice.count })
        : message(`race-rules.move.${phase === 'card' ? 'draw' : 'answer'}`),
    questions: (options, before, move) => questionsOf(race(options), before, move),
    marking: ({ phase }) => (phase === 'answer' ? { right: RIGHT, wrong: WRONG } : undefined),
    die(move, options) {
      if (isThrow(move)) return thrown(move, race(options).dice.sides, ART[options.theme].theme.ink);
      return isCard(move) ? [use(SIGNS.card.icon)] : [];
    },
    standing: (options, state, seat) => standingOf(race(options), runnerOf(state, seat)),
    advice: (options, state) => advice(race(options), state),
  };
}
