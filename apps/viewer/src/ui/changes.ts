// Says under the scoreboard how the battle differs from its scenario's file.
import type { Battle } from '../data/battle';
import { byId, create } from './dom';

/** A longer list starts folded, and so does any in a viewer that is under this many pixels wide or high. */
const FEW_CHANGES = 3;
const ROOMY = 600;

export function showChanges({ overrides, jitter }: Battle): void {
  const flags = [overrides.length > 0 && '--set', jitter > 0 && '--jitter'].filter(Boolean);
  const lines = [...overrides.map((override) => `--set ${override}`), ...(jitter > 0 ? [`--jitter ${jitter}`] : [])];
  byId('change-flags').textContent = `Changed with ${flags.join(' and ')}`;
  byId('change-list').replaceChildren(...lines.map((line) => create('li', line)));
  const { clientWidth, clientHeight } = byId('viewer');
  const open = lines.length <= FEW_CHANGES && Math.min(clientWidth, clientHeight) >= ROOMY;
  Object.assign(byId('changes'), { hidden: lines.length === 0, open });
}
