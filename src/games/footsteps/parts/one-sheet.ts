/** The whole game on one sheet: the track over the rules, and below them a coin and each player's score sheet to cut off. */
import { counterStrips } from '../../../components/counters.ts';
import { d, path, placed, rect } from '../../../drawing/draw.ts';
import type { Drawing } from '../../../drawing/shapes.ts';
import { stacked } from '../../../layout/stack.ts';
import { counterEdge, figureOf, typeSizes } from '../../../print/one-sheet.ts';
import { CUT_LINE, type Handout, LARGE_PRINT_ZOOM, PENCILS, type PrintContext } from '../../../print/part.ts';
import type { RulesPage } from '../../../rulebook/page.ts';
import { type PanelStyle, rulesPanel } from '../../../rulebook/typeset/panel.ts';
import { message } from '../../../text/message.ts';
import type { OneSheet } from '../../game.ts';
import { coin } from '../art/coin.ts';
import { CREAM, GREEN, SUN } from '../art/colours.ts';
import { standing } from '../art/footprints.ts';
import type { Options } from '../options.ts';
import { roundsNeeded } from './rounds.ts';
import { planSlip, type SlipPlan, slipsOf } from './score-slip.ts';
import { drawTrack, warnOfTooFewPoints } from './track.ts';
import { windingTrack } from './track-plan.ts';

/** The radii to try for the marks. The first holds the square coin with its corners inside. */
const RADII = [12.5, 10];
/** The track's depth against the sheet's: the least that it can do with, and the least that looks well. */
const TRACK_SHARE = { least: 0.26, ample: 0.33 };
const COIN = { shapes: coin({ x: 0, y: 0 }, 0.52) };

/** By the ids of the page's headings. */
const ICONS: PanelStyle['icons'] = {
  setup: (centre, size) => coin(centre, size / 2),
  playing: (centre, size) => standing(0, { ...centre, heading: -90 }, size),
  winning: (centre, size) => standing(1, { ...centre, heading: -90 }, size),
};

/** Each player's strips for `rounds` in all, each under its own cut. */
function slipsFor(rounds: number, options: Options, plan: SlipPlan, context: PrintContext): Drawing[] {
  const cut = path(d`M0 0H${plan.width}`, { ...CUT_LINE, sharp: true });
  const slips = slipsOf(rounds, options, plan, context.say)('', context.names);
  return slips.map((slip) => ({ ...slip, shapes: [figureOf(slip), cut] }));
}

/** In the largest type that leaves the track ample room, or else in the smallest. */
function posterIn(height: number, { marks }: Options, page: RulesPage, context: PrintContext) {
  const { upright } = context.areas;
  const { width } = upright;
  const { say, warn } = context;
  const panels = typeSizes(context).map((size) =>
    rulesPanel(page, width, { size, accent: GREEN, icons: ICONS, say, warn }),
  );
  const tries = [TRACK_SHARE.ample, TRACK_SHARE.least].flatMap((share) =>
    panels.filter((panel) => height - panel.height >= upright.height * share),
  );
  for (const radius of RADII) {
    for (const panel of tries) {
      const track = windingTrack(marks, { width, height: height - panel.height }, radius, true);
      if (track) return { track, panel };
    }
  }
  return undefined;
}

function draw(options: Options, context: PrintContext, page: RulesPage): Handout | undefined {
  warnOfTooFewPoints(options, context);
  const { areas, largePrint, say } = context;
  const { width, height } = areas.upright;
  const isChosen = options.rounds !== null;
  const needed = options.rounds ?? roundsNeeded(options);
  const plan = planSlip(
    needed,
    isChosen,
    width,
    largePrint ? LARGE_PRINT_ZOOM : Math.min(1.33, Math.max(1, width / 205)),
  );
  if (plan.rounds < 1) return undefined;
  const counters = counterStrips(
    [{ name: say('footsteps-parts.one-sheet.coin'), colour: SUN, emblem: COIN }],
    width,
    context,
  );
  const edge = counterEdge(counters, say('footsteps-parts.one-sheet.note'), context);
  // A long game may make do with one strip each, if that holds two rounds a mark.
  const fewer = !isChosen && plan.rounds < needed && plan.rounds >= 2 * options.marks ? [plan.rounds] : [];
  for (const rounds of [Math.max(needed, plan.rounds), ...fewer]) {
    const cuttings = stacked([edge, ...slipsFor(rounds, options, plan, context)]);
    const poster = posterIn(height - cuttings.height, options, page, context);
    if (!poster) continue;
    if (rounds < needed) context.warn(message('footsteps-parts.one-sheet.rounds-cut', { needed, rounds }));
    const { track, panel } = poster;
    const { drawing, spots } = drawTrack(track, context);
    const ground = { x: 0.2, y: 0, width: width - 0.4, height: panel.height };
    const shapes = [
      figureOf(drawing),
      placed([rect(ground, { fill: CREAM, stroke: GREEN, strokeWidth: 0.4 }), ...panel.shapes], { y: track.height }),
      placed(cuttings.shapes, { y: height - cuttings.height }),
    ];
    return { kind: 'handout', sheets: [{ width, height, shapes, alt: drawing.alt }], spots, fitted: { rounds } };
  }
  return undefined;
}

export const oneSheet: OneSheet<Options> = {
  needs: () => [PENCILS],
  size: 'marks',
  unused: ['perPage', 'pages'],
  draw,
};
