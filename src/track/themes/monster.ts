/** A shaggy monster, who is the chaser in a theme that has none of its own, and the tent where he lurks. */
import { group, path, placed } from '../../drawing/draw.ts';
import { tint, WHITE } from '../../drawing/palette.ts';
import type { Colour, Shape } from '../../drawing/shapes.ts';
import type { ChaserLook } from '../chaser.ts';
import { blot, bothSides, oval, sketch, stroke } from '../sketch.ts';

interface Colours {
  ink: Colour;
  fur: Colour;
  /** For his horns, and his eyes in the dark. */
  bright: Colour;
  danger: Colour;
}

function face({ ink, bright }: Colours, body: Shape): Shape[] {
  const edged = { stroke: ink, strokeWidth: 2.2 };
  return [
    ...bothSides([path('M-13-33C-24-35-29-43-27-49C-38-43-36-28-26-22Z', { fill: bright, ...edged })]),
    body,
    ...bothSides([
      path(oval(-11, -14, 8.5, 9.5), { fill: WHITE, ...edged }),
      blot(oval(-9, -12, 3.6, 4.2), ink, 'solid'),
      stroke('M-22-27L-4-21', ink, 3.2),
    ]),
    blot('M-21 1Q0 8 21 1C19 23-19 23-21 1Z', ink, 'solid'),
    ...bothSides([blot('M-15 4L-11.5 12L-7 5.5Z', WHITE, 'solid')]),
  ];
}

export function monster(colours: Colours): ChaserLook {
  const { ink, fur, bright, danger } = colours;
  const furry = { fill: fur, stroke: ink, strokeWidth: 2.2 };
  const body = 'M0-40L6-35C24-34 32-20 32-4L37 4L32 8L37 18L31 21L33 32L25 33L21 41L12 38L0 43';
  const cheek = 'M0-40L6-35C24-34 32-20 32-8L38-2L32 3L35 12L27 14L25 23L15 23L9 30L0 27';
  const whole = (half: string): Shape => group(bothSides([path(half, furry)]));
  return {
    danger,
    lane: tint(fur, 0.35),
    chaser: sketch([
      ...bothSides([
        path('M-28 8C-42 6-48-6-48-19L-43-14L-40-21L-37-14L-33-18C-34-10-32-6-27-4Z', furry),
        path('M-22 34C-32 40-32 49-26 49H-8V36Z', furry),
      ]),
      ...face(colours, whole(body)),
    ]),
    head: sketch([placed(face(colours, whole(cheek)), { y: 12, scale: 1.25 })]),
    lair: sketch([
      stroke('M0-32V-48', ink, 2),
      path('M0-48L16-43L0-38Z', { fill: bright, stroke: ink, strokeWidth: 1.6 }),
      path('M-36-4L-41 38H41L36-4Z', { fill: WHITE, stroke: ink, strokeWidth: 2 }),
      ...bothSides([blot('M-28-4L-32 37H-22L-18-4Z', fur, 'drop')]),
      path('M0 2C-3 18-10 31-19 38H19C10 31 3 18 0 2Z', { fill: ink, saver: 'solid' }),
      placed(bothSides([blot('M-8 0L-2 2.6C-3 6-8 5.4-8 0Z', bright, 'solid')]), { y: 26 }),
      path('M0-34C-10-20-26-11-43-6Q-34 5-26-3Q-17 6-9-3Q0 6 9-3Q17 6 26-3Q34 5 43-6C26-11 10-20 0-34Z', {
        fill: fur,
        stroke: ink,
        strokeWidth: 2,
      }),
    ]),
  };
}
