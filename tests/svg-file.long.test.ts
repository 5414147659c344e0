import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { games } from '../src/games/index.ts';
import { partsOf } from '../src/kit/order.ts';
import { svgOf } from '../src/node/svg.ts';
import { kitpress, scratchFolder } from './support/cli.ts';

/** sharp reads an SVG with libxml2, which refuses any that is not well-formed. */
const formatOf = async (file) => (await sharp(Buffer.from(file)).metadata()).format;

test.each(games)('the SVG of every part of $id is well-formed XML', async (game) => {
  for (const { id } of partsOf(game)) {
    const file = join(scratchFolder(), `${id}.svg`);
    kitpress(['print', game.id, id, '--title', 'Zoë <&> Ω', '-o', file]);
    expect(await formatOf(readFileSync(file)), id).toBe('svg');
  }
});

test('characters that XML forbids do not spoil a file', async () => {
  const drawing = { width: 10, height: 10, alt: 'A bell\u0007', shapes: [] };
  expect(await formatOf(svgOf(drawing, 'By \uffff'))).toBe('svg');
});
