/** A sign for each effect, which tells it from the others by its shape alone. Each is one unit across and centred on the origin. */

import { path, use } from '../../../drawing/draw.ts';
import { textWidth } from '../../../drawing/measure.ts';
import { WHITE } from '../../../drawing/palette.ts';
import type { Colour, Motif, Point, Shape } from '../../../drawing/shapes.ts';
import { label } from '../../../drawing/text.ts';
import { SMALLEST } from '../../../layout/fitting.ts';
import { blot, oval, sketch, stroke } from '../../../track/sketch.ts';
import type { SignName } from '../engine/effects.ts';

interface Sign {
  icon: Motif;
  /** Dark enough for words. */
  colour: Colour;
}

const [GREEN, RED, BLUE, AMBER, PURPLE, TEAL, MAGENTA, ORANGE, INDIGO, NIGHT] = [
  '#1d7a3e',
  '#b8321f',
  '#1766a8',
  '#9a5200',
  '#6a3d9a',
  '#00707a',
  '#a8286f',
  '#b04a00',
  '#3f45a8',
  '#33283f',
] as const;
export const GOLD = '#ffd23f';
export const BRONZE = '#6b4410';

const solid = (data: string, fill: Colour): Shape => blot(data, fill, 'solid');
const sign = (colour: Colour, draw: (colour: Colour) => Shape[]): Sign => ({ colour, icon: sketch(draw(colour)) });
const DISC = oval(0, 0, 46, 46);
const STAR = 'M0-24L7-8L24-6L11 5L15 22L0 13L-15 22L-11 5L-24-6L-7-8Z';

export const SIGNS: Readonly<Record<SignName, Sign>> = {
  ladder: sign(GREEN, (ink) => [stroke('M-32 44L-10-44M12 44L34-44M-27 25H17M-21 0H23M-15-25H29', ink, 10)]),
  snake: sign(RED, (ink) => [
    stroke('M12-32C-40-40-42-2-2 2S36 44-12 38Q-26 36-36 28', ink, 15),
    solid(oval(20, -31, 19, 14), ink),
    solid(oval(22, -35, 4.5, 4.5), WHITE),
  ]),
  path: sign(TEAL, (ink) => [stroke('M-42 34C-38-6-18-16 14-14', ink, 13), solid('M8-42L50-12L6 14Z', ink)]),
  forward: sign(GREEN, (ink) => [solid(DISC, ink), stroke('M-24 0H24M0-24V24', WHITE, 15)]),
  back: sign(RED, (ink) => [solid(DISC, ink), stroke('M-24 0H24', WHITE, 15)]),
  again: sign(BLUE, (ink) => [solid('M-46-34L2 0L-46 34ZM0-34L48 0L0 34Z', ink)]),
  roll: sign(TEAL, (ink) => [
    solid('M-26-42H26Q42-42 42-26V26Q42 42 26 42H-26Q-42 42-42 26V-26Q-42-42-26-42Z', ink),
    solid([-21, 0, 21].map((at) => oval(at, -at, 9, 9)).join('') + oval(-21, -21, 9, 9) + oval(21, 21, 9, 9), WHITE),
  ]),
  miss: sign(AMBER, (ink) => [
    stroke('M-31-43H31M-31 43H31', ink, 11),
    stroke('M-23-40C-23-10-5-10-5 0S-23 10-23 40M23-40C23-10 5-10 5 0S23 10 23 40', ink, 7),
    solid('M-17-20H17L0 2ZM-22 40Q0 4 22 40Z', ink),
  ]),
  wait: sign(PURPLE, (ink) => [
    stroke('M-20-6V-20A20 22 0 0 1 20-20V-6', ink, 11),
    solid('M-28-8H28Q36-8 36 0V38Q36 46 28 46H-28Q-36 46-36 38V0Q-36-8-28-8Z', ink),
    solid(`${oval(0, 13, 8, 8)}M-4 15V33H4V15Z`, WHITE),
  ]),
  card: sign(MAGENTA, (ink) => [
    solid('M-26-47H26Q35-47 35-38V38Q35 47 26 47H-26Q-35 47-35 38V-38Q-35-47-26-47Z', ink),
    solid(STAR, WHITE),
  ]),
  rival: sign(ORANGE, (ink) => [
    solid(`${oval(-16, -26, 18, 18)}M-25-10Q-25 14-42 32Q-48 38-46 46H14Q16 38 10 32Q-7 14-7-10Z`, ink),
    stroke('M33-40V2', ink, 15),
    solid(oval(33, 26, 9, 9), ink),
  ]),
  swap: sign(ORANGE, (ink) => [
    stroke('M-38-22H20M38 22H-20', ink, 12),
    solid('M14-46L48-22L14 2ZM-14-2L-48 22L-14 46Z', ink),
  ]),
  chaser: sign(NIGHT, (ink) => [
    solid('M-38 46V-8Q-38-46 0-46T38-8V46L25 33L13 46L0 33L-13 46L-25 33Z', ink),
    solid('M-27-20L-5-9Q-9 3-19 1T-27-20ZM27-20L5-9Q9 3 19 1T27-20Z', WHITE),
  ]),
  stop: sign(RED, (ink) => [
    solid('M-19-46H19L46-19V19L19 46H-19L-46 19V-19Z', ink),
    solid('M-17-17H17V17H-17Z', WHITE),
  ]),
  choice: sign(INDIGO, (ink) => [
    stroke('M0 44V12Q0 0-24-22M0 12Q0 0 24-22', ink, 13),
    solid('M-46-44L-4-38L-38-2ZM46-44L4-38L38-2Z', ink),
  ]),
};

/** An icon with its legend beside it, centred together. */
export function signMarks(
  icon: Motif | undefined,
  legend: string,
  { x, y }: Point,
  height: number,
  fill: Colour,
  size = Math.max(SMALLEST, height * 0.8),
): Shape[] {
  const style = { size, face: 'bold', fill, anchor: 'start' } as const;
  const lead = icon ? height * (legend ? 1.1 : 1) : 0;
  const left = x - (lead + textWidth(legend, style)) / 2;
  return [
    ...(icon ? [use(icon, { x: left + height / 2, y, scale: height })] : []),
    ...(legend ? [label(legend, { x: left + lead, y }, style)] : []),
  ];
}

export const CUP = sketch([
  stroke('M-27-32H-43Q-45-4-18 0M27-32H43Q45-4 18 0', BRONZE, 6),
  path('M-29-44H29V-20Q29 8 6 13V27Q20 29 22 44H-22Q-20 29-6 27V13Q-29 8-29-20Z', {
    fill: GOLD,
    stroke: BRONZE,
    strokeWidth: 5,
    saver: 'solid',
  }),
  solid('M0-34L4-23L16-22L7-14L10-3L0-9L-10-3L-7-14L-16-22L-4-23Z', BRONZE),
]);

export function pawn(fill: Colour): Motif {
  const body = 'M-10-12Q-10 14-28 32Q-34 38-32 46H32Q34 38 28 32Q10 14 10-12Z';
  const paint = { fill, stroke: '#222222', strokeWidth: 4 } as const;
  return sketch([
    path(body, paint),
    path(oval(0, -26, 20, 20), paint),
    stroke('M-11-28Q-10-36-2-38', WHITE, 4, 'drop'),
  ]);
}
