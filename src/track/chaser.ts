/** A chaser on a track: its lair, its lane and its first space, and the pieces that stand for it. */
import type { Counter } from '../components/counters.ts';
import { type StandeeSize, standee, standeePanel } from '../components/standees.ts';
import { circle, use } from '../drawing/draw.ts';
import { centreOf } from '../drawing/geometry.ts';
import type { Box, Colour, Drawing, Motif, Point, Shape } from '../drawing/shapes.ts';
import { label } from '../drawing/text.ts';
import { pt } from '../drawing/units.ts';
import { lettering, SMALLEST } from '../layout/fitting.ts';
import type { Say } from '../text/say.ts';
import { numeral } from '../text/wording.ts';
import { across } from './spaces.ts';
import type { Theme } from './themes/theme.ts';

/** Each motif is one unit across and centred on the origin. */
export interface ChaserLook {
  /** Dark, for all that warns of it. */
  danger: Colour;
  /** Pale, for the spaces behind Start and for the chaser to stand against. */
  lane: Colour;
  chaser: Motif;
  /** For where it must be known at a few millimetres. */
  head: Motif;
  lair: Motif;
}

export interface ChaserArt extends ChaserLook {
  theme: Theme;
}

export function lairIn(landmark: Box, { lair }: ChaserLook): Shape {
  return use(lair, { ...centreOf(landmark), y: landmark.y + landmark.height * 0.42, scale: landmark.width * 1.1 });
}

/** A space that is the chaser's: one behind Start, or its first. Line art, having no tint, shows it by a broken rim. */
export function laneDisc({ lane, theme }: ChaserArt, centre: Point, size: number): Shape[] {
  const rim = { stroke: theme.ink, strokeWidth: size * 0.03 };
  const radius = (size - rim.strokeWidth) / 2;
  const dash = [0.55, 0.45].map((share) => (share * 2 * Math.PI * radius) / 14);
  return [
    circle(centre, size / 2, { fill: lane, saver: 'solid' }),
    circle(centre, radius, { ...rim, dash, sharp: true, saver: 'solid' }),
    circle(centre, radius, { ...rim, saver: 'drop' }),
  ];
}

/** An empty space behind Start. `words` say whose lane it is. */
export function laneSpace(art: ChaserArt, number: number, box: Box, words: string): Shape[] {
  const [{ x, y }, size] = [centreOf(box), box.width];
  const style = { size: Math.max(SMALLEST, size * 0.145), face: 'italic', fill: art.theme.ink } as const;
  return [
    ...laneDisc(art, { x, y }, size),
    ...lettering(words, across(box, -0.05, 0.84, 0.4), style, size * 0.1),
    label(numeral(number), { x, y: y + size * 0.27 }, { ...style, size: size * 0.19, face: 'bold' }),
  ];
}

/** The chaser's first space, with its portrait. */
export function portraitSpace(art: ChaserArt, number: number, box: Box): Shape[] {
  const [{ x, y }, size] = [centreOf(box), box.width];
  return [
    ...laneDisc(art, { x, y }, size),
    use(art.chaser, { x, y: y - size * 0.1, scale: size * 0.6 }),
    label(numeral(number), { x, y: y + size * 0.32 }, { size: size * 0.19, face: 'bold', fill: art.theme.ink }),
  ];
}

/** A little taller than the runners'. */
export function chaserStandee(art: ChaserArt, name: string, runners: StandeeSize, say: Say): Drawing {
  const { theme, danger, lane, chaser } = art;
  const size = { ...runners, height: runners.height * 1.12 };
  const { width, height } = size;
  const x = width / 2;
  const style = { size: Math.max(SMALLEST, width * 0.19), face: 'display', fill: theme.ink } as const;
  const face = [
    standeePanel(size, lane, danger),
    circle({ x, y: height * 0.33 }, width * 0.38, { fill: theme.paper }),
    use(chaser, { x: x - width * 0.03, y: height * 0.5, scale: width * 0.82 }),
    ...lettering(name, { x: 1, y: height * 0.76, width: width - 2, height: height * 0.2 }, style, pt(6)),
  ];
  return standee(size, face, face, say('track.chaser-standee-alt', { name }), say);
}

export function chaserCounter({ danger, head }: ChaserLook, name: string): Counter {
  return { name, colour: danger, emblem: head };
}

/** For a screen: one unit across, and centred on the origin. */
export function chaserToken({ danger, chaser }: ChaserLook, ground: Colour): Shape[] {
  const rim = { fill: ground, stroke: danger, strokeWidth: 0.07 };
  return [circle({ x: 0, y: 0 }, 0.58, rim), use(chaser, { scale: 0.92 })];
}
