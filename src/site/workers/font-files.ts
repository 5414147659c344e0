// Only the page imports these. A worker's bundle would name the files differently, and the site would store them twice.
import bold from '../../drawing/fonts/bold.ttf?url';
import boldLatin from '../../drawing/fonts/bold-latin.ttf?url';
import display from '../../drawing/fonts/display.ttf?url';
import displayLatin from '../../drawing/fonts/display-latin.ttf?url';
import emoji from '../../drawing/fonts/emoji.ttf?url';
import italic from '../../drawing/fonts/italic.ttf?url';
import italicLatin from '../../drawing/fonts/italic-latin.ttf?url';
import mono from '../../drawing/fonts/mono.ttf?url';
import regular from '../../drawing/fonts/regular.ttf?url';
import regularLatin from '../../drawing/fonts/regular-latin.ttf?url';
import symbols from '../../drawing/fonts/symbols.ttf?url';
import type { FontAddresses } from './fetch-font.ts';

export const FONT_FILES: FontAddresses = {
  regular,
  bold,
  italic,
  display,
  mono,
  symbols,
  emoji,
  'regular-latin': regularLatin,
  'bold-latin': boldLatin,
  'italic-latin': italicLatin,
  'display-latin': displayLatin,
};
