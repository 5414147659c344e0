/** Other work on a new order lets the preview go first, since on a device with few cores it would slow it. */
export const AFTER_PREVIEW_MS = 100;

export function delay(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Lets waiting input and messages in. A timer would do, but is slowed in a loop and in a background tab. */
export function rest(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** Waits until what is now in the page has been painted. */
export function painted(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => resolve(rest())));
}

export function measurePainted(name: 'redraw' | 'figures', start: number): void {
  painted().then(() => performance.measure(name, { start }));
}

/** Does one piece of work at a time. Of those that come meanwhile, only the last is kept. None may throw. */
export function latestOnly(): (work: () => Promise<void>) => void {
  const waiting: (() => Promise<void>)[] = [];
  let busy = false;
  return async (work) => {
    waiting[0] = work;
    if (busy) return;
    busy = true;
    while (waiting.length > 0) await waiting.pop()?.();
    busy = false;
  };
}
