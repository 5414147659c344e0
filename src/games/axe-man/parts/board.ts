/** The board: a path through night woods from the Axe-Man's cabin to a lit gate. */

import { circle, rect, use } from '../../../drawing/draw.ts';
import { centreOf, inset } from '../../../drawing/geometry.ts';
import { seatSymbol } from '../../../drawing/seats.ts';
import type { Shape } from '../../../drawing/shapes.ts';
import { label } from '../../../drawing/text.ts';
import type { Board, PrintContext } from '../../../print/part.ts';
import { type Message, message } from '../../../text/message.ts';
import { counted } from '../../../text/wording.ts';
import { trackBoard } from '../../../track/board.ts';
import type { KeyEntry } from '../../../track/key.ts';
import type { Track } from '../../../track/layout.ts';
import type { Route, Space } from '../../../track/route.ts';
import { woods } from '../../../track/themes/woods.ts';
import { AXE, BARK, BLOOD, DAWN, NIGHT, PAPER, SAND } from '../../../track/themes/woods-art.ts';
import { dieFace } from '../art/die.ts';
import { numeral, stumpOf } from '../art/spaces.ts';
import { AXE_MAN, CABIN, GATE, HOODED_HEAD } from '../art/woods.ts';
import { axeStartSpace, firstSpace, isAxeSpace } from '../engine/rules.ts';
import { type Options, type RuleOptions, ruleOptions } from '../options.ts';

function entriesOf(rules: RuleOptions): KeyEntry[] {
  const { stride, leap, axeEvery, players } = rules;
  const axeSpaces = isAxeSpace(rules, axeEvery);
  const canBePassed = axeSpaces || stride > 1 || axeStartSpace(rules) > 0;
  const move = `move the Axe-Man ${stride > 1 ? `1 to ${stride} spaces` : '1 space'}`;
  const push = `push a rival ${canBePassed ? 'who is ahead of him ' : ''}back 1`;
  const lair = axeStartSpace(rules) > 0 ? `He starts on ${axeStartSpace(rules)}. ` : '';
  const alone = players === 1;
  const leaping: KeyEntry = {
    heading: 'Axe space',
    words: `Land on one and he leaps ${counted(leap, 'space')} forward.`,
    icon: (centre, size) => [use(AXE, { ...centre, scale: size * 1.15, rotate: 25 })],
  };
  return [
    {
      heading: 'Roll 1 to 5',
      words: alone ? 'Run that far.' : 'Run that far. Anyone you land on goes back 1 space.',
      icon: (centre, size) => dieFace(3, centre, size),
    },
    {
      heading: 'Roll a 6',
      words: alone ? `Stay, and ${move}.` : `Stay, and ${move} or ${push}.`,
      icon: (centre, size) => dieFace(6, centre, size),
    },
    ...(axeSpaces ? [leaping] : []),
    {
      heading: 'Caught',
      words: `${lair}Share his space and you ${alone ? 'lose.' : 'leave the board. Play each turn as a 6.'}`,
      icon: (centre, size) => [use(HOODED_HEAD, { ...centre, scale: size * 1.1 })],
    },
    {
      heading: 'Escape',
      words: `${alone ? 'Get' : 'Be first'} there to win. It takes an exact roll: too high, you stay.`,
      icon: (centre, size) => [use(GATE, { ...centre, scale: size * 1.15 })],
    },
  ];
}

function stump(rules: RuleOptions, space: Space): Shape[] {
  const { number, width: size } = space;
  const { x, y } = centreOf(space);
  const top = use(stumpOf(rules, number).motif, { x, y, scale: size, rotate: (number * 137) % 360 });
  const [axed, his] = [isAxeSpace(rules, number), number === axeStartSpace(rules)];
  if (!axed && !his) {
    return [top, label(numeral(number), { x, y }, { size: size * 0.32 + 1, face: 'bold', fill: NIGHT })];
  }
  // Where he starts on an axe space, he stands aside for its mark.
  const aside = axed && his ? size * 0.17 : 0;
  const pictures = [
    ...(his ? [use(AXE_MAN, { x: x - aside, y: y - size * 0.13 + aside / 4, scale: size * 0.62 - aside * 0.7 })] : []),
    ...(axed
      ? [
          use(AXE, {
            x: x + aside * 1.35,
            y: y - size * 0.15 + aside / 2,
            scale: size * 0.55 - aside * 0.8,
            rotate: his ? 12 : 30,
          }),
        ]
      : []),
  ];
  const style = { size: size * (his ? 0.19 : 0.25), face: 'bold', fill: axed ? BLOOD : NIGHT } as const;
  const ring = his ? [circle({ x, y }, size * 0.52, { stroke: NIGHT, strokeWidth: size * 0.04, saver: 'solid' })] : [];
  return [top, ...ring, ...pictures, label(numeral(number), { x, y: y + size * (his ? 0.32 : 0.28) }, style)];
}

function start({ players }: RuleOptions, plot: Space): Shape[] {
  const { x, y } = centreOf(plot);
  const side = Math.min(plot.width, plot.height);
  const perRow = players > 4 && plot.width < plot.height ? Math.ceil(players / 2) : players;
  const symbol = side * 0.125;
  const seats = Array.from({ length: players }, (_, seat) => {
    const row = Math.floor(seat / perRow);
    const place = (seat % perRow) - (Math.min(perRow, players - row * perRow) - 1) / 2;
    return seatSymbol(seat, { x: x + place * symbol * 1.35, y: y + side * 0.17 + row * symbol * 1.4 }, symbol);
  });
  return [
    rect(inset(plot, -0.35), { fill: PAPER, stroke: BARK, strokeWidth: 0.7, radius: plot.radius }),
    rect(inset(plot, 1.5), { stroke: SAND, strokeWidth: 0.7, radius: plot.radius - 1.7, saver: 'drop' }),
    label('START', { x, y: y - side * 0.07 }, { size: side * 0.25, face: 'display', fill: NIGHT }),
    ...seats,
  ];
}

function gate(plot: Space): Shape[] {
  const { x, y } = centreOf(plot);
  const size = plot.width;
  return [
    circle({ x, y }, size / 2 + 0.35, { fill: DAWN, stroke: BARK, strokeWidth: 0.7 }),
    circle({ x, y: y - size * 0.06 }, size * 0.25, { fill: PAPER, saver: 'drop' }),
    use(GATE, { x, y: y - size * 0.09, scale: size * 0.72 }),
    label(
      numeral(plot.number),
      { x, y: y - size * 0.04 },
      { size: size * (plot.number > 99 ? 0.11 : 0.19), face: 'bold', fill: NIGHT },
    ),
    label('ESCAPE', { x, y: y + size * 0.28 }, { size: size * 0.165, face: 'display', fill: NIGHT }),
  ];
}

function altOf(options: Options): string {
  const { length, layout, axeEvery } = options;
  const axeSpaces = isAxeSpace(options, axeEvery) ? ` Each multiple of ${axeEvery} before Escape is an axe space.` : '';
  return (
    `A path that ${layout === 'snake' ? 'snakes' : 'spirals'} through night woods, ${length} steps from Start to a lit ` +
    `gate marked Escape. The Axe-Man begins on space ${axeStartSpace(options)}.${axeSpaces}`
  );
}

/** A warning for each option that was changed to no purpose. */
function idleOptions(options: Options): Message[] {
  const { axeStart, headStart, axeEvery, leap, length } = options;
  const idle: [holds: boolean, warning: Message][] = [
    [
      axeStart === 'middle' && headStart !== ruleOptions.headStart.default,
      message('no-effect', { key: 'headStart', other: 'axeStart', text: 'middle' }),
    ],
    [axeEvery >= length, message('marks-no-space', { key: 'axeEvery', every: axeEvery, length })],
    [
      axeEvery === 0 && leap !== ruleOptions.leap.default,
      message('no-effect', { key: 'leap', other: 'axeEvery', text: '0' }),
    ],
  ];
  return idle.flatMap(([holds, warning]) => (holds ? warning : []));
}

export function trackOf(options: Options): Track {
  const { length, players, layout, space } = options;
  return { length, behind: Math.abs(firstSpace(options)), players, layout, space, key: entriesOf(options) };
}

export function drawBoard(options: Options, context: PrintContext): Board {
  for (const warning of idleOptions(options)) context.warn(warning);
  const draw = ({ landmark, spaces }: Route): Shape[] => [
    use(CABIN, { ...centreOf(landmark), y: landmark.y + landmark.height * 0.42, scale: landmark.width * 1.1 }),
    ...spaces.flatMap((space) => {
      if (space.number === 0) return start(options, space);
      return space.number === options.length ? gate(space) : stump(options, space);
    }),
  ];
  return trackBoard(trackOf(options), { theme: woods, draw, alt: altOf(options) }, context);
}
