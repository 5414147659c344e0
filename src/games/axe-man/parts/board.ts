/** The board: a path from the chaser's lair to the runners' refuge. */
import { use } from '../../../drawing/draw.ts';
import { centreOf } from '../../../drawing/geometry.ts';
import type { Shape } from '../../../drawing/shapes.ts';
import type { Board, PrintContext } from '../../../print/part.ts';
import { type Message, message } from '../../../text/message.ts';
import type { Say } from '../../../text/say.ts';
import { type TrackArt, trackBoard } from '../../../track/board.ts';
import type { Track } from '../../../track/layout.ts';
import type { Route, Space } from '../../../track/route.ts';
import { startSpace } from '../../../track/spaces.ts';
import { ART } from '../art/index.ts';
import { chaserSpace, emptySpace, goalSpace } from '../art/spaces.ts';
import { axeStartSpace, firstSpace, isAxeSpace } from '../engine/rules.ts';
import { type Options, ruleOptions } from '../options.ts';
import { WORDS, whereabouts } from '../words.ts';
import { keyEntries } from './key.ts';

function altOf(options: Options): string {
  const { length, layout, axeEvery, theme } = options;
  const { chaser, mark, goal, scene, lair, refuge } = WORDS[theme];
  const marked = isAxeSpace(options, axeEvery)
    ? ` Each multiple of ${axeEvery} before ${goal} is marked with ${mark}.`
    : '';
  return (
    `A path that ${layout === 'snake' ? 'snakes' : 'spirals'} through ${scene} from the ${chaser}’s ${lair}, with ` +
    `${length} steps from Start to ${refuge} marked ${goal}. ` +
    `The ${chaser} begins ${whereabouts(options, axeStartSpace(options))}.${marked}`
  );
}

/** A warning for each option that was changed to no purpose. */
export function warnOfIdleOptions(options: Options, { warn }: PrintContext): void {
  const { axeStart, headStart, axeEvery, leap, length } = options;
  const idle: [holds: boolean, warning: Message][] = [
    [
      axeStart === 'middle' && headStart !== ruleOptions.headStart.default,
      message('no-effect', { key: 'headStart', other: 'axeStart', text: 'middle' }),
    ],
    [axeEvery >= length, message('marks-no-space', { key: 'axeEvery', every: axeEvery, length })],
    [
      axeEvery === 0 && leap !== ruleOptions.leap.default,
      message('no-effect', { key: 'leap', other: 'axeEvery', text: '0' }),
    ],
  ];
  for (const [holds, warning] of idle) if (holds) warn(warning);
}

function drawSpace(options: Options, space: Space, say: Say): Shape[] {
  if (space.number === 0) return startSpace(space, options.players, say);
  if (space.number === options.length) return goalSpace(options, space);
  return space.number === axeStartSpace(options)
    ? chaserSpace(options, space)
    : emptySpace(options, space.number, space);
}

export function trackOf(options: Options): Track {
  const { length, players, layout, space } = options;
  return {
    length,
    behind: Math.abs(firstSpace(options)),
    landmark: true,
    players,
    layout,
    space,
    key: keyEntries(options),
  };
}

export function artOf(options: Options, say: Say): TrackArt {
  const { theme, lair } = ART[options.theme];
  const draw = ({ landmark, spaces }: Route): Shape[] => [
    use(lair, { ...centreOf(landmark), y: landmark.y + landmark.height * 0.42, scale: landmark.width * 1.1 }),
    ...spaces.flatMap((space) => drawSpace(options, space, say)),
  ];
  return { theme, draw, alt: altOf(options) };
}

export function drawBoard(options: Options, context: PrintContext): Board {
  warnOfIdleOptions(options, context);
  return trackBoard(trackOf(options), artOf(options, context.say), context);
}
