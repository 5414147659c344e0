/** The whole game on one sheet: the track over the rules, and below them two score sheets and a coin to cut off. */

import { counterStrips } from '../../../components/counters.ts';
import { d, path, placed, rect, tagged } from '../../../drawing/draw.ts';
import type { Drawing, Shape, Size } from '../../../drawing/shapes.ts';
import { label } from '../../../drawing/text.ts';
import { pt } from '../../../drawing/units.ts';
import { CUT_GAP, figureOf, scissorsAt, typeSizes } from '../../../print/one-sheet.ts';
import { CUT_LINE, type Handout, type PrintContext } from '../../../print/part.ts';
import type { RulesPage } from '../../../rulebook/page.ts';
import { type PanelStyle, rulesPanel } from '../../../rulebook/typeset/panel.ts';
import { english } from '../../../text/english.ts';
import { message } from '../../../text/message.ts';
import type { OneSheet } from '../../game.ts';
import { coin } from '../art/coin.ts';
import { CREAM, GREEN, SUN } from '../art/colours.ts';
import { standing } from '../art/footprints.ts';
import { SEATS } from '../engine/rules.ts';
import { kitOptions, type Options } from '../options.ts';
import { drawSlip, planSlip, type SlipPlan } from './score-slip.ts';
import { drawTrack, warnOfTooFewPoints } from './track.ts';
import { windingTrack } from './track-plan.ts';

const NOTE = ['Cut across, then down each side of this strip.', 'You can use a real coin or a button.'];
/** The radii to try for the marks. The first holds the square coin with its corners inside. */
const RADII = [12.5, 10];
/** The track's depth against the sheet's: what it would like, and what it can spare to the score sheets. */
const TRACK_SHARES = [0.33, 0.315, 0.3, 0.285, 0.27, 0.36, 0.39];

const COIN = counterStrips([{ name: 'Coin', colour: SUN, emblem: { shapes: coin({ x: 0, y: 0 }, 0.52) } }], 0, {
  say: english,
  warn() {},
})[0] as Drawing;
const BETWEEN = COIN.width - CUT_LINE.strokeWidth;

/** By the ids of the page's headings. */
const ICONS: PanelStyle['icons'] = {
  setup: (centre, size) => coin(centre, size / 2),
  playing: (centre, size) => standing(0, { ...centre, heading: -90 }, size),
  winning: (centre, size) => standing(1, { ...centre, heading: -90 }, size),
};

/** All that is cut off: each player's score sheet below their own end, and the coin between them. */
function cuttings(options: Options, plan: SlipPlan, { width, height }: Size, context: PrintContext): Shape[] {
  const left = (width - BETWEEN) / 2;
  const size = pt(9) * plan.zoom;
  const lines = NOTE.map((line, row) => label(line, { x: 0, y: (row - 0.5) * size * 1.25 }, { size }));
  const note = placed(lines, { x: width / 2, y: (height - COIN.height + 8) / 2, rotate: -90 });
  return [
    ...SEATS.map((seat) =>
      placed([figureOf(drawSlip(seat, options, context.names, plan))], { x: seat * (left + BETWEEN) }),
    ),
    scissorsAt({ x: width / 2, y: 6 }, 6),
    tagged({ role: 'P' }, [note]),
    placed([figureOf(COIN)], { x: (width - COIN.width) / 2, y: height - COIN.height }),
    path(d`M0 0H${width}M${left} 0V${height}M${left + BETWEEN} 0V${height}`, { ...CUT_LINE, sharp: true }),
  ];
}

function draw(options: Options, context: PrintContext, page: RulesPage): Handout | undefined {
  warnOfTooFewPoints(options, context);
  const { width, height } = context.areas.upright;
  const tracks = RADII.flatMap((radius) =>
    TRACK_SHARES.flatMap((share) => windingTrack(options.marks, { width, height: height * share }, radius, true) ?? []),
  );
  const layouts = typeSizes(context).flatMap((size) => {
    const panel = rulesPanel(page, width, { size, accent: GREEN, icons: ICONS, warn: context.warn });
    return tracks.flatMap((track) => {
      const cut = track.height + panel.height + CUT_GAP;
      const slip = planSlip(options, { width: (width - BETWEEN) / 2, height: height - cut }, context.largePrint);
      return slip ? { track, panel, cut, slip } : [];
    });
  });
  // The most games, or the most of one game's rounds; then the largest type, and the handsomest track.
  const room = ({ games, rounds }: SlipPlan): number => (games > 1 ? games : Math.min(1, rounds / options.rounds));
  const [best] = layouts.sort((a, b) => room(b.slip) - room(a.slip));
  if (!best) return undefined;

  const { track, panel, cut, slip } = best;
  const { rounds } = options;
  if (rounds !== kitOptions.rounds.default && slip.rounds < rounds) {
    context.warn(message('rounds-cut', { asked: rounds, rounds: slip.rounds }));
  }
  const { drawing, spots } = drawTrack(track, context);
  const ground = { x: 0.2, y: 0, width: width - 0.4, height: panel.height };
  const shapes = [
    figureOf(drawing),
    placed([rect(ground, { fill: CREAM, stroke: GREEN, strokeWidth: 0.4 }), ...panel.shapes], { y: track.height }),
    placed(cuttings(options, slip, { width, height: height - cut }, context), { y: cut }),
  ];
  return { kind: 'handout', sheets: [{ width, height, shapes, alt: drawing.alt }], spots };
}

export const oneSheet: OneSheet<Options> = {
  needs: () => ['a pencil each'],
  size: 'marks',
  unused: ['perPage', 'pages'],
  draw,
};
