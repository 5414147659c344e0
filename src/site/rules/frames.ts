/** A worked example as diagrams, replayed by the referee and drawn by the game. */

import { placed } from '../../drawing/draw.ts';
import type { Drawing, Size } from '../../drawing/shapes.ts';
import { type Game, gameOptions } from '../../games/game.ts';
import type { Values } from '../../options/declare.ts';
import { requireOptions } from '../../options/read.ts';
import { toldUnder } from '../../options/retelling.ts';
import { referee } from '../../records/referee.ts';
import { blocksOf, type Example, type RulesPage } from '../../rulebook/page.ts';
import type { Say } from '../../text/say.ts';

export interface Frame {
  drawing: Drawing;
  /** The record's line, where the frame shows a move. */
  move?: string;
  sentence: string;
  illegal?: boolean;
}

/** The number in the address of an example's picture: its place among the examples of the page as written. */
export function exampleNumber(page: RulesPage, example: Example): number {
  return blocksOf(page).filter(({ type, at }) => type === 'example' && at.line <= example.at.line).length;
}

/** An example sets its own rules. `look` is what it takes from the kit in hand. */
export function exampleOptions(game: Game, example: Example, look: Values = {}): Values {
  return requireOptions(gameOptions(game), example.options, look).values;
}

export function framesOf(
  game: Game,
  example: Example,
  words: Say,
  look: Values = {},
  names: readonly string[] = [],
): Frame[] {
  const options = exampleOptions(game, example, look);
  const { steps, state, fault } = referee(game, options, example.record, names);
  const say = toldUnder(words, game, options);
  const draw = (now: unknown, before?: unknown): Drawing => game.diagrams.position(options, now, before, names, say);
  const shown = steps.filter(({ line }) => line >= example.showFrom);
  const opening = say(shown.length < steps.length ? 'site.example.joined' : 'site.game-begins');
  const frames: Frame[] = [{ drawing: draw(shown[0]?.before ?? state), sentence: opening }];
  for (const { text, events, before, after } of shown) {
    frames.push({ drawing: draw(after, before), move: text, sentence: events.map((event) => say(event)).join(' ') });
  }
  if (fault) {
    frames.push({
      drawing: draw(state),
      move: fault.text,
      sentence: say('site.not-allowed', { reason: fault.reason }),
      illegal: true,
    });
  }
  return frames;
}

export function frameSize(frames: readonly Frame[]): Size {
  const most = (side: keyof Size): number => Math.ceil(Math.max(...frames.map(({ drawing }) => drawing[side]))) + 2;
  return { width: most('width'), height: most('height') };
}

/** The frames one above another: one file for the page to fetch, with shared art stored once. */
export function spriteOf(frames: readonly Frame[], { width, height } = frameSize(frames)): Drawing {
  const shapes = frames.map(({ drawing }, index) =>
    placed(drawing.shapes, { x: (width - drawing.width) / 2, y: index * height + (height - drawing.height) / 2 }),
  );
  return { width, height: height * frames.length, shapes, alt: frames.map(({ drawing }) => drawing.alt).join(' ') };
}
