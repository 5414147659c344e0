// One script for layout and for play, so that the games are fetched once however many workers run it.
import { rulesTasks } from '../rules/tasks.ts';
import { layoutTasks } from './layout-tasks.ts';
import { playTasks } from './play-tasks.ts';
import { serve } from './serve.ts';

const tasks = { ...layoutTasks, ...playTasks, ...rulesTasks };

export type StudioTasks = typeof tasks;

serve(tasks);
