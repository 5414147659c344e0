import { choice, integer, length, type ValuesOf } from '../../options/declare.ts';

export const ruleOptions = {
  players: integer({ label: 'Players', help: 'Each has a corner.', min: 2, max: 4, default: 2, common: true }),
  seating: choice({
    label: 'Seating',
    help: 'Where two players sit. No effect with more.',
    choices: { opposite: 'Opposite corners', adjacent: 'Side by side' },
    default: 'opposite',
  }),
};

export const kitOptions = {
  style: choice({
    label: 'Overlay',
    help: 'A whole board, markings for tracing paper over your own board, or cut-outs for its corners.',
    choices: { board: 'Whole board', film: 'See-through film', corners: 'Corner cut-outs' },
    default: 'board',
    common: true,
  }),
  square: length({
    label: 'Square size',
    help: 'The side of one square. Measure your own chessboard to match it.',
    min: 15,
    max: 80,
    default: 30,
    common: true,
    suggestions: [
      { value: '57.15mm', label: 'Tournament (2¼ in)' },
      { value: '44.45mm', label: 'Cloth board (1¾ in)' },
      { value: '30mm', label: 'Two sheets (30 mm)' },
      { value: '25.4mm', label: 'Travel (1 in)' },
    ],
  }),
};

export type Rules = ValuesOf<typeof ruleOptions>;
export type Options = Rules & ValuesOf<typeof kitOptions>;
