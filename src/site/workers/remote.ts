/** The page's end of a conversation with a worker. */
import { Refusal } from '../../text/message.ts';
import type { Caller, Reply, Request, Task } from './serve.ts';

type ProgressOf<Run> = Run extends (input: never, caller: Caller<infer Progress>) => unknown ? Progress : never;

interface Watch<Progress> {
  /** Once it fires, nothing more is heard of the request: the promise never settles. */
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

export interface Remote<Tasks extends Record<string, Task>> {
  /** Rejects with a Refusal as the task threw it, or with an Error if the worker failed. */
  ask<Name extends keyof Tasks & string>(
    task: Name,
    input: Parameters<Tasks[Name]>[0],
    watch?: Watch<ProgressOf<Tasks[Name]>>,
  ): Promise<Awaited<ReturnType<Tasks[Name]>>>;
  /** Ends the worker in the midst of whatever it is doing. */
  stop(): void;
}

export const NOT_LOADED = 'Some of the site did not load. Check your connection.';

/** Starts its worker when first asked. One that fails is dropped, so the next request loads it afresh. */
export function remote<Tasks extends Record<string, Task>>(start: () => Worker): Remote<Tasks> {
  const listeners = new Map<number, (reply: Reply) => void>();
  let worker: Worker | undefined;
  let lastId = 0;

  function stop(): void {
    worker?.terminate();
    worker = undefined;
    listeners.clear();
  }

  function send(request: Request): void {
    if (!worker) {
      worker = start();
      worker.onmessage = ({ data }: MessageEvent<Reply>) => listeners.get(data.id)?.(data);
      worker.onerror = () => {
        for (const [id, listener] of listeners) listener({ id, fault: NOT_LOADED });
        stop();
      };
    }
    worker.postMessage(request);
  }

  return {
    stop,
    ask: (task, input, { signal, onProgress } = {}) =>
      new Promise((resolve, reject) => {
        const id = ++lastId;
        listeners.set(id, (reply) => {
          if ('progress' in reply) return onProgress?.(reply.progress as never);
          listeners.delete(id);
          if ('result' in reply) resolve(reply.result as never);
          else reject('fault' in reply ? new Error(reply.fault) : new Refusal(reply.refusal, reply.option));
        });
        signal?.addEventListener('abort', () => listeners.delete(id) && send({ id }));
        send({ id, task, input });
      }),
  };
}
