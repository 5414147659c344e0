/** Keeps the user at a field that is in error, so that what was typed in it is neither lost nor half used. */
import { computed, signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';

export function createGuard() {
  /** For each field in error, a way to lead the user to it. */
  const leads = signal<readonly (() => void)[]>([]);
  return {
    leads,
    isHolding: computed(() => leads.value.length > 0),
    /** Says whether all is well, and if it is not, leads the user to the field. */
    mayLeave(): boolean {
      const [lead] = leads.peek();
      lead?.();
      return !lead;
    },
  };
}

export type Guard = ReturnType<typeof createGuard>;

export function useGuard({ leads }: Guard, isInError: boolean, lead: () => void): void {
  useLayoutEffect(() => {
    if (!isInError) return;
    leads.value = [...leads.peek(), lead];
    return () => {
      leads.value = leads.peek().filter((each) => each !== lead);
    };
  }, [isInError]);
}
