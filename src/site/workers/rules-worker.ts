// Apart from the game worker, so that a studio does not wait for the referee of worked examples.
import { rulesTasks } from '../rules/tasks.ts';
import { serve } from './remote.ts';

export type RulesTasks = typeof rulesTasks;

serve(rulesTasks);
