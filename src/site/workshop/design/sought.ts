import { useEffect } from 'preact/hooks';
import { unfold } from '../../form/form.ts';
import type { DraftEditor } from '../state.ts';

const CONTROLS = '[role="textbox"], textarea, select, [type="text"], [type="file"], :checked';

/** Goes to the field of the Design pane that has been asked for. */
export function useSought({ sought }: DraftEditor, isDrawn = true): void {
  useEffect(() => {
    if (!sought.value || !isDrawn) return;
    const field = document.querySelector(`.design-pane [data-key="${sought.value}"]`);
    unfold(field);
    (field?.querySelector<HTMLElement>(CONTROLS) ?? field?.querySelector('button'))?.focus();
    field?.scrollIntoView({ block: 'nearest' });
    sought.value = undefined;
  }, [sought.value]);
}
