// The replay page: it loads the battle that is packed into it, and shows it.
import { loadBattle } from './data/battle';
import { fromHash } from './state';
import { bindAddress } from './ui/address';
import { byId } from './ui/dom';
import { Viewer } from './viewer';

async function start(): Promise<void> {
  try {
    const battle = await loadBattle(byId('battle').textContent ?? '');
    document.title = battle.name || 'Battle';
    const viewer = new Viewer();
    viewer.show(battle, fromHash(location.hash, battle));
    bindAddress(viewer, battle);
    byId('notice').hidden = true;
    document.body.dataset.status = 'ready';
  } catch (error) {
    byId('notice').textContent = `This replay cannot be shown: ${error instanceof Error ? error.message : String(error)}`;
    document.body.dataset.status = 'failed';
    console.error(error);
  }
}

void start();
