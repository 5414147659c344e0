// One script for layout and for play. It holds no game: plain.ts fetches the one that it is asked about.
import { tryItTasks } from '../play/tasks.ts';
import { layoutTasks } from './layout-tasks.ts';
import { playtestTasks } from './playtest-tasks.ts';
import { serve } from './remote.ts';

const tasks = { ...layoutTasks, ...playtestTasks, ...tryItTasks };

export type GameTasks = typeof tasks;

serve(tasks);
