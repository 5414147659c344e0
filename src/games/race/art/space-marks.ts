/** What we draw on a space: its ground, its number and its sign. */

import { boundsOfAll } from '../../../drawing/bounds.ts';
import { group, rect } from '../../../drawing/draw.ts';
import { centreOf, inset } from '../../../drawing/geometry.ts';
import { WHITE } from '../../../drawing/palette.ts';
import type { Colour, Motif, Shape } from '../../../drawing/shapes.ts';
import { fitted, label } from '../../../drawing/text.ts';
import { SMALLEST, setWithin, shrunk } from '../../../layout/fitting.ts';
import { wordsOf } from '../../../layout/words.ts';
import type { Say } from '../../../text/say.ts';
import type { Space } from '../../../track/route.ts';
import { START } from '../../../track/spaces.ts';
import type { Race } from '../engine/declaration.ts';
import { soleEffect } from '../engine/effects.ts';
import { doesInWords, legendOf, signHeading, signOf } from '../words.ts';
import { BRONZE, CUP, SIGNS, signMarks } from './signs.ts';
import { footHeight, type SpaceMeasures, startBand, tagBox } from './space-room.ts';
import type { SpaceStyle } from './space-style.ts';

/** A space's sign, with what stands beside it when small, and beneath it when large. */
interface SpaceSign {
  /** A link has none, since it is its own sign. */
  icon: Motif | undefined;
  colour: Colour;
  legend: string;
  caption: string;
  /** What stands for a caption that is too long. */
  brief?: string | undefined;
}

export function signOn(race: Race, number: number, { links, chaser }: SpaceStyle, say: Say): SpaceSign | undefined {
  const does = race.does[number] ?? [];
  if (number === race.length)
    return { icon: CUP, colour: BRONZE, legend: say('race-rules.finish'), caption: say('race.finish') };
  if (does.length === 0) return undefined;
  const name = signOf(does, links, number);
  const effect = soleEffect(does);
  const { icon, colour } = name === 'chaser' ? { icon: chaser.head, colour: chaser.danger } : SIGNS[name];
  // The longer orders would not fit under a sign.
  const caption =
    effect && (name === 'forward' || name === 'back')
      ? say('race.counted-sign', { sign: signHeading(name), amount: effect.amount })
      : say(effect?.kind === 'card' ? signHeading(name) : doesInWords(race, does));
  const brief = name === 'choice' ? say(signHeading(name)) : undefined;
  return { icon: effect?.kind === 'go' ? undefined : icon, colour, legend: say(legendOf(does)), caption, brief };
}

export function startFace(space: Space, measures: SpaceMeasures, type: number, say: Say): Shape[] {
  const { face, rim } = measures;
  const band = { ...face, height: startBand(measures) };
  const word = say('track.start');
  return [
    rect(inset(space, rim / 2), {
      fill: START.fill,
      stroke: START.edge,
      strokeWidth: rim,
      radius: space.radius - rim / 2,
      saver: 'solid',
    }),
    group([rect(inset(band, -0.1), { fill: START.edge })], { clip: { ...inset(face, -0.1), radius: face.radius } }),
    label(word, centreOf(band), fitted(word, band.width * 0.8, { size: type, face: 'display', fill: WHITE })),
  ];
}

/** A space's own colour and rim. Finish's rim is chequered. */
export function groundOf(space: Space, fill: Colour, stroke: Colour, rim: number, chequered: boolean): Shape[] {
  const box = inset(space, rim / 2 + (space.radius ? 0 : 0.6));
  const radius = space.radius ? box.width / 2 : box.width * 0.1;
  if (!chequered) return [rect(box, { fill, stroke, strokeWidth: rim, radius })];
  const check = (4 * box.width - (8 - 2 * Math.PI) * radius) / 40;
  return [
    rect(box, { fill, stroke, strokeWidth: rim, radius, saver: 'solid' }),
    rect(box, { stroke: WHITE, strokeWidth: rim * 0.62, radius, dash: [check, check], sharp: true, saver: 'solid' }),
  ];
}

/** White on a dark tag at the corner, so that nobody reads it as part of a sum. */
export function numberTag(space: Space, measures: SpaceMeasures, side: number, type: number, fill: Colour): Shape[] {
  const box = tagBox(space, measures, side);
  return [
    rect(box, { fill, radius: box.radius }),
    label(String(space.number), centreOf(box), { size: type, face: 'bold', fill: WHITE }),
  ];
}

/** On a board with no words, the number heads the space. Gives the height at which the room below it begins. */
export function numberMark(
  space: Space,
  share: number,
  { x, size, face }: SpaceMeasures,
  fill: Colour,
): [Shape, number] {
  const style = { size: Math.max(SMALLEST, size * share + 1.3), face: 'bold', fill } as const;
  const middle = face.y + 0.5 + style.size * (space.radius ? 0.6 : 0.48);
  const mark = space.radius
    ? label(String(space.number), { x, y: middle }, style)
    : label(String(space.number), { x: face.x + 0.9, y: middle }, { ...style, anchor: 'start' });
  return [mark, middle + style.size * 0.42 + 0.3];
}

/** A small sign at the foot of a space. On a round one it has a tag, so that it may be wider than the rim allows. */
export function footMarks(
  sign: SpaceSign,
  space: Space,
  measures: SpaceMeasures,
  type: number,
  onTag: boolean,
): Shape[] {
  const height = footHeight(measures);
  const centre = { x: measures.x, y: space.y + space.height - height / 2 - (space.radius ? 0 : 1.1) };
  const marks = signMarks(
    sign.icon === CUP ? undefined : sign.icon,
    sign.legend,
    centre,
    height * 0.76,
    sign.colour,
    type,
  );
  if (!onTag) return marks;
  const width = Math.max(height, (boundsOfAll(marks)?.width ?? 0) + height * 0.4);
  const box = inset({ x: centre.x - width / 2, y: centre.y - height / 2, width, height }, 0.15);
  return [rect(box, { fill: WHITE, stroke: sign.colour, strokeWidth: 0.3, radius: box.height / 2 }), ...marks];
}

/** With no words of its own, a space has a large sign, and its meaning too if there is room. */
export function largeSign(
  icon: Motif,
  sign: SpaceSign,
  space: Space,
  measures: SpaceMeasures,
  top: number,
  type: number,
): Shape[] {
  const { x, y, size, face } = measures;
  const reach = face.width / 2 - 0.5;
  const widthAt = (at: number): number =>
    2 * (space.radius ? Math.sqrt(Math.max(0, reach ** 2 - (at - y) ** 2)) : reach - 0.2);
  const caption = wordsOf(sign.caption, icon === CUP ? 'display' : 'regular');
  const captionIn = (from: number, to: number): Shape[] | undefined =>
    shrunk(type, SMALLEST, (each) =>
      setWithin(caption, { x, top: from, bottom: to, widthAt }, { size: each, fill: sign.colour }),
    );
  const usual = y + size * (space.radius ? 0.13 : 0.2);
  const oneLine = captionIn(usual, space.radius ? y + size * 0.15 + 4 : y + reach);
  // A longer order takes half the space, if that leaves the sign large enough to know.
  const words = oneLine ?? (y - top > SMALLEST * 2 ? captionIn(y, y + reach * (space.radius ? 0.85 : 1)) : undefined);
  if (!words && sign.brief)
    return largeSign(icon, { ...sign, caption: sign.brief, brief: undefined }, space, measures, top, type);
  const room = (oneLine ? usual : words ? y : y + reach * 0.8) - top;
  const beside = words || icon === CUP ? '' : sign.legend;
  const height = Math.min(room * 0.94, size * (beside ? 0.7 / (beside.length + 1.2) : 0.42));
  return [...signMarks(icon, beside, { x, y: top + room / 2 }, height, sign.colour), ...(words ?? [])];
}
