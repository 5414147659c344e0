/** Diagrams for the rules. The engine makes every move that they show, under the kit's own options. */
import { placed, rect } from '../../../drawing/draw.ts';
import { textWidth } from '../../../drawing/measure.ts';
import { seatSymbol } from '../../../drawing/seats.ts';
import type { Drawing, Shape, TextStyle } from '../../../drawing/shapes.ts';
import { label } from '../../../drawing/text.ts';
import { pt } from '../../../drawing/units.ts';
import type { Move } from '../../../engine/engine.ts';
import { namer } from '../../../engine/replay.ts';
import { lettering, shortened } from '../../../layout/fitting.ts';
import { wrap } from '../../../layout/paragraph.ts';
import { type Message, message, type Slot } from '../../../text/message.ts';
import type { Say } from '../../../text/say.ts';
import { numeral } from '../../../text/wording.ts';
import type { Diagrams } from '../../game.ts';
import { dieFace } from '../art/die.ts';
import { ART } from '../art/index.ts';
import { axeMove, axeStartSpace, engine, isAxeSpace, pushMove, SIX, type State } from '../engine/rules.ts';
import type { Options } from '../options.ts';
import { whereabouts } from '../words.ts';
import { type Strip, stripOf, WIDTH } from './strip.ts';

type Names = readonly string[];

const TYPE = { size: pt(9), anchor: 'start' } as const;
/** The depth that arrows take beneath a strip. */
const ARROWS = 8.8;
const INSET = 3;
const LINE = 3.6;
/** A caption takes another line, rather than leave its names less room than this. */
const LEAST_NAMES = 12;
/** In the key: from a symbol's left edge to its words, and from those to the next symbol. */
const [SYMBOL, APART] = [4, 3];

function onGround({ theme }: Options, shapes: readonly Shape[], height: number, alt: string): Drawing {
  const panel = rect(
    { x: 0, y: 0, width: WIDTH, height },
    { fill: ART[theme].theme.ground, radius: 2.5, saver: 'drop' },
  );
  return { width: WIDTH, height, shapes: [panel, ...shapes], alt };
}

/** Names that together fit `room`, the longest cut short first. So no name changes a diagram's size. */
function within(names: Names, room: number, style: TextStyle): Names {
  for (let each = room; ; each--) {
    const cut = names.map((name) => shortened(name, each, style));
    if (cut.reduce((sum, name) => sum + textWidth(name, style), 0) <= room || each < 1) return cut;
  }
}

function described(options: Options, { tokens, axe }: State, names: Names, say: Say): string {
  const players = tokens.map(({ space, caught }, seat) =>
    say('axe-man.diagram.runner-alt', { name: namer(names)(seat), caught, where: whereabouts(options, space) }),
  );
  return [...players, say('axe-man.diagram.chaser-alt', { where: whereabouts(options, axe) })].join(' ');
}

/** A strip over its key: whose symbol is whose, and what has become of any that the strip does not show. */
function keyed(options: Options, state: State, names: Names, strip: Strip, below: number, say: Say): Drawing {
  const { theme, danger } = ART[options.theme];
  const entries = state.tokens.map(({ space, caught }, seat) => {
    const where = caught ? 'caught' : strip.spaces.includes(space) ? 'shown' : 'away';
    const noted = (name: string): string => say('axe-man.diagram.key', { name, where, space: numeral(space) });
    // A hair is added for kerning between the name and its note.
    const fixed = SYMBOL + textWidth(noted(''), TYPE) + APART + 0.2;
    return { seat, noted, fixed, fill: caught ? danger : theme.ink };
  });
  const room = WIDTH - 2 * INSET + APART;
  const widest = Math.max(...entries.map(({ seat, fixed }) => fixed + textWidth(say(namer()(seat)), TYPE)));
  const perRow = Math.floor(room / widest);

  const shapes = [...strip.shapes];
  let y = strip.height + below + 2;
  for (let first = 0; first < entries.length; first += perRow, y += 4.4) {
    const row = entries.slice(first, first + perRow);
    const free = row.reduce((left, { fixed }) => left - fixed, room);
    const shown = within(
      row.map(({ seat }) => say(namer(names)(seat))),
      free,
      TYPE,
    );
    row.reduce((x, { seat, noted, fill }, index) => {
      const words = noted(shown[index] ?? '');
      shapes.push(seatSymbol(seat, { x: x + 1.5, y }, 3), label(words, { x: x + SYMBOL, y }, { ...TYPE, fill }));
      return x + SYMBOL + textWidth(words, TYPE) + APART;
    }, INSET);
  }
  return onGround(options, shapes, y - 1, described(options, state, names, say));
}

/** One turn by player 1, against player 2 if the kit has one. */
interface Lesson {
  moves: readonly [roll: Move, ...choice: Move[]];
  /** Its values are `player`, `rival` and whether anyone is `caught`. */
  caption: Message;
}

/** The lessons, each from the same position: the players on these spaces, and the chaser where he starts. */
function taught(kit: Options, names: Names, say: Say, spaces: readonly number[], lessons: readonly Lesson[]): Drawing {
  const options = { ...kit, players: Math.min(kit.players, 2) };
  const [game, art] = [engine(options), ART[options.theme]];
  const tokens = spaces.slice(0, options.players).map((space) => ({ space, caught: false }));
  const before = { ...game.start(), tokens };
  const [player, rival] = [say(namer(names)(0)), say(namer(names)(1))];
  const [shapes, alts]: [Shape[], string[]] = [[], []];
  let y = 0;
  for (const { moves, caption } of lessons) {
    const state = game.copy(before);
    for (const move of moves) game.play(state, move);
    const caught = state.free < before.free;
    const words = (player: Slot, rival: Slot): string =>
      say({ ...caption, values: { ...caption.values, player, rival, caught } });
    const width = WIDTH - 10 - INSET;
    const lines = wrap(words('', ''), width - LEAST_NAMES, TYPE).length;
    const [first = '', second = ''] = within([player, rival], lines * width - textWidth(words('', ''), TYPE), TYPE);
    const box = { x: 9.6, y: 4.8 - LINE / 2, width: width + 0.4, height: lines * LINE };
    const heading = lettering(words(first, second), box, { ...TYPE, fill: art.theme.ink });
    const strip = stripOf(options, say, state, before);
    const top = 6.6 + (lines - 1) * LINE;
    shapes.push(
      placed([...dieFace(moves[0], { x: 5.4, y: 4.8 }, 5, art), ...heading, placed(strip.shapes, { y: top })], { y }),
    );
    alts.push(words(player, rival));
    y += top + strip.height + (moves.length > 1 ? ARROWS - 2 : ARROWS);
  }
  return onGround(options, shapes, y + 1, alts.join(' '));
}

/** A space on the way to the goal where nothing happens: not the chaser's, nor one that makes him leap. */
function isQuiet(options: Options, space: number): boolean {
  return space >= 0 && space < options.length && space !== axeStartSpace(options) && !isAxeSpace(options, space);
}

function knockBack(options: Options, names: Names, say: Say): Drawing {
  const runs = [3, 4, 5].flatMap((to) => [2, 3].map((roll) => ({ from: to - roll, to })));
  // Start and space 1 are quiet on every board.
  const { from, to } = runs.find((run) => [run.from, run.to, run.to - 1].every((space) => isQuiet(options, space))) ?? {
    from: 0,
    to: 1,
  };
  const caption =
    options.players > 1 ? message('axe-man.diagram.knock') : message('axe-man.diagram.run', { spaces: to - from });
  return taught(options, names, say, [from, to], [{ moves: [to - from], caption }]);
}

function six(options: Options, names: Names, say: Say): Drawing {
  const chaser = axeStartSpace(options);
  const near = Math.max(0, chaser);
  const quiet = (spaces: readonly number[]): number => spaces.find((space) => isQuiet(options, space)) as number;
  // No two leaping spaces are neighbours, so one of these is quiet. Only the shortest path needs the last.
  const rival = quiet([near + 2, near + 3, near + 1]);
  const runner = quiet([rival + 1, rival + 2, chaser - 1, chaser - 2]);
  const moves = [SIX, axeMove(1)] as const;
  if (options.players === 1)
    return taught(options, names, say, [runner], [{ moves, caption: message('axe-man.diagram.must-move') }]);
  const lessons: Lesson[] = [
    { moves, caption: message('axe-man.diagram.can-move') },
    { moves: [SIX, pushMove(1)], caption: message('axe-man.diagram.or-push') },
  ];
  return taught(options, names, say, [runner, rival], lessons);
}

function setup(options: Options, names: Names, say: Say): Drawing {
  const state = engine(options).start();
  return keyed(options, state, names, stripOf(options, say, state, state, [1, options.length]), 2, say);
}

export const diagrams: Diagrams<Options, State> = {
  named: { setup: { draw: setup }, 'knock-back': { draw: knockBack }, six: { draw: six } },
  position(options, state, before, names, say) {
    const near = state.tokens.some(({ space, caught }) => !caught && options.length - space < SIX);
    return keyed(
      options,
      state,
      names,
      stripOf(options, say, state, before, near ? [options.length] : []),
      ARROWS,
      say,
    );
  },
};
