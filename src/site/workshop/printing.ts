/** A draft's order, from its reading and the print choices, and what the studio's workers make of that order. */
import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import { componentOptions, KINDS } from '../../components/formats.ts';
import { type GameOutline, gameOptions, presetOptions } from '../../games/game.ts';
import { orderedParts, RULES } from '../../kit/order.ts';
import type { Values } from '../../options/declare.ts';
import { defaultsOf, only, readOptions, withDefaults, writeOptions } from '../../options/read.ts';
import { type PrintOptions, printOptions } from '../../print/options.ts';
import { message, type Refusal, refusal } from '../../text/message.ts';
import type { Say } from '../../text/say.ts';
import { createForm } from '../form/form.ts';
import { publicAddress } from '../links.ts';
import { outlineOf } from '../studio/outline.ts';
import { RULES_PRINTING } from '../studio/PrintChoices.tsx';
import type { GameOrder, PageOrder } from '../studio/settings.ts';
import { remember, usualPrinting } from '../studio/stored.ts';
import { createPreviewChoice, watchKit } from '../studio/watch.ts';
import { ORDER_OPTIONS } from './board/options.ts';
import { keepChoices, keptChoices } from './kept-choices.ts';
import type { Printable } from './tasks.ts';

interface PrintingSource {
  printable: ReadonlySignal<Printable | undefined>;
  /** Why the text as it stands cannot be printed, if it cannot. */
  refusal: ReadonlySignal<Refusal | undefined>;
  behind: ReadonlySignal<boolean>;
  /** The name under which its print choices are kept. */
  place: ReadonlySignal<string>;
}

/** Those of a page's own game or kit that its text does not hold. */
const OWN_OPTIONS = {
  ...ORDER_OPTIONS,
  // The race's own help speaks of practice.
  players: { ...ORDER_OPTIONS.players, help: message('components.players.help') },
  ...componentOptions(KINDS.map((kind) => ({ kind }))),
};

/** The keys, at any depth of a declaration, of its words, its looks and its places in the text. */
const UNPLAYED = 'id title credit says colour picture background tokens items at cells columns places'.split(' ');

/** All that a playtest depends on. Words change far more often, and its figures should not flicker with them. */
function playKey({ game: { id, declaration }, options, print }: GameOrder): string {
  const played = JSON.stringify(declaration, (key, value) => {
    if (UNPLAYED.includes(key)) return undefined;
    return key === 'answer' ? !!value : value;
  });
  return JSON.stringify([declaration ? played : id, options, print.group, !print.tournament]);
}

/** While `designing`, every part of the full kit can be seen, whatever is to be printed, so that its spaces can be pressed. */
export function createPrinting(source: PrintingSource, say: Say, designing?: ReadonlySignal<boolean>) {
  const { printable, behind } = source;
  const declared = { ...OWN_OPTIONS, ...printOptions };
  const game = computed((): GameOutline | undefined => printable.value?.profile && outlineOf(printable.value.profile));
  const kept = keptChoices(source.place.peek());
  const start = readOptions(declared, kept.entries, usualPrinting());
  /** A kit's parts come and go with its text, so it is those left out that are remembered. */
  const unticked = signal(kept.unticked);
  const form = createForm(declared, start.values, {
    say,
    onEdit: ({ key }) => remember(key, form.values.value),
    refusal: computed(
      (): Refusal | undefined =>
        source.refusal.value ?? (parts.value.length > 0 ? kit.refusal.value : refusal('studio.no-parts', {}, 'parts')),
    ),
  });
  const print = computed((): PrintOptions => {
    const chosen = only(form.values.value, Object.keys(game.value ? printOptions : RULES_PRINTING));
    return { ...defaultsOf(printOptions), ...chosen };
  });
  const allParts = computed(() => orderedParts({ game: game.value, parts: [], print: print.value }));
  const parts = computed(() => (game.value ? allParts.value.filter((id) => !unticked.value.includes(id)) : [RULES.id]));

  const ownKeys = computed(() =>
    game.value?.declaration ? Object.keys(gameOptions(game.value)).filter((key) => key in OWN_OPTIONS) : [],
  );
  const order = computed((): PageOrder | undefined => {
    if (!printable.value) return undefined;
    const { file, page, pictures } = printable.value;
    const own = only(form.values.value, ownKeys.value);
    const options = game.value ? { ...defaultsOf(gameOptions(game.value)), ...own } : {};
    const ticked = parts.value.length > 0 ? parts.value : allParts.value;
    return {
      game: game.value,
      file,
      page,
      pictures,
      options,
      parts: ticked,
      print: print.value,
      site: publicAddress(say),
    };
  });
  let played: GameOrder | undefined;
  const playedOrder = computed(() => {
    const isPlayable = order.value?.game && order.value.game.declaration?.kind !== 'kit';
    const next = isPlayable ? (order.value as GameOrder) : undefined;
    if (!next || !played || playKey(next) !== playKey(played)) played = next;
    return played;
  });

  const usualPlayers = computed(() => game.value?.declaration && presetOptions(game.value).players);
  let keepsPlayers = start.given.includes('players');
  effect(() => {
    const players = usualPlayers.value;
    if (!players) return;
    if (!keepsPlayers) untracked(() => form.set({ players }));
    keepsPlayers = false;
  });
  effect(() => {
    if (!printable.value) return;
    const usual = { ...defaultsOf(declared), ...(!!usualPlayers.value && { players: usualPlayers.value }) };
    const entries = writeOptions(withDefaults<Values>(declared, usual), form.values.value);
    keepChoices(source.place.value, { entries, unticked: unticked.value });
  });

  const lacksParts = computed(() => game.value?.parts.some(({ id }) => !order.value?.parts.includes(id)));
  const showsAll = computed(() => designing?.value && game.value?.declaration && lacksParts.value);
  const shownOrder = computed((): PageOrder | undefined => {
    if (!order.value || !showsAll.value) return order.value;
    const full = { ...order.value, parts: [], print: { ...print.value, kit: 'full' as const } };
    return { ...full, parts: orderedParts(full) };
  });
  const shown = createPreviewChoice(shownOrder);
  const hasGame = computed(() => !printable.value || !!game.value);
  effect(() => {
    shown.sheets.value = !hasGame.value;
  });
  const kit = watchKit(order, shown.sheets);

  return {
    game,
    form,
    ownKeys,
    parts,
    order,
    /** The order, but only while it is just what the text and the form show. */
    exactOrder: computed(() => {
      const isOff = behind.value || source.refusal.value || form.mistyped.value.length > 0 || parts.value.length === 0;
      return isOff ? undefined : order.value;
    }),
    unsettled: computed(() => (behind.value ? say('workshop.draft.reading') : undefined)),
    shownOrder,
    shown,
    /** The part in view, if it is to be printed. */
    svgPart: computed(() => order.value?.parts.find((id) => id === shown.part.value) ?? order.value?.parts[0]),
    kit,
    playedOrder,
    tickParts(ticked: readonly string[]): void {
      unticked.value = allParts.value.filter((id) => !ticked.includes(id));
    },
  };
}

export type Printing = ReturnType<typeof createPrinting>;
