/** Comparing rasters, each `{ width, height, data }` in RGBA. */
import sharp from 'sharp';
import { darknessAt } from './pdf.ts';

/** An SVG file as librsvg draws it, on white, or a PNG. */
export async function pixelsOf(file, size) {
  const image = sharp(Buffer.from(file), { density: 300, limitInputPixels: false });
  const sized = size ? image.resize({ width: size.width, height: size.height, fit: 'fill' }) : image;
  const { data, info } = await sized
    .flatten({ background: '#fff' })
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data };
}

/** The share of `block`-pixel squares whose mean darkness differs visibly. Blocks forgive anti-aliasing, not misplacement. */
export function shareUnlike(a, b, block) {
  const [columns, rows] = ['width', 'height'].map((side) => Math.floor(Math.min(a[side], b[side]) / block));
  let unlike = 0;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      let difference = 0;
      for (let y = row * block; y < (row + 1) * block; y++) {
        for (let x = column * block; x < (column + 1) * block; x++)
          difference += darknessAt(a, x, y) - darknessAt(b, x, y);
      }
      if (Math.abs(difference) / block ** 2 > 0.12) unlike++;
    }
  }
  return unlike / (columns * rows);
}
