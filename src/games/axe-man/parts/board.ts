/** The board: a path through night woods from the Axe-Man's cabin to a lit gate. */

import { placed, rect } from '../../../drawing/draw.ts';
import { inset } from '../../../drawing/geometry.ts';
import { BLEED, type Board, type PrintContext } from '../../../print/part.ts';
import { type Message, message } from '../../../text/message.ts';
import { GROUND } from '../art/colours.ts';
import { axeStartSpace, isAxeSpace } from '../engine/rules.ts';
import { type Options, ruleOptions } from '../options.ts';
import { layOut } from './layout.ts';
import { gateLight, pathOf } from './path.ts';
import { reminderOf } from './reminder.ts';
import { skyOf } from './sky.ts';
import { woodsOf } from './woods.ts';

function altOf(options: Options): string {
  const { length, layout, axeEvery } = options;
  const axeSpaces = isAxeSpace(options, axeEvery) ? ` Each multiple of ${axeEvery} before Escape is an axe space.` : '';
  return (
    `A path that ${layout === 'snake' ? 'snakes' : 'spirals'} through night woods, ${length} steps from Start to a lit ` +
    `gate marked Escape. The Axe-Man begins on space ${axeStartSpace(options)}.${axeSpaces}`
  );
}

/** A warning for each option that was changed to no purpose. */
function idleOptions(options: Options): Message[] {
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
  return idle.flatMap(([holds, warning]) => (holds ? warning : []));
}

export function drawBoard(options: Options, context: PrintContext): Board {
  for (const warning of idleOptions(options)) context.warn(warning);
  const route = layOut(options, context);
  const { width, height, grid, reminder } = route.frame;
  const shapes = [
    rect(inset({ x: 0, y: 0, width, height }, -BLEED), { fill: GROUND, saver: 'drop' }),
    ...gateLight(route),
    ...skyOf(route.frame, context.title),
    ...woodsOf(route),
    ...pathOf(options, route),
    placed(reminderOf(options, Math.floor(reminder.width), context.largePrint).shapes, reminder),
  ];
  return {
    kind: 'board',
    drawing: { width, height, shapes, alt: altOf(options) },
    seams: { x: grid.x.slice(1, -1), y: grid.y.slice(1, -1) },
    spots: Object.fromEntries(route.spaces.map(({ number, x, y, width, height }) => [number, { x, y, width, height }])),
  };
}
