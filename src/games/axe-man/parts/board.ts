/** The board: a path from the chaser's lair to the runners' refuge. */

import type { Shape } from '../../../drawing/shapes.ts';
import type { Board, PrintContext } from '../../../print/part.ts';
import { message, optionNamed, settingNamed } from '../../../text/message.ts';
import type { Say } from '../../../text/say.ts';
import { type TrackArt, trackBoard } from '../../../track/board.ts';
import { lairIn } from '../../../track/chaser.ts';
import type { Track } from '../../../track/layout.ts';
import type { Route, Space } from '../../../track/route.ts';
import { startSpace } from '../../../track/spaces.ts';
import { ART } from '../art/index.ts';
import { chaserSpace, emptySpace, goalSpace } from '../art/spaces.ts';
import { axeStartSpace, firstSpace, isAxeSpace } from '../engine/rules.ts';
import { type Options, ruleOptions } from '../options.ts';
import { whereabouts } from '../words.ts';
import { keyEntries } from './key.ts';

function altOf(options: Options, say: Say): string {
  const { length, layout, axeEvery } = options;
  const every = isAxeSpace(options, axeEvery) ? axeEvery : 0;
  return say('axe-man.board.alt', { layout, length, every, where: whereabouts(options, axeStartSpace(options)) });
}

/** A warning for each option that was changed to no purpose. */
export function warnOfIdleOptions(options: Options, { warn }: PrintContext): void {
  const { axeStart, headStart, axeEvery, leap, length } = options;
  const idle = (key: string, other: string, text: string): void =>
    warn(message('print.no-effect', { option: optionNamed(key), setting: settingNamed(other, text) }));
  if (axeStart === 'middle' && headStart !== ruleOptions.headStart.default) idle('headStart', 'axeStart', 'middle');
  if (axeEvery >= length) {
    warn(message('axe-man.marks-no-space', { setting: settingNamed('axeEvery', String(axeEvery)), length }));
  }
  if (axeEvery === 0 && leap !== ruleOptions.leap.default) idle('leap', 'axeEvery', '0');
}

function drawSpace(options: Options, space: Space, say: Say): Shape[] {
  if (space.number === 0) return startSpace(space, options.players, say);
  if (space.number === options.length) return goalSpace(options, space, say);
  return space.number === axeStartSpace(options)
    ? chaserSpace(options, space)
    : emptySpace(options, space.number, space, say);
}

export function trackOf(options: Options, say: Say): Track {
  const { length, players, layout, space } = options;
  return {
    length,
    behind: Math.abs(firstSpace(options)),
    landmark: true,
    players,
    layout,
    space,
    key: keyEntries(options, say),
  };
}

export function artOf(options: Options, say: Say): TrackArt {
  const art = ART[options.theme];
  const draw = ({ landmark, spaces }: Route): Shape[] => [
    lairIn(landmark, art),
    ...spaces.flatMap((space) => drawSpace(options, space, say)),
  ];
  return { theme: art.theme, draw, alt: altOf(options, say) };
}

export function drawBoard(options: Options, context: PrintContext): Board {
  warnOfIdleOptions(options, context);
  return trackBoard(trackOf(options, context.say), artOf(options, context.say), context);
}
