/** Small pictures for the rules. Every move that they show is made by the engine. */
import { placed, rect } from '../../../drawing/draw.ts';
import { textWidth } from '../../../drawing/measure.ts';
import { seatSymbol } from '../../../drawing/seats.ts';
import type { Drawing, Shape } from '../../../drawing/shapes.ts';
import { label } from '../../../drawing/text.ts';
import { pt } from '../../../drawing/units.ts';
import type { Move } from '../../../engine/engine.ts';
import { BLOOD, GROUND, NIGHT } from '../../../track/themes/woods-art.ts';
import type { Diagrams } from '../../game.ts';
import { dieFace } from '../art/die.ts';
import { numeral } from '../art/spaces.ts';
import { axeMove, axeStartSpace, engine, pushMove, SIX, type State } from '../engine/rules.ts';
import type { Options, RuleOptions } from '../options.ts';
import { type Strip, stripOf, WIDTH } from './strip.ts';

const WORDS = { size: pt(9), fill: NIGHT, anchor: 'start' } as const;
/** The depth that arrows take beneath a strip. */
const ARROWS = 8.8;

function picture(shapes: readonly Shape[], height: number, alt: string): Drawing {
  const panel = rect({ x: 0, y: 0, width: WIDTH, height }, { fill: GROUND, radius: 2.5, saver: 'drop' });
  return { width: WIDTH, height, shapes: [panel, ...shapes], alt };
}

function described(rules: RuleOptions, { tokens, axe }: State): string {
  const place = (space: number): string =>
    space === 0 ? 'Start' : space === rules.length ? 'Escape' : `space ${space}`;
  const players = tokens.map(
    ({ space, caught }, seat) => `Player ${seat + 1} is ${caught ? 'caught' : `on ${place(space)}`}.`,
  );
  return `${players.join(' ')} The Axe-Man is on ${place(axe)}.`;
}

/** Whose symbol is whose, and what has become of any that the strip does not show. */
function key({ tokens }: State, { spaces }: Strip, top: number): { shapes: Shape[]; bottom: number } {
  const shapes: Shape[] = [];
  let [x, y] = [3, top + 2];
  tokens.forEach(({ space, caught }, seat) => {
    const words = `Player ${seat + 1}${caught ? ' caught' : spaces.includes(space) ? '' : ` on ${numeral(space)}`}`;
    const style = caught ? ({ ...WORDS, face: 'bold', fill: BLOOD } as const) : WORDS;
    const width = 4 + textWidth(words, style);
    if (x + width > WIDTH - 2) [x, y] = [3, y + 4.4];
    shapes.push(seatSymbol(seat, { x: x + 1.5, y }, 3), label(words, { x: x + 4, y }, style));
    x += width + 3.2;
  });
  return { shapes, bottom: y + 3.4 };
}

function keyed(rules: RuleOptions, state: State, strip: Strip, below: number): Drawing {
  const { shapes, bottom } = key(state, strip, strip.height + below);
  return picture([...strip.shapes, ...shapes], bottom, described(rules, state));
}

interface Lesson {
  roll: number;
  choice?: Move;
  caption: string;
}

/** Turns by player 1, each from the same place, with player 2 on space `rival` and the Axe-Man where he starts. */
function lessons(options: RuleOptions, [runner, rival]: [number, number], turns: readonly Lesson[]): Drawing {
  const rules = { ...options, players: 2, axeEvery: 0 };
  const game = engine(rules);
  const before = { ...game.start(), tokens: [runner, rival].map((space) => ({ space, caught: false })) };
  let y = 0;
  const shapes = turns.map(({ roll, choice, caption }) => {
    const state = game.copy(before);
    game.play(state, roll);
    if (choice !== undefined) game.play(state, choice);
    const strip = stripOf(rules, state, before);
    const heading = [...dieFace(roll, { x: 5.4, y: 4.8 }, 5), label(caption, { x: 9.6, y: 4.8 }, WORDS)];
    const whole = placed([...heading, placed(strip.shapes, { y: 6.6 })], { y });
    y += 6.6 + strip.height + (choice === undefined ? ARROWS : ARROWS - 2);
    return whole;
  });
  return picture(shapes, y + 1, turns.map(({ caption }) => caption).join(' '));
}

/** A space so far ahead of both Start and the Axe-Man, or as near to that as a short path allows. */
function ahead(rules: RuleOptions, spaces: number): number {
  return Math.min(Math.max(0, axeStartSpace(rules)) + spaces, rules.length - 1);
}

function knockBack(options: RuleOptions): Drawing {
  const rival = ahead(options, 4);
  const roll = rival - 3 === axeStartSpace(options) ? 2 : 3;
  return lessons(options, [rival - roll, rival], [{ roll, caption: 'Land on a rival, and they go back 1.' }]);
}

function six(options: RuleOptions): Drawing {
  const rival = ahead(options, 3);
  const runner = rival + 1 < options.length ? rival + 1 : axeStartSpace(options) - 1;
  return lessons(
    options,
    [runner, rival],
    [
      { roll: SIX, choice: axeMove(1), caption: 'Either move the Axe-Man forward…' },
      { roll: SIX, choice: pushMove(1), caption: '…or push a rival back 1.' },
    ],
  );
}

export const diagrams: Diagrams<Options, State> = {
  named: {
    setup: {
      draw(options) {
        const state = engine(options).start();
        return keyed(options, state, stripOf(options, state, state, [1, options.length]), 2);
      },
    },
    'knock-back': { draw: knockBack },
    six: { draw: six },
  },
  position(options, state, before) {
    const near = state.tokens.some(({ space, caught }) => !caught && options.length - space < SIX);
    return keyed(options, state, stripOf(options, state, before, near ? [options.length] : []), ARROWS);
  },
};
