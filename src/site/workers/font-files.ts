// Only the page imports these. A worker's bundle would name the files differently, and the site would store them twice.
import bold from '../../drawing/fonts/bold.ttf?url';
import display from '../../drawing/fonts/display.ttf?url';
import emoji from '../../drawing/fonts/emoji.ttf?url';
import italic from '../../drawing/fonts/italic.ttf?url';
import mono from '../../drawing/fonts/mono.ttf?url';
import regular from '../../drawing/fonts/regular.ttf?url';
import symbols from '../../drawing/fonts/symbols.ttf?url';
import type { FontFiles } from './fonts.ts';

export const FONT_FILES: FontFiles = { regular, bold, italic, display, mono, symbols, emoji };
