// The ships that orders go to. The viewer selects one ship or one squad; this adds several ships at once.
import { Box2, type Vector2 } from 'three';
import { type Battle, NONE } from '../../data/battle';
import { factionOf, nameOf } from '../../model/bodies';
import { membersBySquad } from '../../model/squads';
import type { Pose } from '../../model/world_state';
import type { Viewer } from '../../viewer';
import { shipsText } from './script_steps';

export function areEnemies(battle: Battle, one: number, other: number, time: number): boolean {
  const [ours, theirs] = [one, other].map((body) => factionOf(battle, body, time));
  return ours !== NONE && theirs !== NONE && (battle.factions[ours].enemies.includes(theirs) || battle.factions[theirs].enemies.includes(ours));
}

export class Selection {
  /** By name, which outlasts a rewind. Empty while the viewer's own selection counts. */
  private several = new Set<string>();

  constructor(private readonly viewer: Viewer) {
    viewer.on('change', (changes) => {
      if ('selected' in changes || 'squad' in changes || 'commander' in changes) this.several.clear();
    });
  }

  /** Those that are in play. */
  get ships(): Pose[] {
    const { scene, state } = this.viewer;
    if (!scene) return [];
    if (state.squad) return membersBySquad(scene.world).get(state.squad) ?? [];
    if (this.several.size === 0 && state.selected === NONE) return [];
    return scene.world.ships.filter(({ body }) => body === state.selected || this.several.has(nameOf(scene.battle, body)));
  }

  get names(): string[] {
    const { scene } = this.viewer;
    return scene ? this.ships.map(({ body }) => nameOf(scene.battle, body)) : [];
  }

  get text(): string {
    const { squad } = this.viewer.state;
    return squad ? `Squad ${squad}` : shipsText(this.names);
  }

  set(ships: readonly Pose[]): void {
    const { scene } = this.viewer;
    if (!scene) return;
    this.viewer.change({ selected: ships.length === 1 ? ships[0].body : NONE });
    if (ships.length > 1) this.several = new Set(ships.map(({ body }) => nameOf(scene.battle, body)));
  }

  toggle(ship: Pose): void {
    const { ships } = this;
    this.set(ships.includes(ship) ? ships.filter((other) => other !== ship) : [...ships, ship]);
  }

  /** Takes one side only: that which is selected already if it is in the box, and else that with the most ships there. */
  addBox(from: Vector2, to: Vector2): void {
    const { scene } = this.viewer;
    if (!scene) return;
    const area = new Box2().setFromPoints([from, to]);
    const inside = scene.world.ships.filter(({ position }) => {
      const point = scene.renderer.viewport.project(position);
      return point && area.containsPoint(point);
    });
    const sideOf = ({ body }: Pose) => factionOf(scene.battle, body, scene.world.time);
    const sides = [...new Set(inside.map(sideOf))].map((side) => inside.filter((ship) => sideOf(ship) === side));
    const held = this.ships;
    const same = sides.find(([first]) => held.length > 0 && sideOf(first) === sideOf(held[0]));
    this.set(same ? [...new Set([...held, ...same])] : (sides.sort((a, b) => b.length - a.length)[0] ?? []));
  }
}
