import fc from 'fast-check';
import { kitOptions, ruleOptions } from '../../src/games/axe-man/options.ts';
import { defaultsOf } from '../../src/options/read.ts';
import { printOptions } from '../../src/print/options.ts';
import { contextFor } from './drawings.ts';

export const optionsWith = (changes = {}) => ({ ...defaultsOf({ ...ruleOptions, ...kitOptions }), ...changes });

export const paper = (name) => printOptions.paper.parse(name).value;

const between = (min, max) => fc.integer({ min, max });

export const anyOptions = fc
  .record({
    length: fc.oneof({ weight: 8, arbitrary: between(6, 120) }, { weight: 1, arbitrary: between(121, 1000) }),
    players: between(1, 8),
    axeStart: fc.constantFrom('behind', 'middle'),
    headStart: between(1, 12),
    stride: between(1, 6),
    axeEvery: fc.oneof(fc.constant(0), between(2, 50)),
    leap: between(1, 12),
    theme: fc.constantFrom('woods', 'meadow'),
    layout: fc.constantFrom('snake', 'spiral'),
    space: fc.option(
      between(40, 120).map((halves) => halves / 2),
      { freq: 2 },
    ),
  })
  .map(optionsWith);

export const anyContext = fc
  .record({
    paper: fc.constantFrom('a5', 'a4', 'a3', 'letter', 'legal', 'tabloid', '300x400mm', '200x900mm').map(paper),
    title: fc.constantFrom('The Axe-Man Cometh', 'Run!', 'W'.repeat(60), 'Ψυχή и Ёжик '.repeat(5).trim()),
    largePrint: fc.boolean(),
  })
  .map(contextFor);

export const anyNames = fc.array(
  fc.constantFrom('', 'Jo', 'Anaïs', 'Ёжик', 'W'.repeat(24), 'Maximiliana Wolkenstein'),
  { maxLength: 8 },
);

/** What the meadow must never say. A brace is a term that was left untold. */
export const WOODS_WORDS = /\baxe|murder|victim|escape|woods|cabin|\bgate|[{}]/i;

export const withoutCredit = (words) => words.replace(/our\s+retelling\s+of\s+The\s+Axe-\s*Man\s+Cometh/, '');
