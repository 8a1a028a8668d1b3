// Makes a scenario of files that were picked or dropped, which come with no folders and in no order.
import { includesOf } from '../editor/names';
import { baseName, type TextFile } from './text_file';

/** The path of what the file `from` includes as `path`. */
function resolve(from: string, path: string): string {
  if (path.startsWith('/')) return path;
  const parts: string[] = [];
  for (const part of [...from.split('/').slice(0, -1), ...path.split(/[/\\]/)]) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts.join('/');
}

/** The scenario and what it includes. Each picked file takes the first path that ends in its name. */
function gather(scenario: TextFile, picked: readonly TextFile[], known: readonly TextFile[]): { files: TextFile[]; unused: TextFile[] } {
  const files = [scenario];
  let unused = picked.filter((file) => file !== scenario);
  for (const { name, text } of files) {
    for (const path of includesOf(text).map((include) => resolve(name, include))) {
      if (files.some((file) => file.name === path)) continue;
      const fresh = unused.find((file) => file.name === baseName(path));
      const found = fresh ?? known.find((file) => file.name === path);
      if (found) files.push({ name: path, text: found.text });
      unused = unused.filter((file) => file !== fresh);
    }
  }
  return { files, unused };
}

/**
 * If the open scenario includes all the picked files, they join it. Otherwise the scenario is the
 * picked file that includes the most of the others.
 */
export function assemble(picked: readonly TextFile[], open: readonly TextFile[]): { files: TextFile[]; unused: TextFile[] } {
  const choices = [gather(open[0], picked, open), ...picked.map((file) => gather(file, picked, file.name === baseName(open[0].name) ? open.slice(1) : []))];
  return choices.reduce((one, other) => (other.unused.length < one.unused.length ? other : one));
}
