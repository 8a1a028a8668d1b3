// Converts between the words of a setting that is a choice, and the numbers that C keeps.
import { describeSettings } from './library.js';

/** A number, a boolean for a switch, or the word of a choice. */
export type SettingValue = number | boolean | string;

let choices: Map<string, string[]> | undefined;

export function wordsOfSetting(name: string): string[] {
  choices ??= new Map(describeSettings().map((setting) => [setting.name, setting.words]));
  const words = choices.get(name);
  if (!words?.length) throw new TypeError(`'${name}' is not a setting that has words`);
  return words;
}

export function settingNumber(name: string, value: SettingValue): number {
  if (typeof value !== 'string') return typeof value === 'boolean' ? Number(value) : value;
  const words = wordsOfSetting(name);
  if (words.includes(value)) return words.indexOf(value);
  throw new TypeError(`${name} is '${value}', not one of ${words.join(', ')}`);
}
