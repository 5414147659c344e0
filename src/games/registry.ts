// One line for each game.
export { axeMan } from './axe-man/index.ts';
export { footsteps } from './footsteps/index.ts';
export { walkLikeAnEgyptian } from './walk-like-an-egyptian/index.ts';
