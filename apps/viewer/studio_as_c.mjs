// Usage: node studio_as_c.mjs <PAGE.html
// Prints the studio's page as a list of C strings. They are short, since compilers limit a string's
// length, and they compile many times faster than the same bytes as numbers.
import { readFileSync } from 'node:fs';

const PIECE = /[^]{1,4000}/g;
const toOctal = (character) => `\\${character.charCodeAt(0).toString(8).padStart(3, '0')}`;

const pieces = readFileSync(0, 'latin1')
  .split(/(__VOIDHELM_SOURCE__)/)
  .flatMap((part) => part.match(PIECE));
// A question mark could begin a trigraph.
for (const piece of pieces) console.log(`"${piece.replace(/[^ -~]|["\\?]/g, toOctal)}",`);
