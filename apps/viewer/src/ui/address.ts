// Keeps the replay page's address and the viewer's state in step.
import type { Battle } from '../data/battle';
import { fromHash, toHash } from '../state';
import type { Viewer } from '../viewer';

/** In milliseconds. Browsers limit how often the address may change. */
const HASH_DELAY = 200;

export function bindAddress(viewer: Viewer, battle: Battle): void {
  let timer: number | undefined;
  viewer.on('change', () => {
    clearTimeout(timer);
    timer = setTimeout(() => history.replaceState(null, '', toHash(viewer.state, battle)), HASH_DELAY);
  });
  addEventListener('hashchange', () => viewer.change(fromHash(location.hash, battle)));
}
