import type { Box, Size } from '../drawing/shapes.ts';
import { about, complain, mistyped, type Option } from '../options/declare.ts';
import { parseLength } from '../options/length.ts';
import { message, suggestion, verbatim } from '../text/message.ts';

const PAPERS = {
  a4: { label: 'A4', width: 210, height: 297 },
  letter: { label: 'Letter', width: 215.9, height: 279.4 },
  a5: { label: 'A5', width: 148, height: 210 },
  a3: { label: 'A3', width: 297, height: 420 },
  legal: { label: 'Legal', width: 215.9, height: 355.6 },
  tabloid: { label: 'Tabloid', width: 279.4, height: 431.8 },
} as const;

const NAMED = new Map<string, Size & { label: string }>(Object.entries(PAPERS));
const SIDES = { min: 100, max: 1500 };
const ALLOWED = message('print-options.paper.allowed', { named: [...NAMED.keys()].join(', '), ...SIDES });

/** The margins that nearly every home printer can keep to. */
const MARGIN = 6.35;
const BOTTOM_MARGIN = 12.7;

/** Where Letter is the usual paper, after the Unicode CLDR. */
export const LETTER_REGIONS = 'BZ CA CL CO CR GT MX NI PA PH PR SV US VE'.split(' ');

/** `300x400mm`, `8.5 × 11 in` or `30cm by 40cm`. A unit given once serves both sides. */
export function parseSides(text: string): Size | undefined {
  const sides = text.split(/x|×|\*|by/).map((side) => side.trim());
  const unit = sides.map((side) => /[a-z"”″']+\.?$/.exec(side)?.[0]).find(Boolean) ?? '';
  const [first, second] = sides.map((side) => parseLength(/[a-z"”″']\.?$/.test(side) ? side : side + unit));
  return sides.length !== 2 || first === undefined || second === undefined
    ? undefined
    : { width: first, height: second };
}

/** A paper's size, stood upright. */
function parseSize(text: string): Size | undefined {
  const sides = parseSides(text);
  if (!sides) return undefined;
  const [width, height] = [Math.min(sides.width, sides.height), Math.max(sides.width, sides.height)];
  return width >= SIDES.min && height <= SIDES.max ? { width, height } : undefined;
}

/** Its value is a paper's name, or a custom size in mm such as `300x400mm`. */
export const paperOption: Option<string> = {
  ...about('print-options.paper'),
  common: true,
  default: 'a4',
  automatic: message('print-options.paper.automatic'),
  allowed: ALLOWED,
  control: { kind: 'text', suggestions: [...NAMED].map(([value, { label }]) => ({ value, label: verbatim(label) })) },
  format: String,
  parse(typed) {
    const text = typed.slice(0, 100).trim().toLowerCase();
    const name = text.replace(/^(us|din|iso)|[\s_-]/g, '').replace('ledger', 'tabloid');
    if (NAMED.has(name)) return { value: name };
    const size = typed.length <= 100 && parseSize(text);
    if (size) return { value: `${size.width}x${size.height}mm` };
    if (/^[\d\s.,/]+[x×*][\d\s.,/]+$/.test(text)) return complain('options.size-has-no-unit', mistyped(ALLOWED, typed));
    const slip = /^a\d$/.test(name) ? '' : suggestion(name, [...NAMED.keys()]);
    return complain('options.not-allowed', { ...mistyped(ALLOWED, typed), suggestion: slip });
  },
};

export function paperSize(paper: string): Size {
  const size = NAMED.get(paper) ?? parseSize(paper);
  if (!size) throw new RangeError(`${paper} is not a paper.`);
  return { width: size.width, height: size.height };
}

/** The usual papers that hold this one, and are larger: those of its own series first, each from the smallest up. */
export function papersBeyond(paper: string): string[] {
  const { width, height } = paperSize(paper);
  const [metric, american] = [
    ['a4', 'a3'],
    ['letter', 'legal', 'tabloid'],
  ];
  return (american.includes(paper) ? [...american, ...metric] : [...metric, ...american]).filter(
    (each) => each !== paper && paperSize(each).width >= width && paperSize(each).height >= height,
  );
}

export function paperLabel(paper: string): string {
  return NAMED.get(paper)?.label ?? paper.replace('x', ' × ').replace('mm', ' mm');
}

/** For a locale such as `en-US`, `es_MX.UTF-8` or `zh-Hans-CN`. With no region, A4. */
export function paperForLocale(locale: string): string {
  const region = /[-_]([a-z]{2})(?![a-z])/i.exec(locale)?.[1]?.toUpperCase() ?? '';
  return LETTER_REGIONS.includes(region) ? 'letter' : 'a4';
}

/** Where ink may fall on an upright sheet. A margin that the user gives is the same on all four sides. */
export function printableBox({ width, height }: Size, margin: number | null): Box {
  const side = margin ?? MARGIN;
  return { x: side, y: side, width: width - 2 * side, height: height - side - (margin ?? BOTTOM_MARGIN) };
}
