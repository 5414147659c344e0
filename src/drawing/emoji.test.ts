import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { emojiFolder } from '../node/picture-tools.ts';
import { svgElementOf } from '../node/svg.ts';
import { placed } from './draw.ts';
import { emojiFile, emojiMotif } from './emoji.ts';

const svgOf = (file) => readFileSync(join(emojiFolder(), file), 'utf8');
const pixelsOf = (svg) => sharp(Buffer.from(svg)).flatten({ background: 'white' }).raw().toBuffer();

test.each(['🦊', '❤️', '1️⃣', '🇵🇱', '👍🏽', '🧙‍♀️', '👨‍👩‍👧', '🏴‍☠️', '🎲', '⚽'])(
  '%s looks as its file does',
  async (character) => {
    const svg = svgOf(emojiFile(character));
    const drawing = { width: 36, height: 36, alt: '', shapes: [placed(emojiMotif(svg).shapes, { scale: 36 })] };
    const [ours, theirs] = [await pixelsOf(svgElementOf(drawing)), await pixelsOf(svg)];
    expect(ours.filter((value, index) => Math.abs(value - theirs[index]) > 40).length / theirs.length).toBeLessThan(
      0.01,
    );
  },
);

test('all but three files give shapes', () => {
  const files = readdirSync(emojiFolder()).filter((file) => file.endsWith('.svg'));
  const blank = files.filter((file) => !emojiMotif(svgOf(file))?.shapes[0].shapes.length);
  expect(blank).toEqual(['🛜', '🪇', '🫨'].map(emojiFile));
});

test('a page that a host sends in place of the file is no emoji', () => {
  expect(emojiMotif('<!doctype html><svg><path d="M0 0h9v9z"/></svg>')).toBeUndefined();
});
