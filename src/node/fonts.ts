import { readFileSync } from 'node:fs';
import { type Fonts, openFonts } from '../render/fonts.ts';
import { packageFile } from './package.ts';

export const fonts: Fonts = openFonts((face) => readFileSync(packageFile(`src/drawing/fonts/${face}.ttf`)));
