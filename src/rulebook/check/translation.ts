/** Holds a translated page to its original: they may differ in their words, and in nothing else. */
import type { Values } from '../../options/declare.ts';
import { defaultsOf, sameName } from '../../options/read.ts';
import { MEDIA } from '../facts.ts';
import { type Fault, faultOf, TOP } from '../fault.ts';
import { type Block, flatten, type Passage, type Place, plainText, type RulesPage } from '../page.ts';
import { fitPage } from '../tailor/index.ts';
import { type CheckedGame, variantsOf } from './game.ts';

/** A passage as it must be in every language, such as "paragraph if web: 3, 30". */
interface Bone {
  at: Place;
  shape: string;
}

/** In order of size, since a language may put them in another. */
function numbersIn(text: string): string {
  return (text.match(/\d+/g) ?? [])
    .map(Number)
    .sort((a, b) => a - b)
    .join(', ');
}

function bone({ at, when }: Passage, kind: string, kept = ''): Bone {
  const condition = when?.map((terms) => terms.map(({ name, not }) => (not ? `not ${name}` : name)).join(' and '));
  return { at, shape: `${kind}${condition ? ` if ${condition.join(' or ')}` : ''}${kept && `: ${kept}`}` };
}

function bonesOfBlock(block: Block): Bone[] {
  switch (block.type) {
    case 'heading':
    case 'paragraph':
      return [bone(block, block.type, numbersIn(plainText(block.runs)))];
    case 'list':
      return [bone(block, block.type), ...block.items.map((item) => bone(item, 'item'))];
    case 'table': {
      // An effect is code, and stays in English.
      const isEffect = block.head.map((heading) => sameName(plainText(heading), 'does'));
      const kept = (cell: string, column: number): string => (isEffect[column] ? cell : numbersIn(cell));
      return block.rows.map((row) => bone(row, 'row', row.cells.map(plainText).map(kept).join(' | ')));
    }
    case 'aside':
      return [bone(block, block.tone)];
    case 'diagram':
      return [bone(block, `diagram ${block.name}`, numbersIn(block.alt))];
    case 'example': {
      const claims = block.claims.map(({ name, value }) => `${name}: ${value}`);
      return [
        bone(block, block.type, [...block.options.flat(), block.record, ...claims].join(' ').replace(/\s+/g, ' ')),
      ];
    }
    case 'variants':
      return block.variants.map((each) =>
        bone(each, 'variant', `${numbersIn(each.name)} ${each.options.flat().join(' ')}`),
      );
    default:
      return [bone(block, block.type)];
  }
}

function bonesOf({ front, intro, sections }: RulesPage): Bone[] {
  const { summary, year, players, time = '', age = '', components } = front;
  const facts = Object.entries({ summary, year, players, time, age, components: components.join(' ') });
  return [
    ...facts.map(([key, text]) => bone({ at: TOP }, key, numbersIn(text))),
    ...flatten(intro).flatMap(bonesOfBlock),
    ...sections.flatMap((section) => [
      // A heading over a table alone names an item of a kit, and may be a section's name in one language only.
      bone(section, section.blocks.every(({ type }) => type === 'table') ? 'section' : `section ${section.role}`),
      ...flatten(section.blocks).flatMap(bonesOfBlock),
    ]),
  ];
}

/** The first difference alone, since a passage that is missing puts all the rest out of step. */
function driftBetween(translated: Bone[], original: Bone[]): Fault | undefined {
  const longer = translated.length > original.length ? translated : original;
  const index = longer.findIndex((_, each) => translated[each]?.shape !== original[each]?.shape);
  if (index < 0) return undefined;
  const found = translated[index];
  const wanted = original[index];
  const values = {
    found: `"${found?.shape ?? ''}"`,
    wanted: `"${wanted?.shape ?? ''}"`,
    line: (wanted ?? original.at(-1))?.at.line ?? 1,
  };
  return faultOf('translation-drift', (found ?? translated.at(-1))?.at ?? TOP, 'faults.translation-drift', values);
}

/** Each option by itself at a value other than its default, so that every number which a kit can change does change. */
function otherValues({ ruleOptions }: CheckedGame): Values[] {
  return Object.entries(ruleOptions).flatMap(([key, { control }]) =>
    control.kind === 'integer' ? [{ [key]: control.max }] : [],
  );
}

/** `game` is the one that both pages describe, where it is one of ours. */
export function translationFaults(translated: RulesPage, original: RulesPage, game?: CheckedGame): Fault[] {
  const unnumbered = (page: RulesPage): Bone[] =>
    bonesOf(page).map(({ at, shape }) => ({ at, shape: game ? shape.replace(/:.*/, '') : shape }));
  const inForm = driftBetween(unnumbered(translated), unnumbered(original));
  if (inForm || !game) return inForm ? [inForm] : [];
  const samples = Object.values(game.facts.conditions).map(({ sample }) => sample);
  const variants = variantsOf(original, game).named.map(({ options }) => options);
  const changes = [{}, ...otherValues(game)];
  const settings = [
    ...[{}, ...samples].flatMap((sample) => changes.map((change) => ({ ...sample, ...change }))),
    ...variants,
  ];
  const faults = settings.flatMap((setting) =>
    MEDIA.flatMap((medium) => {
      const fitted = (page: RulesPage): Bone[] =>
        bonesOf(fitPage(page, game, { ...defaultsOf(game.ruleOptions), ...setting }, medium));
      return driftBetween(fitted(translated), fitted(original)) ?? [];
    }),
  );
  return faults.filter(({ line }, index) => faults.findIndex((each) => each.line === line) === index);
}
