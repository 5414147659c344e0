/** Makes parts of what a page lists under `kit`, and a whole design of a page that declares nothing else. */
import { type ComponentOptions, componentOptions, KINDS, MOST_PLAYERS } from '../components/formats.ts';
import { COMPONENTS } from '../components/index.ts';
import { gameSheetsOf, isWrittenOn } from '../components/per-game.ts';
import { printable } from '../drawing/measure.ts';
import { readable } from '../drawing/palette.ts';
import type { Colour } from '../drawing/shapes.ts';
import type { Values } from '../options/declare.ts';
import { defaultsOf } from '../options/read.ts';
import { type Part, type PrintContext, SCISSORS } from '../print/part.ts';
import { fedItem } from '../rulebook/kit/feed.ts';
import type { KitItem } from '../rulebook/kit/items.ts';
import { readPlayers } from '../rulebook/numbers.ts';
import { PLAIN_ACCENT, type RulesPage, type TextRun } from '../rulebook/page.ts';
import { illustrationFor } from '../rulebook/pictures/declared.ts';
import { message, optionNamed, settingNamed, verbatim } from '../text/message.ts';
import { creditOf } from './credit.ts';
import type { KitDesign, PageDeclaration } from './game.ts';
import { kitPageOptions } from './kit-options.ts';
import { drawKitSheet } from './kit-sheet.ts';

/** How many a kit is for, where its page does not say. */
const USUAL_PLAYERS = 4;

/** A kit has only the options that its kinds take, and a component may ask for any. */
const allOptions = (options: Values): ComponentOptions =>
  ({ ...defaultsOf(componentOptions(KINDS.map((kind) => ({ kind })))), ...options }) as ComponentOptions;

/** Tells of an option for backs that changes nothing in this kit. */
function warnOfBacks(items: readonly KitItem[], options: Values, { warn }: PrintContext): void {
  const [{ backs, backOffset }, usual] = [allOptions(options), allOptions({})];
  const hasBacks = items.some((item) => item.back || item.rows.some(({ back }) => back));
  if (backs === 'duplex' && !hasBacks) warn(message('kit.no-backs', { setting: settingNamed('backs', backs) }));
  if (backs !== 'duplex' && backOffset !== usual.backOffset)
    warn(message('print.no-effect', { option: optionNamed('backOffset'), setting: settingNamed('backs', backs) }));
}

function partsOf(items: readonly KitItem[], accent: Colour): Part<Values>[] {
  return items.map((item) => {
    const component = COMPONENTS[item.kind];
    return {
      id: item.id,
      label: verbatim(item.name),
      gives: () => component.gives(fedItem(item, accent)),
      needs: (options) => [
        ...(component.within ? [] : [SCISSORS]),
        ...component.needs(fedItem(item, accent), allOptions(options)),
      ],
      draw(options, context) {
        warnOfBacks(items, options, context);
        return component.draw(fedItem(item, accent, context), allOptions(options), context);
      },
      ...(isWrittenOn(item.kind, fedItem(item, accent).keys) && {
        perGame: (options, context, room) =>
          gameSheetsOf({ kind: item.kind, item: fedItem(item, accent, context) }, allOptions(options), context, room),
      }),
    };
  });
}

/** A game with what its page lists under `kit` after its own parts. */
export function withKit<Design extends KitDesign>(game: Design): Design {
  const { items = [], colour } = game.declaration ?? {};
  return {
    ...game,
    kitOptions: { ...game.kitOptions, ...componentOptions(items) },
    parts: [...game.parts, ...partsOf(items, colour ?? game.accent)],
  };
}

export function kitDesign(declaration: PageDeclaration): KitDesign {
  const { id, title, credit, colour, picture, items = [] } = declaration;
  const accent = colour ?? PLAIN_ACCENT;
  const parts = partsOf(items, accent);
  return {
    id,
    declaration,
    title,
    credit,
    accent: readable(accent),
    ...kitPageOptions(declaration),
    parts,
    oneSheet: {
      needs: (options) => parts.flatMap((part) => part.needs?.(options) ?? []),
      uncut: true,
      unused: ['pages'],
      draw(options, context, page) {
        const fed = items.map((item) => ({ kind: item.kind, item: fedItem(item, accent, context) }));
        const sheet = { items: fed, page, accent, picture: illustrationFor(picture, context.pictures) };
        return drawKitSheet(sheet, allOptions(options), context);
      },
    },
  };
}

/** `page` is what is left once the items' tables are taken out. */
export function kitDeclaration(
  id: string,
  page: RulesPage,
  items: KitItem[],
  picture: TextRun | null,
): PageDeclaration {
  const { front, intro, sections } = page;
  const stated = readPlayers(front.players);
  const { least = 1, most = Math.max(least, USUAL_PLAYERS) } = stated;
  const players = Math.max(1, Math.min(most, MOST_PLAYERS));
  return {
    kind: 'kit',
    id,
    title: printable(front.title),
    credit: creditOf(front),
    colour: front.colour ?? null,
    players:
      (stated.least ?? stated.most)
        ? [Math.min(Math.max(1, least), players), stated.most ? players : MOST_PLAYERS]
        : null,
    options: { players },
    picture,
    items,
    ruleless: intro.length + sections.length === 0,
  };
}
