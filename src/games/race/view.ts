import { blankFace, pipsOf } from '../../components/dice.ts';
import { use } from '../../drawing/draw.ts';
import { seatToken } from '../../drawing/seats.ts';
import type { Colour, Point, Shape } from '../../drawing/shapes.ts';
import { label } from '../../drawing/text.ts';
import type { Move } from '../../engine/engine.ts';
import { verbatim } from '../../text/message.ts';
import { counted } from '../../text/wording.ts';
import type { PlayView } from '../view.ts';
import { ART } from './art/index.ts';
import { SIGNS } from './art/signs.ts';
import { leastSpace } from './art/spaces.ts';
import { type Race, spaceName } from './engine/declaration.ts';
import { standingOf } from './engine/notation.ts';
import { facesOf, isCard, rowOf, runnerOf, type State } from './engine/rules.ts';
import type { Options } from './options.ts';
import { diceWords, FINISH_WORDS } from './words.ts';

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
function stepsOf({ length, effects }: Race, { trail, total, from, drawing }: State): number[] {
  const card = trail.findIndex((space) => effects[space]?.kind === 'card');
  if (card >= 0 && !drawing) return trail.slice(card + 1);
  const count = Array.from({ length: total }, (_, step) => Math.max(0, length - Math.abs(length - from - step - 1)));
  return [...count.slice(0, Math.max(0, count.lastIndexOf(trail[0] ?? -1))), ...trail];
}

function advice(race: Race, state: State): string {
  if (state.drawing) return `You are on ${spaceName(race, state.space)}, so draw a card.`;
  const toGo = race.length - runnerOf(state, state.turn).space;
  const near = toGo < race.dice.count * race.dice.sides ? ` ${FINISH_WORDS[race.finish]}` : '';
  return `Finish is ${counted(toGo, 'space')} away.${near}`;
}

export function viewOf(race: (options: Options) => Race): PlayView<Options, State> {
  return {
    // A snake is as wide as one sheet, and as long as it needs. A grid or a spiral keeps its shape.
    area(options) {
      const { length, layout } = options;
      const space = Math.max(leastSpace(race(options), options, false), 24);
      const field = length * space ** 2 * (layout === 'grid' ? 1.3 : 2.1);
      const width = Math.max(197, space * 5.5, layout === 'snake' ? 0 : Math.sqrt(field / 1.2));
      return { width, height: Math.max(220, 130 + field / width) };
    },
    crop: ({ y, height }, { width }) => ({ x: 0, y: y - 4, width, height: height + 6 }),
    pieces: (state, options) =>
      state.runners.map(({ space }, seat) => {
        const steps = seat === state.thrower ? stepsOf(race(options), state) : [];
        const spot = seat === state.thrower && state.drawing ? state.space : space;
        const via = steps.at(-1) === spot ? steps.slice(0, -1) : steps;
        return { seat, spot: String(spot), via: via.map(String), art: seatToken(seat) };
      }),
    entry: 'buttons',
    questions(options, before, move, { trail }) {
      const { rows, declaration } = race(options);
      const landed = trail.slice(isCard(move) ? before.trail.length : 0).map((space) => rows[space]);
      return [isCard(move) ? declaration.cards[rowOf(move)] : null, ...landed].flatMap((row) =>
        row?.answer ? { asks: [{ text: row.says, at: row.at }], answer: [{ text: row.answer, at: row.at }] } : [],
      );
    },
    chance: (options, { drawing }) => verbatim(drawing ? 'Draw a card' : `Throw ${diceWords(race(options))}`),
    die: (move, options) =>
      isCard(move) ? [use(SIGNS.card.icon)] : thrown(move, race(options).dice.sides, ART[options.theme].theme.ink),
    standing: (options, state, seat) => verbatim(standingOf(race(options), runnerOf(state, seat))),
    advice: (options, state) => [verbatim(advice(race(options), state))],
  };
}
