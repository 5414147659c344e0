/** Lets waiting input and messages in. A timer would do, but is slowed in a loop and in a background tab. */
export function rest(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** Records the time from `start` until what is now in the page has been painted. */
export function measurePainted(name: 'redraw' | 'figures', start: number): void {
  requestAnimationFrame(() => rest().then(() => performance.measure(name, { start })));
}

/** Does one piece of work at a time. Of the requests that come meanwhile, only the last is kept. */
export function latestOnly<Request>(work: (request: Request) => Promise<void>): (request: Request) => void {
  const waiting: Request[] = [];
  let busy = false;
  return async (request) => {
    waiting[0] = request;
    if (busy) return;
    busy = true;
    try {
      while (waiting.length > 0) await work(waiting.pop() as Request);
    } finally {
      busy = false;
    }
  };
}
