import { requireOptions } from '../options/read.ts';
import { counted, listed } from '../options/refusal.ts';
import { complete } from '../play/job.ts';
import { playtest } from '../play/playtest.ts';
import type { Report } from '../play/report.ts';
import { aboutMinutes, percent } from '../play/wording.ts';
import type { Subject } from './checks/subject.ts';
import type { Block, Page, Section, Variant } from './page.ts';

const GAMES = 10_000;

function method({ play }: Subject, reports: Report[]): string {
  const seats = listed([...new Set(reports.map(({ seatWins }) => String(seatWins.length)))]);
  const margin = Math.max(...reports.flatMap(({ measures }) => measures.map((measure) => measure.margin)));
  const games = `${counted(GAMES, 'simulated game')} of ${seats} keen players`;
  const pace = `${counted(play.pace, 'second')} a ${play.notation.unit}`;
  const within = counted(Math.ceil(margin * 100), 'percentage point');
  return `Each variant's figures come from ${games}, at ${pace}. Shares of games are good to about ${within}.`;
}

function simulated(section: Section, game: Subject): Section {
  const reports: Report[] = [];
  function played(variant: Variant): Variant {
    const options = requireOptions(game.ruleOptions, variant.options).values;
    const report = complete(playtest(game.play, options, { games: GAMES }));
    reports.push(report);
    return {
      ...variant,
      figures: [aboutMinutes(report.minutes), ...report.measures.map(({ share }) => percent(share))],
    };
  }
  const labels = ['A game lasts', ...(game.play.study?.measures ?? []).map(({ label }) => label)];
  const blocks = section.blocks.map(
    (block): Block => (block.type === 'variants' ? { ...block, labels, variants: block.variants.map(played) } : block),
  );
  if (reports.length === 0) return section;
  const { at } = section;
  const note: Block = { type: 'paragraph', runs: [{ text: method(game, reports), at, italic: true }], at };
  return { ...section, blocks: [...blocks, note] };
}

/**
 * Gives each variant its figures from a seeded playtest, where the game has measures of its own to compare, and ends
 * their section with the method. The page must have passed its check.
 */
export function withFigures(page: Page, game: Subject | undefined): Page {
  return game?.play.study ? { ...page, sections: page.sections.map((section) => simulated(section, game)) } : page;
}
