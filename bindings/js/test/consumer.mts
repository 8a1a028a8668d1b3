// Only compiled, against the installed package: its types take what is right, and refuse the rest.
import { type Id, type OrderKind, Rows, World } from 'voidhelm';

const world = new World({ seed: 7, upAxis: 'y' });
const ship: Id = world.addShip({ position: { x: 1 }, hostControl: ['helm'] });
export const ended: OrderKind[] = [];
for (const event of world.events()) if (event.kind === 'order_ended') ended.push(event.detail);

// @ts-expect-error: no such order
world.giveOrders(ship, [{ kind: 'dance' }]);
// @ts-expect-error: no such field
world.addClass({ maxSped: 1 });
// @ts-expect-error: rows of another struct
world.setBodies(new Rows('Condition'));
// @ts-expect-error: an id is not among the doubles
export const column = world.readCommands().column.ship;
