import { computed, effect, type ReadonlySignal } from '@preact/signals';
import type { OrderSignal, PreviewChoice } from '../../studio/watch.ts';
import type { Detail, PageText } from '../board/page-text.ts';

/** A part's id comes from its item's name, so the preview would lose an item that is renamed while it is open. */
export function followOpenItem(
  page: ReadonlySignal<PageText | undefined>,
  detail: ReadonlySignal<Detail | undefined>,
  { shownOrder, shown }: { shownOrder: OrderSignal; shown: PreviewChoice },
): void {
  // The order lags behind the text, and keeps the old part in view until it has the new one.
  const part = computed(() => {
    const item = detail.value?.kind === 'kit' ? page.value?.kit[detail.value.item] : undefined;
    return shownOrder.value?.parts.find((id) => id === item?.id);
  });
  effect(() => {
    if (part.value && !shown.sheets.peek()) shown.show(part.value);
  });
}
