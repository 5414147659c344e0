import type { Values } from '../../options/declare.ts';
import { asFlags, defaultsOf } from '../../options/read.ts';
import { retellingFor } from '../../options/retelling.ts';
import type { Say } from '../../text/say.ts';
import { OUR_LANGUAGE } from '../../text/tags.ts';
import { applies, type Described, type Facts, type Medium, spokenOf } from '../facts.ts';
import { TOP } from '../fault.ts';
import { ends, mentionsIn, type Span, sameAmount, writeAmount } from '../numbers.ts';
import {
  type Block,
  type Example,
  haveSameStyle,
  type Passage,
  plainText,
  type RulesPage,
  statesRules,
  type TextRun,
} from '../page.ts';
import { withNumbers } from './amounts.ts';
import { tellerOf, toldPage } from './terms.ts';

interface Tailoring {
  facts: Pick<Facts<Values>, 'numbers' | 'conditions'>;
  medium: Medium;
  language: string;
  /** Whether there is a game to draw diagrams and replay examples. */
  live: boolean;
  kit: Values;
  /** The options that the present passage is written for, and those that it should describe. */
  written: Values;
  wanted: Values;
}

type Edit = [span: Span, text: string];

function editsFor(text: string, { facts, written, wanted }: Tailoring): Edit[] {
  return mentionsIn(text, facts.numbers).flatMap(({ amount, span, noun, rules }): Edit[] => {
    const value = rules.find((rule) => sameAmount(rule.value(written), amount))?.value(wanted);
    if (value === undefined || sameAmount(value, amount)) return [];
    const number: Edit = [span, writeAmount(value)];
    // "A 9-mark track" keeps its singular.
    if (!noun || text[span[1]] === '-') return [number];
    return [number, [[noun.span[0] + noun.singular.length, noun.span[1]], ends(value)[1] === 1 ? '' : 's']];
  });
}

/** Fits the numbers of one passage. `before` is text that may hold a cue, such as a table row's earlier cells. */
function fitRuns(runs: TextRun[], tailoring: Tailoring, before = ''): TextRun[] {
  if (runs.length === 0 || !tailoring.live) return runs;
  const whole = before + plainText(runs);
  const letters = whole.split('');
  for (const [[start, end], text] of editsFor(whole, tailoring)) {
    letters.fill('', start, end);
    if (end > start) letters[start] = text;
    else letters[start - 1] += text;
  }
  const fitted: TextRun[] = [];
  let offset = before.length;
  for (const run of runs) {
    const text = letters.slice(offset, offset + run.text.length).join('');
    offset += run.text.length;
    const last = fitted.at(-1);
    if (last && haveSameStyle(last, run)) last.text += text;
    else fitted.push({ ...run, text });
  }
  const { facts, wanted, language } = tailoring;
  return fitted.map((run) => ({ ...run, text: withNumbers(run.text, facts.numbers, wanted, language) }));
}

function fitText(text: string, tailoring: Tailoring): string {
  return plainText(fitRuns([{ text, at: TOP }], tailoring));
}

/** Keeps the passages that apply to the kit, each fitted with the options that it speaks of. */
function chosen<P extends Passage>(
  passages: P[],
  tailoring: Tailoring,
  adapt: (passage: P, inner: Tailoring) => P[],
): P[] {
  const { facts, kit, medium, written, wanted } = tailoring;
  return passages
    .filter(({ when }) => applies(when, facts.conditions, kit, medium))
    .flatMap((passage) =>
      adapt(
        { ...passage, when: undefined },
        {
          ...tailoring,
          written: spokenOf(passage.when, facts.conditions, written),
          wanted: spokenOf(passage.when, facts.conditions, wanted),
        },
      ),
    );
}

function writtenOut({ options, record, claims, at }: Example): Block {
  const flags = asFlags(options);
  const lines = [...(flags ? [flags] : []), record.trimEnd(), ...claims.map(({ name, value }) => `${name}: ${value}`)];
  return { type: 'code', text: lines.join('\n'), line: at.line + 1, at };
}

function fitBlock(block: Block, tailoring: Tailoring): Block[] {
  const interactive = tailoring.live && tailoring.medium === 'web';
  switch (block.type) {
    case 'heading':
    case 'paragraph':
      return [{ ...block, runs: fitRuns(block.runs, tailoring) }];
    case 'list': {
      const items = chosen(block.items, tailoring, (item, inner) => [
        { ...item, blocks: fitBlocks(item.blocks, inner) },
      ]);
      return items.length > 0 ? [{ ...block, items }] : [];
    }
    case 'table': {
      const rows = chosen(block.rows, tailoring, (row, inner) => {
        const before = (column: number): string => `${row.cells.slice(0, column).map(plainText).join('|')}|`;
        return [{ ...row, cells: row.cells.map((cell, column) => fitRuns(cell, inner, before(column))) }];
      });
      return [{ ...block, rows }];
    }
    case 'aside':
      return [{ ...block, blocks: fitBlocks(block.blocks, tailoring) }];
    case 'diagram':
      return tailoring.live
        ? [{ ...block, alt: fitText(block.alt, tailoring) }]
        : [{ ...block, type: 'image', src: `diagram:${block.name}` }];
    case 'example':
      return [interactive ? block : writtenOut(block)];
    case 'variants': {
      const text = block.variants.map(({ name, typed }) => (tailoring.live ? name : typed)).join('\n');
      return [interactive ? block : { type: 'code', text, line: block.at.line + 1, at: block.at }];
    }
    default:
      return [block];
  }
}

function fitBlocks(blocks: Block[], tailoring: Tailoring): Block[] {
  return chosen(blocks, tailoring, fitBlock);
}

/**
 * The page as it describes one kit: its terms and numbers follow the options, and only the passages that apply are left.
 * For print, or with no game, no `example` or `variants` block remains;
 * with no game, a `diagram` is a picture that cannot be had.
 */
export function fitPage(page: RulesPage, game: Described | undefined, options: Values, medium: Medium): RulesPage {
  const written = game ? defaultsOf(game.ruleOptions) : {};
  const kit = { ...written, ...options };
  const facts = game?.facts ?? { numbers: [], conditions: {} };
  const tailoring: Tailoring = {
    facts,
    medium,
    language: page.front.language ?? OUR_LANGUAGE,
    live: !!game,
    kit,
    written,
    wanted: kit,
  };
  const retelling = game && retellingFor(game, kit);
  const { front, intro, sections } = game?.retellings ? toldPage(page, tellerOf(game, retelling)) : page;
  return {
    front: {
      ...front,
      // A translated page gives its own title for each telling.
      title: (front.title === page.front.title && retelling?.title) || front.title,
      summary: fitText(front.summary, tailoring),
      components: front.components.map((component) => fitText(component, tailoring)),
    },
    intro: fitBlocks(intro, tailoring),
    sections: chosen(sections, tailoring, (section, inner) => {
      const blocks = fitBlocks(section.blocks, statesRules(section) ? inner : { ...inner, wanted: inner.written });
      return blocks.length > 0 || section.blocks.length === 0 ? [{ ...section, blocks }] : [];
    }),
  };
}

/** The fitted page, with a declared game's missing rules written in. */
export function tailor(
  page: RulesPage,
  game: Described | undefined,
  options: Values,
  medium: Medium,
  say: Say,
): RulesPage {
  const fitted = fitPage(page, game, options, medium);
  return game?.facts.declared?.complete(fitted, { ...defaultsOf(game.ruleOptions), ...options }, medium, say) ?? fitted;
}
