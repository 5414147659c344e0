/** Calls from a page to a worker: `serve` is the worker's end, and `remote` the page's. */
import { type Message, message, Refusal, verbatim } from '../../text/message.ts';
import type { Say } from '../../text/say.ts';
import type { Topic } from '../../text/topics.ts';
import { loadSay, type PageWords, pageWords } from '../words.ts';
import { rest } from './timing.ts';

/** Something that went wrong through no mistake of the user's. */
export class Failure extends Error {
  readonly reason: Message;

  constructor(reason: Message) {
    super(reason.code);
    this.reason = reason;
  }
}

export const notLoaded = (): Failure => new Failure(message('site.not-loaded'));

/** A browser may remember a failed import for as long as its page or worker lasts. */
class MissingScript extends Failure {}

/** Wraps an `import()`, so that a script that does not come is told of as any other missing file is. */
export function imported<Module>(loading: Promise<Module>): Promise<Module> {
  return loading.catch(() => Promise.reject(new MissingScript(notLoaded().reason)));
}

/** One of the site's own files. */
export async function fetchBytes(address: string, cache?: RequestCache): Promise<Uint8Array<ArrayBuffer>> {
  try {
    const response = await fetch(address, { cache });
    if (!response.ok) throw new Error(response.statusText);
    return new Uint8Array(await response.arrayBuffer());
  } catch {
    throw notLoaded();
  }
}

/** Why something was thrown, whatever it is. */
export function reasonOf(error: unknown): Message {
  if (error instanceof Refusal || error instanceof Failure) return error.reason;
  return verbatim(error instanceof Error ? error.message : String(error));
}

/** A task's second argument. */
export interface Caller<Progress = never> {
  /** In the page's language. */
  say: Say;
  /** The topics of the page's own words. */
  topics: readonly string[];
  tell(progress: Progress): void;
  /** Pauses to hear from the page, and throws if the answer is no longer wanted. */
  rest(): Promise<void>;
}

type Task = (input: never, caller: never) => unknown;

/** With no task, it cancels the call that had this id. */
interface Call {
  id: number;
  task?: string;
  input?: unknown;
}

type Reply = { id: number } & (
  | { progress: unknown }
  | { result: unknown }
  | { refusal: Message; option: string | undefined }
  | { failure: Message }
);

/** `topics` are those that the tasks need beyond the page's, which come as the worker's name. */
export function serve(tasks: Readonly<Record<string, Task>>, topics: readonly Topic[] = []): void {
  const page: PageWords = JSON.parse(self.name);
  let words: Promise<Say> | undefined;
  const wanted = new Set<number>();
  const reply = (data: Reply): void => postMessage(data);

  addEventListener('message', async ({ data: { id, task, input } }: MessageEvent<Call>) => {
    if (!task) return void wanted.delete(id);
    wanted.add(id);
    const caller: Omit<Caller<unknown>, 'say'> = {
      topics: page.topics,
      tell: (progress) => reply({ id, progress }),
      async rest() {
        await rest();
        if (!wanted.has(id)) throw new Error('Cancelled.');
      },
    };
    try {
      words ??= imported(loadSay(page, topics));
      reply({ id, result: await tasks[task]?.(input as never, { ...caller, say: await words } as never) });
    } catch (error) {
      // As the worker's own failure, so that the page starts another to try again.
      if (error instanceof MissingScript) reportError(error);
      else if (error instanceof Refusal) reply({ id, refusal: error.reason, option: error.option });
      else reply({ id, failure: reasonOf(error) });
    }
    wanted.delete(id);
  });
}

type ProgressOf<Run> = Run extends (input: never, caller: Caller<infer Progress>) => unknown ? Progress : never;

interface Watch<Progress> {
  /** Once it fires, nothing more is heard of the call: the promise never settles. */
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

export interface Remote<Tasks extends Record<string, Task>> {
  /** Rejects with a Refusal as the task threw it, or else with a Failure. */
  ask<Name extends keyof Tasks & string>(
    task: Name,
    input: Parameters<Tasks[Name]>[0],
    watch?: Watch<ProgressOf<Tasks[Name]>>,
  ): Promise<Awaited<ReturnType<Tasks[Name]>>>;
  /** Ends the worker in the midst of whatever it is doing. */
  stop(): void;
}

/** Starts its worker when first asked. One that fails is dropped, so the next call loads it afresh. */
export function remote<Tasks extends Record<string, Task>>(script: string): Remote<Tasks> {
  const listeners = new Map<number, (reply: Reply) => void>();
  let worker: Worker | undefined;
  let lastId = 0;

  function stop(): void {
    worker?.terminate();
    worker = undefined;
    listeners.clear();
  }

  function send(call: Call): void {
    if (!worker) {
      worker = new Worker(script, { type: 'module', name: JSON.stringify(pageWords()) });
      worker.onmessage = ({ data }: MessageEvent<Reply>) => listeners.get(data.id)?.(data);
      worker.onerror = () => {
        for (const [id, listener] of listeners) listener({ id, failure: notLoaded().reason });
        stop();
      };
    }
    worker.postMessage(call);
  }

  return {
    stop,
    ask: (task, input, { signal, onProgress } = {}) =>
      new Promise((resolve, reject) => {
        if (signal?.aborted) return;
        const id = ++lastId;
        listeners.set(id, (reply) => {
          if ('progress' in reply) return onProgress?.(reply.progress as never);
          listeners.delete(id);
          if ('result' in reply) resolve(reply.result as never);
          else reject('failure' in reply ? new Failure(reply.failure) : new Refusal(reply.refusal, reply.option));
        });
        signal?.addEventListener('abort', () => listeners.delete(id) && send({ id }));
        send({ id, task, input });
      }),
  };
}
