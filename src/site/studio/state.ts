/** The studio's state. It joins the form, the address, the kit, the playtest and the search for a balanced board. */

import { batch, computed, signal } from '@preact/signals';
import { type GameOutline, type Preset, presetOptions } from '../../games/game.ts';
import { orderedParts, queryOf } from '../../kit/order.ts';
import type { Values } from '../../options/declare.ts';
import { agree, defaultsOf } from '../../options/read.ts';
import type { Pictures, RulesPage } from '../../rulebook/page.ts';
import { type Message, refusal } from '../../text/message.ts';
import type { Say } from '../../text/say.ts';
import { createForm, type FieldEdit } from '../form/form.ts';
import { publicAddress } from '../links.ts';
import { createBalancer } from './balancer.ts';
import { openLink } from './link.ts';
import { byHandIn, declaredFor, type GameOrder, orderOf, partsAfter, presetValues, studioQuery } from './settings.ts';
import { remember, settingsHistory, storedStep, usualPrinting } from './stored.ts';
import { createPreviewChoice, watchKit, watchPlaytest } from './watch.ts';

interface StudioSetup {
  page: RulesPage;
  pictures?: Pictures;
  say: Say;
  /** The options that balancing leaves alone, in a game that has it. */
  keeps?: readonly string[] | undefined;
  /** At a retelling's own address, the options that choose it. */
  implied?: Values | undefined;
}

/** A query leaves out the names, and the sheet that lists them. */
const keyOf = (order: GameOrder): string => JSON.stringify([queryOf(order), order.print.names, order.parts]);

export function createStudio(game: GameOutline, { page, pictures, say, keeps = [], implied }: StudioSetup) {
  const declared = declaredFor(game);
  /** The last order that the form could be read as. There is none until the studio has started. */
  const order = signal<GameOrder>();
  const parts = signal<readonly string[]>(orderedParts({ game, parts: [] }));
  /** The order that the page's address opened. */
  const first = signal<GameOrder>();
  const ignored = signal<Message[]>([]);
  const shown = createPreviewChoice(order);
  const kit = watchKit(order, shown.sheets);
  const playtest = watchPlaytest(order, kit);
  const form = createForm(
    declared,
    { ...defaultsOf(declared), ...presetOptions(game), ...implied },
    {
      retellings: game.retellings,
      say,
      fitted: kit.fitted,
      onEdit: edited,
      refusal: computed(() => (parts.value.length > 0 ? kit.refusal.value : refusal('studio.no-parts', {}, 'parts'))),
    },
  );
  let byHand: readonly string[] = [];
  let steps: ReturnType<typeof settingsHistory>;

  const balancer = createBalancer({
    form,
    order,
    verdict: playtest.verdict,
    fixed: () => byHand.filter((key) => key in game.ruleOptions && !keeps.includes(key)),
    set(values, unasked) {
      setMany(values);
      commit(unasked ? steps.replace : steps.push);
    },
  });

  /** Makes an order of the form, and says whether it is a new one. */
  function reorder(): boolean {
    const last = order.value;
    const ticked = parts.value.length > 0 ? parts.value : (last?.parts ?? []);
    const next = {
      ...orderOf(game, { values: form.values.value, parts: ticked }),
      page,
      pictures,
      site: publicAddress(say),
    };
    if (last && keyOf(last) === keyOf(next)) return false;
    order.value = next;
    return true;
  }

  const step = () => ({
    query: studioQuery(order.peek() as GameOrder, implied),
    names: (order.peek() as GameOrder).print.names,
    byHand,
    rebalancing: balancer.rebalancing.peek(),
  });

  function commit(record: typeof steps.push, gesture?: string): void {
    if (!reorder()) return;
    ignored.value = [];
    record(step(), gesture);
  }

  function edited({ key, gesture, before }: FieldEdit): void {
    if (form.values.value[key] === before[key]) return;
    byHand = [...new Set(byHand).add(key)];
    parts.value = partsAfter(game, before, form.values.value, parts.value);
    commit(steps.push, gesture ? key : undefined);
    remember(key, form.values.value);
    if (keeps.includes(key) || (['group', 'tournament'].includes(key) && keeps.length > 0)) balancer.resized(gesture);
    else if (key in game.ruleOptions) balancer.startFrom(order.value as GameOrder);
  }

  function setMany(values: Values): void {
    byHand = byHand.filter((key) => !(key in values));
    form.set(values);
  }

  function open(): void {
    const stored = storedStep();
    const unspoken = { ...implied, ...(stored.names && { names: stored.names }) };
    const { settings, ignored: unused } = openLink(game, location.search, usualPrinting(), unspoken);
    batch(() => {
      byHand = stored.byHand ?? byHandIn(game, settings.values);
      form.set(settings.values);
      parts.value = settings.parts;
      ignored.value = unused;
      reorder();
      balancer.startFrom(order.value as GameOrder);
      if (stored.rebalancing) balancer.resume();
    });
    steps.replace(step());
  }

  return {
    form,
    order,
    /** The order, but only while it is just what the form shows. */
    exactOrder: computed(() => (form.mistyped.value.length > 0 || parts.value.length === 0 ? undefined : order.value)),
    /** Whether nothing has changed since the page opened. */
    untouched: computed(() => order.value === first.value),
    parts,
    /** A sentence for each thing in the link that could not be used. */
    ignored,
    shown,
    kit,
    playtest,
    balancer,

    /** Opens the page's address. Until then, all is as the server drew it. */
    start(): void {
      // Following a link to a place in the page also travels, but changes no setting.
      steps = settingsHistory(() => {
        const now = step();
        const isSame =
          location.search === `?${now.query}` && String(storedStep().names ?? now.names) === String(now.names);
        return isSame ? steps.replace(now) : open();
      });
      batch(() => {
        open();
        first.value = order.value;
      });
      balancer.rebalancing.subscribe((now) => {
        if (now !== storedStep().rebalancing) steps.replace(step());
      });
    },

    tickParts: (ticked: readonly string[]): void =>
      batch(() => {
        parts.value = ticked;
        commit(steps.push);
      }),

    choosePreset: (preset: Preset<Values>): void =>
      batch(() => {
        const own = presetOptions(game, preset);
        setMany(presetValues(game, preset, byHand));
        commit(steps.push);
        const { print, ...now } = order.value as GameOrder;
        balancer.startFrom({ ...now, options: own, print: { ...print, group: null, tournament: null } });
        // Other players or tables than the preset's are as if they had been chosen after it.
        if (!agree(own, form.values.value, keeps) || ((print.group || print.tournament) && keeps.length > 0))
          balancer.resized(false);
      }),
  };
}

export type StudioState = ReturnType<typeof createStudio>;
