// One script for layout and for play, so that the games are fetched once however many workers run it.
import { tryItTasks } from '../play/tasks.ts';
import { rulesTasks } from '../rules/tasks.ts';
import { layoutTasks } from './layout-tasks.ts';
import { playtestTasks } from './playtest-tasks.ts';
import { serve } from './remote.ts';

const tasks = { ...layoutTasks, ...playtestTasks, ...rulesTasks, ...tryItTasks };

export type GameTasks = typeof tasks;

serve(tasks);
