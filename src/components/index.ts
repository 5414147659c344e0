import type { Values } from '../options/declare.ts';
import { cards } from './cards.ts';
import type { Component } from './component.ts';
import { dice } from './dice.ts';
import type { ComponentKind } from './formats.ts';
import { grid } from './grid.ts';
import { pad } from './pad.ts';
import { tokens } from './tokens.ts';

export const COMPONENTS: Readonly<Record<ComponentKind, Component<Values>>> = { cards, tokens, dice, pad, grid };
