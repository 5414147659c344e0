import type { PdfTasks } from './pdf-worker.ts';
import { type Remote, remote } from './remote.ts';
import type { StudioTasks } from './studio-worker.ts';

export type StudioWorker = Remote<StudioTasks>;

export function studioWorker(): StudioWorker {
  return remote(() => new Worker(new URL('./studio-worker.ts', import.meta.url), { type: 'module' }));
}

export function pdfWorker(): Remote<PdfTasks> {
  return remote(() => new Worker(new URL('./pdf-worker.ts', import.meta.url), { type: 'module' }));
}
