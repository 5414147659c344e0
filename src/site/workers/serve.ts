/** The worker's end of a conversation with the page. */
import { Refusal } from '../../text/message.ts';
import { rest } from '../studio/timing.ts';

export interface Caller<Progress> {
  tell(progress: Progress): void;
  /** Pauses to hear from the page, and throws if the answer is no longer wanted. */
  rest(): Promise<void>;
}

export type Task = (input: never, caller: never) => unknown;

/** With no task, it cancels the request that had this id. */
export interface Request {
  id: number;
  task?: string;
  input?: unknown;
}

export type Reply = { id: number } & (
  | { progress: unknown }
  | { result: unknown }
  | { refusal: string; option: string | undefined }
  | { fault: string }
);

export function serve(tasks: Readonly<Record<string, Task>>): void {
  const wanted = new Set<number>();
  const reply = (message: Reply): void => postMessage(message);

  addEventListener('message', async ({ data: { id, task, input } }: MessageEvent<Request>) => {
    if (!task) return void wanted.delete(id);
    wanted.add(id);
    const caller: Caller<unknown> = {
      tell: (progress) => reply({ id, progress }),
      async rest() {
        await rest();
        if (!wanted.has(id)) throw new Error('Cancelled.');
      },
    };
    try {
      reply({ id, result: await tasks[task]?.(input as never, caller as never) });
    } catch (error) {
      if (error instanceof Refusal) reply({ id, refusal: error.message, option: error.option });
      else reply({ id, fault: error instanceof Error ? error.message : String(error) });
    }
    wanted.delete(id);
  });
}
