import { automatic, choice, integer, length, toggle, type ValuesOf } from '../options/declare.ts';
import { paperOption } from './paper.ts';
import { namesOption, titleOption } from './wording.ts';

/** The options that every kit has. */
export const printOptions = {
  paper: paperOption,
  margin: automatic(
    '6.35 mm, and 12.7 mm at the bottom',
    length({ label: 'Margin', help: 'The blank edge on all four sides.', min: 0, max: 100, default: 0 }),
  ),
  ink: choice({
    label: 'Ink',
    help: 'Colour, shades of grey, or line art that saves ink.',
    choices: { colour: 'Colour', grey: 'Grey', saver: 'Ink saver' },
    aliases: { color: 'colour', gray: 'grey', greyscale: 'grey', grayscale: 'grey' },
    default: 'colour',
    common: true,
  }),
  largePrint: toggle({ label: 'Large print', help: 'Rules and score sheets at 16 pt or more.' }),
  shop: toggle({ label: 'For a print shop', help: 'Each board in one piece, with bleed and crop marks, in CMYK.' }),
  copies: integer({ label: 'Copies', help: 'Whole kits, one after another.', min: 1, max: 100, default: 1 }),
  title: titleOption,
  names: namesOption,
};

export type PrintOptions = ValuesOf<typeof printOptions>;
