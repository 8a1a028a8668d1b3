// The few kinds of control from which the play tools are made.
import { create } from '../../ui/dom';

type Content = Node | string;

export function box(className: string, ...content: Content[]): HTMLElement {
  return Object.assign(create('div', ...content), { className });
}

export function choice(name: string, words: readonly string[], chosen = words[0]): HTMLSelectElement {
  const list = create('select', ...words.map((word) => new Option(word, word, false, word === chosen)));
  list.ariaLabel = name;
  return list;
}

export function optionGroup(label: string, options: readonly HTMLOptionElement[]): HTMLOptGroupElement[] {
  return options.length > 0 ? [Object.assign(create('optgroup', ...options), { label })] : [];
}

export function checkbox(): HTMLInputElement {
  return Object.assign(create('input'), { type: 'checkbox' });
}

export function labelled(label: string, control: HTMLElement): HTMLElement {
  return create('label', create('span', label), control);
}
