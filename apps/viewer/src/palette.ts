// Every colour that has a meaning.

export type Colour = readonly [number, number, number];

export function rgb(hex: number): Colour {
  return [(hex >> 16) / 255, ((hex >> 8) & 255) / 255, (hex & 255) / 255];
}

export function css(colour: Colour, alpha = 1): string {
  return `rgb(${colour.map((part) => Math.round(part * 255)).join(' ')} / ${alpha})`;
}

export function dimmed([red, green, blue]: Colour): Colour {
  return [0.1 + 0.4 * red, 0.1 + 0.4 * green, 0.1 + 0.4 * blue];
}

export const WALL = rgb(0x8ea4c4);
export const ARENA = rgb(0xff6b7d);
export const WELL = rgb(0x7f9cff);
export const WHITE = rgb(0xffffff);
export const NEUTRAL = rgb(0x9aa8ba);
export const GATE = rgb(0xb9a0ff);
export const CARGO = rgb(0xffd45e);
export const FIRE = rgb(0xff8a3c);
export const FLASH = rgb(0xffe9c4);

// Okabe and Ito's hues, which stay apart under the common kinds of colour blindness, lightened for
// a dark ground. The two that differ most come first.
const FACTIONS = [0x56b9f5, 0xffa028, 0xe58fc0, 0x14c596, 0xf5ec62, 0x5878f0, 0xe8602a, 0xf2f2f2].map(rgb);

export function factionColour(faction: number): Colour {
  return faction < 0 ? NEUTRAL : FACTIONS[faction % FACTIONS.length];
}

const OVERLAYS = new Map([
  ['locks', rgb(0xff6b7d)],
  ['ranges', rgb(0x9db8e8)],
  ['goal', rgb(0xf5ec62)],
  ['flown', rgb(0xe6edf7)],
  ['route', rgb(0x3fe0b0)],
  ['course', rgb(0x8fe3ff)],
  ['give_way', rgb(0xff8ad8)],
  ['trail', rgb(0xb9a0ff)],
  ['order', rgb(0xc6f08a)],
  ['leash', rgb(0xffc9a0)],
  ['threat', rgb(0xff7a5c)],
  ['tactics', rgb(0x7dffa8)],
  ['squads', rgb(0xd0dcf0)],
]);
const SPARE = [0xc6f08a, 0xffc9a0, 0x8fd8d0, 0xe0b0e8, 0xa8c0ff].map(rgb);

/** A layer that the viewer does not know gets a colour from its name, the same in every battle. */
export function overlayColour(name: string): Colour {
  const sum = [...name].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return OVERLAYS.get(name) ?? SPARE[sum % SPARE.length];
}
