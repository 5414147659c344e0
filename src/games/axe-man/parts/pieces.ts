/** Fold-over standees: two faces that meet at the top like a tent, on two feet that are glued one over the other. */
import { circle, line, placed, rect, use } from '../../../drawing/draw.ts';
import { inset } from '../../../drawing/geometry.ts';
import { lettering } from '../../../drawing/lettering.ts';
import { GREY, tint } from '../../../drawing/palette.ts';
import { seatLook, seatSymbol } from '../../../drawing/seats.ts';
import type { Colour, Drawing, Shape, TextStyle } from '../../../drawing/shapes.ts';
import { fitted, label } from '../../../drawing/text.ts';
import { pt } from '../../../drawing/units.ts';
import { CUT_LINE, FOLD_LINE } from '../../../print/part.ts';
import type { Measures } from '../../../track/measures.ts';
import { BLOOD, GLOW, HAZE, NIGHT } from '../../../track/themes/woods-art.ts';
import { AXE_MAN, runner } from '../art/woods.ts';

export interface Build {
  /** The footprint. */
  width: number;
  depth: number;
  /** Each face's height. */
  height: number;
}

/** The footprint's corners stay within a round space, and its width within a token's square on Start. */
export function buildFor({ space, token }: Measures): Build {
  const width = Math.min(space * 0.82, token - 1);
  return { width, depth: width * 0.69, height: width * 1.95 };
}

function standee(build: Build, front: Shape[], back: Shape[], alt: string): Drawing {
  const { width, depth, height } = build;
  const length = 2 * (depth + height);
  const edge = CUT_LINE.strokeWidth / 2;
  const shapes = [
    placed(back, { x: width, y: depth + height, rotate: 180 }),
    placed(front, { y: depth + height }),
    label('glue', { x: width / 2, y: depth / 2 }, { size: pt(9), face: 'italic', fill: GREY }),
    ...[depth, depth + height, length - depth].map((y) =>
      line(
        [
          { x: 0, y },
          { x: width, y },
        ],
        FOLD_LINE,
      ),
    ),
    rect({ x: 0, y: 0, width, height: length }, CUT_LINE),
  ];
  return { width: width + 2 * edge, height: length + 2 * edge, shapes: [placed(shapes, { x: edge, y: edge })], alt };
}

/** Colour stops short of the folds, so that their lines show. */
function ground({ width, height }: Build, fill: Colour, stroke: Colour): Shape {
  const box = inset({ x: 0, y: 0, width, height }, 0.9);
  return rect(box, { fill, stroke, strokeWidth: 0.7, radius: 1.6, saver: 'drop' });
}

function nameStyle(name: string, { width }: Build): TextStyle | undefined {
  const style = fitted(name, width - 3, { size: width * 0.2, face: 'bold', fill: NIGHT });
  return style.size >= pt(9) ? style : undefined;
}

export function runnerStandee(seat: number, name: string, build: Build): Drawing {
  const { width, height } = build;
  const { colour, name: look } = seatLook(seat);
  const x = width / 2;
  const panel = ground(build, tint(colour, 0.2), colour);
  const style = nameStyle(name, build);
  const front = [
    panel,
    seatSymbol(seat, { x, y: height * 0.2 }, width * 0.5),
    use(runner(colour), { x, y: height * (style ? 0.58 : 0.65), scale: width * 0.8 }),
    ...(style ? [label(name, { x, y: height * 0.875 }, style)] : []),
  ];
  // A name too long to go across the front runs up the back.
  const room = { x: 1.6, y: 1.5, width: height * 0.8 - 1.6, height: width - 3 };
  const back = style
    ? front
    : [
        panel,
        seatSymbol(seat, { x, y: height * 0.125 }, width * 0.26),
        placed(lettering(name, room, { size: width * 0.3, face: 'bold', fill: NIGHT }), { y: height, rotate: -90 }),
      ];
  return standee(build, front, back, `A fold-over standee for ${name}, marked with the ${look}.`);
}

export function axeManStandee(runners: Build): Drawing {
  const build = { ...runners, height: runners.height * 1.12 };
  const { width, height } = build;
  const x = width / 2;
  const face = [
    ground(build, HAZE, BLOOD),
    circle({ x, y: height * 0.29 }, width * 0.36, { fill: GLOW }),
    use(AXE_MAN, { x: x - width * 0.07, y: height * 0.5, scale: width * 0.86 }),
    label('Axe-Man', { x, y: height * 0.86 }, { size: Math.max(pt(9), width * 0.19), face: 'display', fill: NIGHT }),
  ];
  return standee(build, face, face, 'A fold-over standee for the Axe-Man.');
}
