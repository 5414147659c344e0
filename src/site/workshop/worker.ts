// Apart from the site's other workers, so that no other page names its script and has it stored ahead.
import { type Remote, remote } from '../workers/remote.ts';
import type { workshopTasks } from './tasks.ts';
import script from './workshop-worker.ts?worker&url';

export function workshopWorker(): Remote<typeof workshopTasks> {
  return remote(script);
}
