// Keeps the replay page's address and the viewer's state in step, and copies the address.
import type { Battle } from '../data/battle';
import { fromHash, mistakesIn, toHash } from '../state';
import type { Viewer } from '../viewer';
import { byId } from './dom';

/** In milliseconds. Browsers limit how often the address may change. */
const ADDRESS_INTERVAL = 400;
/** In milliseconds. */
const MESSAGE_TIME = 6000;

let messageTimer: number | undefined;

function say(message: string): void {
  clearTimeout(messageTimer);
  byId('message').textContent = message;
  messageTimer = setTimeout(() => byId('message').replaceChildren(), MESSAGE_TIME);
}

async function copy(link: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(link);
    say(location.protocol === 'file:' ? 'Link copied. It leads to a file on this computer, so send the file too.' : 'Link copied.');
  } catch {
    const field = byId<HTMLInputElement>('link-text');
    field.value = link;
    byId<HTMLDialogElement>('link').showModal();
    field.select();
  }
}

export function bindAddress(viewer: Viewer, battle: Battle): void {
  let timer: number | undefined;
  const write = () => {
    clearTimeout(timer);
    timer = undefined;
    const hash = toHash(viewer.state, battle);
    if (hash !== location.hash) history.replaceState(null, '', hash);
  };
  viewer.on('draw', () => (timer ??= setTimeout(write, ADDRESS_INTERVAL)));
  // The page loses the focus when the user goes to the address bar.
  addEventListener('blur', write);
  // By now `write` may have replaced the address that the user gave, but the event still has it.
  addEventListener('hashchange', ({ newURL }) => {
    const { hash } = new URL(newURL);
    viewer.change(fromHash(hash, battle));
    say(mistakesIn(hash, battle).join(' '));
  });
  say(mistakesIn(location.hash, battle).join(' '));
  byId('copy-link').hidden = false;
  byId('copy-link').onclick = () => {
    write();
    void copy(location.href);
  };
}
