import { serve } from '../workers/remote.ts';
import { workshopTasks } from './tasks.ts';

serve(workshopTasks, ['faults', 'workshop']);
