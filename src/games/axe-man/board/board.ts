/** The board: a path through night woods from the Axe-Man's cabin to a lit gate. */
import { placed, rect } from '../../../drawing/draw.ts';
import { inset } from '../../../drawing/geometry.ts';
import { BLEED, type Board, type Press } from '../../../print/part.ts';
import { GROUND } from '../art/colours.ts';
import { type Options, ruleOptions } from '../options.ts';
import { axeStartSpace, isAxeSpace } from '../rules.ts';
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

/** A sentence for each option that was changed to no purpose. */
function idleOptions(options: Options): string[] {
  const { axeStart, headStart, axeEvery, leap, length } = options;
  const idle: [holds: boolean, message: string][] = [
    [
      axeStart === 'middle' && headStart !== ruleOptions.headStart.default,
      '--head-start has no effect when he starts in the middle.',
    ],
    [axeEvery >= length, `--axe-every ${axeEvery} puts no axe space on a path of ${length} spaces.`],
    [axeEvery === 0 && leap !== ruleOptions.leap.default, '--leap has no effect without axe spaces.'],
  ];
  return idle.flatMap(([holds, message]) => (holds ? message : []));
}

export function drawBoard(options: Options, press: Press): Board {
  for (const message of idleOptions(options)) press.warn(message);
  const route = layOut(options, press);
  const { width, height, grid, reminder } = route.frame;
  const shapes = [
    rect(inset({ x: 0, y: 0, width, height }, -BLEED), { fill: GROUND, saver: 'drop' }),
    ...gateLight(route),
    ...skyOf(route.frame, press.title),
    ...woodsOf(route),
    ...pathOf(options, route),
    placed(reminderOf(options, Math.floor(reminder.width), press.largePrint).shapes, reminder),
  ];
  return {
    kind: 'board',
    drawing: { width, height, shapes, alt: altOf(options) },
    seams: { x: grid.x.slice(1, -1), y: grid.y.slice(1, -1) },
    spots: Object.fromEntries(route.spaces.map(({ number, x, y, width, height }) => [number, { x, y, width, height }])),
  };
}
