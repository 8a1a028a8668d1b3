// The squads overlay: a ring round each squad, and an arrow to where its commander has sent it.
import { Vector3 } from 'three';
import type { SquadState, Task } from '../data/command';
import { membersBySquad } from '../model/squads';
import type { Pose, WorldState } from '../model/world_state';
import { factionColour } from '../palette';
import type { State } from '../state';
import type { Primitives } from './primitives';
import type { Viewport } from './viewport';

/** In pixels between the outermost member and the ring. */
const MARGIN = 14;
/** The tasks that send a squad to their position. Others send it to their target, if they have one. */
const JOURNEYS = ['form_up', 'flank', 'scout', 'withdraw'];

export interface Ring {
  readonly squad: SquadState;
  readonly centre: Vector3;
  readonly radius: number;
  readonly selected: boolean;
}

export class SquadShapes {
  /** Those last drawn, for their labels. */
  rings: Ring[] = [];

  constructor(
    private readonly viewport: Viewport,
    private readonly primitives: Primitives,
  ) {}

  draw(state: State, world: WorldState): void {
    const members = membersBySquad(world);
    this.rings = world.frame.squads.flatMap((squad) => {
      const selected = squad.name === state.squad || (squad.task !== undefined && squad.faction === state.commander);
      const poses = members.get(squad.name) ?? [];
      return poses.length > 0 && (selected || state.overlays.has('squads')) ? [{ squad, selected, ...this.enclose(poses) }] : [];
    });
    for (const ring of this.rings) {
      const colour = factionColour(ring.squad.faction);
      this.primitives.circle(ring.centre, ring.radius, colour, ring.selected ? 0.8 : 0.22);
      if (ring.squad.task) this.drawTask(ring, ring.squad.task, world);
      if (ring.squad.name !== state.squad) continue;
      for (const { position } of members.get(ring.squad.name) ?? []) this.primitives.line(ring.centre, position, colour, 0.05, 0.45);
    }
  }

  private enclose(poses: readonly Pose[]): { centre: Vector3; radius: number } {
    const centre = poses.reduce((sum, { position }) => sum.add(position), new Vector3()).divideScalar(poses.length);
    const reach = poses.reduce((most, { position, size }) => Math.max(most, Math.hypot(position.x - centre.x, position.y - centre.y) + size), 0);
    return { centre, radius: reach + MARGIN * this.viewport.pixelAt(centre) };
  }

  private drawTask({ squad, centre, radius, selected }: Ring, task: Task, world: WorldState): void {
    const goal = JOURNEYS.includes(task.kind) ? new Vector3(...task.position) : this.placeOf(task, world);
    if (!goal || goal.distanceTo(centre) <= radius) return;
    const start = goal.clone().sub(centre).setLength(radius).add(centre);
    this.primitives.arrow(start, goal, factionColour(squad.faction), selected ? 0.8 : 0.35);
  }

  private placeOf({ body, target }: Task, world: WorldState): Vector3 | undefined {
    return world.find(body)?.position ?? this.rings.find(({ squad }) => squad.name === target)?.centre;
  }
}
