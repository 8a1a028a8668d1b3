// What the panel says of a squad or a commander.
import { type Battle, NONE } from '../data/battle';
import type { Task } from '../data/command';
import { nameOf } from '../model/bodies';
import { membersBySquad } from '../model/squads';
import { spaced } from '../model/summary';
import type { Pose, WorldState } from '../model/world_state';
import type { Change } from '../state';
import { create, link } from './dom';
import { type Fact, queueFacts } from './facts';
import { nameTag } from './names';

const MOST_MEMBERS_LISTED = 24;

const taskText = ({ kind, target }: Task) => `${spaced(kind)} ${target}`.trim();

function memberLinks(battle: Battle, members: readonly Pose[], change: Change): (Node | string)[] {
  const links = members.slice(0, MOST_MEMBERS_LISTED).map(({ body }) => link(nameOf(battle, body), () => change({ selected: body })));
  const more = members.length - links.length;
  return [...links.flatMap((each, place) => (place > 0 ? [', ', each] : [each])), more > 0 ? ` and ${more} more` : ''];
}

export function squadFacts(name: string, world: WorldState, change: Change): Fact[] {
  const { battle, time } = world;
  const squad = world.frame.squads.find((each) => each.name === name);
  if (!squad) return [['Status', 'No member is in play']];
  const { task, faction } = squad;
  const foe: Fact[] = squad.foe === NONE ? [] : [['Foe', nameTag(battle, squad.foe, time)]];
  const led: Fact[] = task ? [['Role', task.role], ['Task', link(taskText(task), () => change({ commander: faction }))]] : [];
  return [
    ['Members', ...memberLinks(battle, membersBySquad(world).get(name) ?? [], change)],
    ['Formation', squad.fighting ? `${squad.formation}, loosened to fight` : squad.formation],
    ...queueFacts(squad.queue(), spaced(squad.order) || 'none'),
    ...foe,
    ...led,
  ];
}

export function commanderFacts(faction: number, world: WorldState, change: Change): Fact[] {
  const members = membersBySquad(world);
  const lines = world.frame.squads.flatMap(({ name, faction: side, task }) =>
    task && side === faction ? [create('div', link(name, () => change({ squad: name })), ` (${members.get(name)?.length}): ${taskText(task)}`)] : [],
  );
  return [lines.length > 0 ? ['Squads', ...lines] : ['Status', 'It leads no squad']];
}
