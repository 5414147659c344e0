import { requireOptions } from '../options/read.ts';
import { counted } from '../options/refusal.ts';
import { complete } from '../play/job.ts';
import { playtest } from '../play/playtest.ts';
import type { Report } from '../play/report.ts';
import { aboutMinutes, percent } from '../play/wording.ts';
import type { Subject } from './checks/subject.ts';
import type { Block, Page, Variants } from './page.ts';

const GAMES = 10_000;

function method(game: Subject, reports: Report[]): string {
  const margin = Math.max(...reports.flatMap(({ measures }) => measures.map((measure) => measure.margin)));
  const pace = `${counted(game.play.pace, 'second')} a ${game.play.notation.unit}`;
  const within = counted(Math.ceil(margin * 100), 'percentage point');
  return `From ${counted(GAMES, 'simulated game')} each, between keen players, at ${pace}. Shares are good to about ${within}.`;
}

function simulated(block: Variants, game: Subject): Variants {
  const reports = block.variants.map(({ options }) =>
    complete(playtest(game.play, requireOptions(game.ruleOptions, options).values, { games: GAMES })),
  );
  const variants = block.variants.map((variant, index) => {
    const { minutes = 0, measures = [] } = reports[index] ?? {};
    return { ...variant, figures: [aboutMinutes(minutes), ...measures.map(({ share }) => percent(share))] };
  });
  const labels = ['A game lasts', ...(game.play.study?.measures ?? []).map(({ label }) => label)];
  return { ...block, variants, figures: { labels, method: method(game, reports) } };
}

/** Gives each variant its figures from a seeded playtest, where the game has measures of its own to compare. */
export function withFigures(page: Page, game: Subject | undefined): Page {
  if (!game?.play.study) return page;
  const fill = (blocks: Block[]): Block[] =>
    blocks.map((block) => (block.type === 'variants' && block.variants.length > 0 ? simulated(block, game) : block));
  return { ...page, sections: page.sections.map((section) => ({ ...section, blocks: fill(section.blocks) })) };
}
