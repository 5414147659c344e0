import { describe, expect, test } from 'vitest';
import { optionsWith } from '../../../tests/support/axe-man.ts';
import { diagramsIn } from '../../../tests/support/diagrams.ts';
import { contextFor, textsOf } from '../../../tests/support/drawings.ts';
import { orderFor, pdfOfDrawing } from '../../../tests/support/kits.ts';
import { darknessAt, pagePixels } from '../../../tests/support/pdf.ts';
import { english } from '../../../tests/support/words.ts';
import { centreOf } from '../../drawing/geometry.ts';
import { childrenOf } from '../../drawing/shapes.ts';
import { drawParts } from '../../kit/kit.ts';
import { toldUnder } from '../../options/retelling.ts';
import { inked } from '../../print/ink.ts';
import { pointAt } from '../../track/centre-line.ts';
import { layOutTrack } from '../../track/layout.ts';
import { PATH_WIDTH } from '../../track/measures.ts';
import { ART } from './art/index.ts';
import { axeMan } from './index.ts';
import { drawBoard, trackOf } from './parts/board.ts';

const motifsIn = (shapes) => shapes.flatMap((shape) => [shape.motif ?? [], motifsIn(childrenOf(shape) ?? [])].flat());

test('nothing that is drawn for the meadow names or shows the Axe-Man', async () => {
  const order = await orderFor('axe-man', ['board', 'pieces'], { preset: 'family', theme: 'meadow' });
  const { options } = order;
  const { view, engine } = axeMan;
  const diagrams = diagramsIn(english, 'axe-man');
  const state = engine(options).start();
  const [board, pieces] = drawParts(order).parts.map(({ artwork }) => artwork);
  const onScreen = [
    ...view.pieces(state, options).flatMap(({ art }) => art),
    ...view.die(6, options),
    ...view.cover(options, board.spots, toldUnder(english, axeMan, options)),
  ];
  const drawings = [
    board.drawing,
    ...pieces.pieces,
    ...Object.values(diagrams.named).map(({ draw }) => draw(options, [])),
    diagrams.position(options, state),
    { shapes: onScreen, alt: toldUnder(english, axeMan, options)(view.advice(options, state)[0]) },
  ];
  const words = drawings.flatMap((drawing) => [drawing.alt, ...textsOf(drawing).map(({ text }) => text)]).join(' ');
  const motifs = new Set(drawings.flatMap(({ shapes }) => motifsIn(shapes)));
  expect(words).toMatch(/Here Comes the Fox.*Paw-print space/);
  expect(words).not.toMatch(/axe|murder|escape|woods|cabin/i);
  expect(Object.values(ART.woods).filter((art) => motifs.has(art))).toEqual([]);
  expect(motifs).toContain(ART.meadow.chaser);
});

describe.each(['woods', 'meadow'])('a photocopy of the %s', (theme) => {
  const PER_MM = 5;
  const options = optionsWith({ headStart: 4, axeEvery: 7, theme });
  const { spaces, line, measures } = layOutTrack(trackOf(options, english), contextFor());

  test.each(['grey', 'saver'])(
    'in %s shows the axe spaces by their teeth, and the path apart from the scenery',
    async (ink) => {
      const [page] = await pagePixels(await pdfOfDrawing(inked(drawBoard(options, contextFor()), ink).drawing), PER_MM);
      // Mid-greys are lost: what is not dark is white.
      const isBlack = ({ x, y }, angle, away) =>
        darknessAt(
          page,
          Math.floor((x + away * Math.cos(angle)) * PER_MM),
          Math.floor((y + away * Math.sin(angle)) * PER_MM),
        ) > 0.45;

      const teeth = (space) => {
        const ring = Array.from({ length: 180 }, (_, step) =>
          isBlack(centreOf(space), (step * Math.PI) / 90, space.width * 0.445),
        );
        return ring.filter((black, step) => black && !ring.at(step - 1)).length;
      };
      const ahead = spaces.filter(({ number }) => number > 0 && number < options.length);
      expect(ahead.filter((space) => teeth(space) > 11).map(({ number }) => number)).toEqual([7, 14, 21, 28]);

      // Across the path, midway between spaces: a black edge, and then white.
      const half = (measures.space * PATH_WIDTH) / 2;
      const sides = ahead.slice(1).flatMap(({ at }, index) => {
        const point = pointAt(line, (at + ahead[index].at) / 2);
        return [-90, 90].map((turn) => {
          const black = (out) => isBlack(point, ((point.heading + turn) * Math.PI) / 180, half + out);
          return [0, 0.15, 0.3, 0.45].some(black) && ![0.95, 1.15].some(black);
        });
      });
      expect(sides.filter(Boolean).length / sides.length).toBeGreaterThan(0.9);
    },
  );
});
