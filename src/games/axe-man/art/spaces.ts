/** How each kind of space looks: on the board, in a diagram and on a screen. */

import { circle, polygon, use } from '../../../drawing/draw.ts';
import { centreOf } from '../../../drawing/geometry.ts';
import type { Box, Colour, Point, Shape } from '../../../drawing/shapes.ts';
import { label } from '../../../drawing/text.ts';
import { lettering } from '../../../layout/fitting.ts';
import type { Say } from '../../../text/say.ts';
import { numeral } from '../../../text/wording.ts';
import { laneSpace, portraitSpace } from '../../../track/chaser.ts';
import { across, plainSpace } from '../../../track/spaces.ts';
import { axeStartSpace, isAxeSpace } from '../engine/rules.ts';
import type { Options } from '../options.ts';
import { ART } from './index.ts';

const TEETH = 16;

/** A leaping space has teeth, so that its outline tells it from the rest in any ink. Line art fills only those. */
export function toothed({ x, y }: Point, size: number, fill: Colour): Shape[] {
  const root = size / 2 - Math.max(0.7, size * 0.08);
  const points = Array.from({ length: 2 * TEETH }, (_, index) => {
    const [angle, radius] = [(Math.PI * index) / TEETH, index % 2 ? root : size / 2];
    return { x: x + radius * Math.sin(angle), y: y - radius * Math.cos(angle) };
  });
  return [polygon(points, { fill, saver: 'solid' }), circle({ x, y }, root, { fill })];
}

/** A space as it looks with nobody on it. */
export function emptySpace(options: Options, number: number, box: Box, say: Say): Shape[] {
  const { theme, danger, paleMark } = ART[options.theme];
  const [{ x, y }, size] = [centreOf(box), box.width];
  if (isAxeSpace(options, number)) {
    return [
      ...toothed({ x, y }, size, danger),
      use(paleMark, { x, y: y - size * 0.13, scale: size * 0.48 }),
      label(numeral(number), { x, y: y + size * 0.23 }, { size: size * 0.25, face: 'bold', fill: theme.paper }),
    ];
  }
  return number > 0
    ? plainSpace(box, number, theme)
    : laneSpace(ART[options.theme], number, box, say('axe-man.board.lane'));
}

/** The chaser's first space, with his portrait. If it is a leaping space too, he stands aside for its mark. */
export function chaserSpace(options: Options, box: Box): Shape[] {
  const { theme, danger, lane, chaser, mark } = ART[options.theme];
  const [{ x, y }, size] = [centreOf(box), box.width];
  const number = axeStartSpace(options);
  if (!isAxeSpace(options, number)) return portraitSpace(ART[options.theme], number, box);
  return [
    ...toothed({ x, y }, size, danger),
    circle({ x, y }, size * 0.38, { fill: lane, saver: 'drop' }),
    use(chaser, { x: x - size * 0.12, y: y - size * 0.08, scale: size * 0.44 }),
    use(mark, { x: x + size * 0.22, y: y - size * 0.02, scale: size * 0.24 }),
    label(numeral(number), { x, y: y + size * 0.25 }, { size: size * 0.19, face: 'bold', fill: theme.ink }),
  ];
}

export function goalSpace({ theme: name, length }: Options, box: Box, say: Say): Shape[] {
  const { theme, glow, refuge } = ART[name];
  const [{ x, y }, size] = [centreOf(box), box.width];
  const rim = size * 0.03;
  return [
    circle({ x, y }, (size - rim) / 2, { fill: glow, stroke: theme.path.edge, strokeWidth: rim, saver: 'solid' }),
    use(refuge, { x, y: y - size * 0.08, scale: size * 0.7 }),
    label(
      numeral(length),
      { x, y: y - size * 0.02 },
      { size: size * (length > 99 ? 0.11 : 0.19), face: 'bold', fill: theme.ink },
    ),
    ...lettering(
      say('axe-man.board.goal'),
      across(box, 0.27, 0.7, 0.18),
      { size: size * 0.16, face: 'display', fill: theme.ink },
      size * 0.08,
    ),
  ];
}
