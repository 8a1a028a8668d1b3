// Searches everything that can be selected, and groups it by side, squad and class for the list of ships.
import { MathUtils } from 'three';
import { type Battle, NONE } from '../data/battle';
import { bodyOfObject, factionOf, nameOf, objectOf } from '../model/bodies';
import { departureOf } from '../model/fates';
import { indexIn } from '../model/search';
import { frameIndexAt } from '../model/world_state';
import type { State } from '../state';

/** A line of the list: a ship, an object, a commander, or the heading of a group. */
export interface Entry {
  readonly label: string;
  /** What is written after the label. */
  readonly note: string;
  readonly faction: number;
  /** The class whose silhouette it shows, or NONE. */
  readonly shipClass: number;
  readonly isAbsent: boolean;
  /** What choosing it selects. */
  readonly choice?: Partial<State>;
  readonly children?: readonly Entry[];
}

export interface Member extends Entry {
  readonly kind: string;
  readonly squad: string;
  /** All that a search looks at, in lower case. */
  readonly text: string;
}

/** A ship's class, or an object's kind. */
export function kindOf(battle: Battle, body: number): string {
  return objectOf(battle, body)?.kind ?? battle.classes[battle.ships[body].shipClass].name;
}

/** A ship that is out of play is listed with the squad that it first or last had. */
function squadOf(battle: Battle, ship: number, frameIndex: number): string {
  const { firstFrame, lastFrame } = battle.ships[ship];
  if (firstFrame === NONE) return '';
  const { ships } = battle.frames[MathUtils.clamp(frameIndex, firstFrame, lastFrame)];
  const row = indexIn(ships.ship, ship);
  return row === NONE ? '' : ships.squad(row);
}

function fateOf(battle: Battle, body: number, time: number): string {
  const departure = departureOf(battle, body, time);
  if (!departure) return 'gone';
  return departure.kind === 'gated' ? 'escaped' : 'lost';
}

/** Every commander, object and ship, as it stands at `time`. */
export function membersAt(battle: Battle, time: number): Member[] {
  const frameIndex = frameIndexAt(battle, time);
  const member = (parts: Omit<Member, 'text'>): Member => ({
    ...parts,
    text: [parts.label, parts.kind, parts.squad, parts.note, battle.factions[parts.faction]?.name].join('\n').toLowerCase(),
  });
  const bodyMember = (body: number, goneAt: number, hasCome: boolean, shipClass: number, squad: string) => {
    const kind = kindOf(battle, body);
    const absence = time >= goneAt ? fateOf(battle, body, time) : hasCome ? '' : 'yet to come';
    const faction = factionOf(battle, body, time);
    return member({ label: nameOf(battle, body), note: absence || kind, isAbsent: absence !== '', choice: { selected: body }, kind, squad, faction, shipClass });
  };
  return [
    ...battle.commanders.map((faction) =>
      member({ label: 'Commander', note: '', isAbsent: false, choice: { commander: faction }, kind: '', squad: '', faction, shipClass: NONE })),
    ...battle.objects.map(({ goneAt, states }, index) => bodyMember(bodyOfObject(index), goneAt, states[0].time <= time, NONE, '')),
    ...battle.ships.map(({ goneAt, firstFrame, shipClass }, ship) =>
      bodyMember(ship, goneAt, firstFrame !== NONE && firstFrame <= frameIndex, shipClass, squadOf(battle, ship, frameIndex))),
  ];
}

/** Those that hold every word of the query, in any case. */
export function matching(members: readonly Member[], query: string): Member[] {
  const words = query.toLowerCase().split(/\s+/);
  return members.filter(({ text }) => words.every((word) => text.includes(word)));
}

/** The place of the entry that a search most likely means, or NONE. */
export function bestMatch(entries: readonly Entry[], query: string): number {
  const exact = query.trim();
  const folded = exact.toLowerCase();
  const tests: ((label: string) => boolean)[] = [
    (label) => label === exact,
    (label) => label.toLowerCase() === folded,
    (label) => label.toLowerCase().startsWith(folded),
    (label) => label.toLowerCase().includes(folded),
    () => true,
  ];
  for (const test of tests) {
    const place = entries.findIndex(({ label, choice }) => choice !== undefined && test(label));
    if (place !== NONE) return place;
  }
  return NONE;
}

function groupsOf<Key>(members: readonly Member[], keyOf: (member: Member) => Key): [Key, Member[]][] {
  const groups = new Map<Key, Member[]>();
  for (const member of members) {
    const group = groups.get(keyOf(member));
    if (group) group.push(member);
    else groups.set(keyOf(member), [member]);
  }
  return [...groups];
}

/** It counts the ships, as the scoreboard does, or else the objects. */
function heading(label: string, members: readonly Member[], children: readonly Entry[]): Entry {
  const ships = members.filter(({ shipClass }) => shipClass !== NONE);
  const bodies = ships.length > 0 ? ships : members.filter(({ kind }) => kind);
  const present = bodies.filter(({ isAbsent }) => !isAbsent).length;
  const note = present === bodies.length ? String(present || '') : `${present} of ${bodies.length}`;
  return { label, note, children, faction: members[0].faction, shipClass: NONE, isAbsent: members.every(({ isAbsent }) => isAbsent) };
}

/** One of a kind needs no heading. Under a heading, the class need not be said again. */
function byClass(members: readonly Member[]): Entry[] {
  return groupsOf(members, ({ kind }) => kind).map(([kind, group]) => {
    if (group.length === 1) return group[0];
    const children = group.map((member) => (member.isAbsent ? member : { ...member, note: '' }));
    return { ...heading(kind, group, children), shipClass: group[0].shipClass };
  });
}

function bySquad(members: readonly Member[]): Entry[] {
  const squads = groupsOf(members.filter(({ squad }) => squad), ({ squad }) => squad).map(([squad, group]) => {
    const entry = heading(squad, group, byClass(group));
    return { ...entry, note: `squad · ${entry.note}`, choice: { squad } };
  });
  return [...byClass(members.filter(({ squad }) => !squad)), ...squads];
}

/** One entry for each side, and last for what belongs to none. */
export function treeOf({ factions }: Battle, members: readonly Member[]): Entry[] {
  const rank = (faction: number) => (faction === NONE ? factions.length : faction);
  return groupsOf(members, ({ faction }) => faction)
    .sort(([one], [other]) => rank(one) - rank(other))
    .map(([faction, group]) => heading(factions[faction]?.name ?? 'No side', group, bySquad(group)));
}
