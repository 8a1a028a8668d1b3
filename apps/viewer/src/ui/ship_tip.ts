// Gives the name and class of whatever is under the mouse, since most ships in a crowd have no label.
import { MathUtils, Vector2 } from 'three';
import { NONE } from '../data/battle';
import type { WorldState } from '../model/world_state';
import type { BattleRenderer } from '../scene/battle_renderer';
import { byId } from './dom';
import { nameTag } from './names';
import { kindOf } from './ship_tree';

/** In pixels, to clear the mouse's own picture. */
const DROP = 20;

export class ShipTip {
  private readonly tip = byId('ship-tip');
  private readonly point = new Vector2();

  constructor(
    private readonly world: WorldState,
    private readonly renderer: BattleRenderer,
    signal: AbortSignal,
  ) {
    const scene = byId('scene');
    scene.addEventListener('pointerleave', () => (this.tip.hidden = true), { signal });
    scene.addEventListener('pointermove', ({ offsetX, offsetY, buttons }) => {
      this.point.set(offsetX, offsetY);
      if (buttons === 0) this.show();
      else this.tip.hidden = true;
    }, { signal });
  }

  /** A ship may fly out from under a mouse that holds still. */
  update(): void {
    if (!this.tip.hidden) this.show();
  }

  private show(): void {
    const { tip, point, world } = this;
    const body = this.renderer.pick(point, world);
    tip.hidden = body === NONE;
    if (tip.hidden) return;
    tip.replaceChildren(nameTag(world.battle, body, world.time), ` · ${kindOf(world.battle, body)}`);
    tip.style.left = `${MathUtils.clamp(point.x - tip.offsetWidth / 2, 0, byId('scene').clientWidth - tip.offsetWidth)}px`;
    tip.style.top = `${point.y + DROP}px`;
  }
}
