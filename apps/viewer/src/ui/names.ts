// The names of ships and objects, in their sides' colours.
import type { Battle } from '../data/battle';
import { colourOf, nameOf } from '../model/bodies';
import type { Change } from '../state';
import { create, link, tinted } from './dom';

export function nameTag(battle: Battle, body: number, time: number): HTMLElement {
  return tinted(create('b', nameOf(battle, body)), colourOf(battle, body, time));
}

/** It selects the body, in play or not. The list of ships does that for the keyboard, so it is no tab stop. */
export function nameLink(battle: Battle, body: number, time: number, change: Change): HTMLElement {
  const element = link(nameOf(battle, body), () => change({ selected: body }));
  element.tabIndex = -1;
  return tinted(element, colourOf(battle, body, time));
}
