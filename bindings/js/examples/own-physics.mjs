// A game with its own physics: a ship flies round an asteroid to a point.
import { init, Rows, World } from 'voidhelm';

await init();
const world = new World({ dimensions: 2 });
const faction = world.addFaction('blue');
const shipClass = world.addClass({ radius: 4, maxSpeed: 80, acceleration: 40, turnRate: 120 });
const ship = world.addShip({ shipClass, faction, name: 'kestrel' });
world.addObject({ kind: 'asteroid', position: { x: 250 }, radius: 60 });
world.giveOrders(ship, [{ kind: 'goto_pos', position: { x: 500 } }]);

const bodies = new Rows('Body', 1);
bodies.set(0, { id: ship, forward: { x: 1 } });
const { position, velocity, forward } = bodies.column;
const dt = 1 / 60;
let heading = 0;

for (let done = false; !done;) {
  world.setBodies(bodies);
  world.think(dt);
  const commands = world.readCommands();
  const [command, body] = [commands.doubles, bodies.doubles];
  for (let axis = 0; axis < 2; axis++) {
    body[velocity + axis] += command[commands.column.acceleration + axis] * dt;
    body[position + axis] += body[velocity + axis] * dt;
  }
  heading += command[commands.column.spin + 2] * dt;
  body[forward] = Math.cos(heading);
  body[forward + 1] = Math.sin(heading);

  for (const event of world.events()) {
    if (event.kind !== 'order_ended') continue;
    console.log(`${event.detail}: ${event.reason} after ${event.time.toFixed(1)} s`);
    done = true;
  }
}
bodies.destroy();
world.destroy();
