// Apart from the site's other workers, so that no other page names its script and has it stored ahead.
import { message } from '../../text/message.ts';
import { Failure, type Remote, remote } from '../workers/remote.ts';
import type { workshopTasks } from './tasks.ts';
import script from './workshop-worker.ts?worker&url';

type Tasks = typeof workshopTasks;

/** A zip can be made to take far longer to unpack than its size suggests. */
const LONGEST_SECONDS = 60;

export function workshopWorker(): Remote<Tasks> {
  return remote(script);
}

/** Has a worker of its own do one task, and stops it if it goes a minute with no word of progress. */
export function askOnce<Name extends keyof Tasks>(
  task: Name,
  input: Parameters<Tasks[Name]>[0],
): Promise<Awaited<ReturnType<Tasks[Name]>>> {
  const worker = workshopWorker();
  let timer: number | undefined;
  const answer = new Promise<Awaited<ReturnType<Tasks[Name]>>>((resolve, reject) => {
    function onProgress(): void {
      clearTimeout(timer);
      const tooSlow = new Failure(message('workshop.too-slow', { seconds: LONGEST_SECONDS }));
      timer = window.setTimeout(reject, LONGEST_SECONDS * 1000, tooSlow);
    }
    onProgress();
    worker.ask(task, input, { onProgress }).then(resolve, reject);
  });
  return answer.finally(() => {
    clearTimeout(timer);
    worker.stop();
  });
}
