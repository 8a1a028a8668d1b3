// Adds to the studio all that a designer does to a running battle: orders, pilots, rewinds and flying.
import { create } from '../../ui/dom';
import type { Viewer } from '../../viewer';
import { messageOf } from '../layout';
import type { Studio } from '../studio';
import { Flying } from './flying';
import { InterventionList } from './intervention_list';
import { Interventions } from './interventions';
import { OrderForm } from './order_form';
import { Ordering } from './ordering';
import { Overlay } from './overlay';
import { Sides } from './sides';
import { box } from './widgets';

const HINT = 'In the battle, right-click to move or attack. Shift queues an order, adds a ship, or drags a box; Alt fights on the way.';

export function addPlay(studio: Studio): void {
  const { viewer } = studio;
  if (!viewer) return;
  const interventions = new Interventions(studio, viewer);
  const tools = makeTools(studio, viewer, interventions);
  tools.catch((error) => studio.say(messageOf(error), 'error'));
  studio.addButton('tools', 'Orders', 'Give orders, and change pilots and commanders', () => void tools.then(({ showOrders }) => showOrders()));
  studio.addButton('tools', 'Fly', 'Fly a ship yourself', () => void tools.then(({ flying }) => flying.showMenu()));
  new InterventionList(studio, viewer, interventions);
}

/** These wait for the library's tables. */
async function makeTools(studio: Studio, viewer: Viewer, interventions: Interventions): Promise<{ showOrders: () => void; flying: Flying }> {
  const [orders, settings] = await Promise.all([studio.engine.orders(), studio.engine.settings()]);
  const choicesOf = (setting: string) => settings.find(({ name }) => name === setting)?.words ?? [];
  const overlay = new Overlay(viewer);
  const ordering = new Ordering(studio, viewer, overlay, interventions);
  const form = new OrderForm(studio, viewer, ordering, orders);
  const sides = new Sides(studio, viewer, interventions, choicesOf);
  const flying = new Flying(studio, viewer, overlay, interventions, ordering.selection, choicesOf('pilot'));
  const panel = box('play-section', box('play-note', HINT), form.element, create('hr'), sides.element);
  const showOrders = () => {
    studio.showPanel('Orders and pilots', panel);
    form.open();
    sides.refresh();
  };
  ordering.addButton('Orders…', 'Choose from all the orders', showOrders);
  ordering.addButton('Fly', 'Take the controls', () => void flying.takeOver(ordering.selection.names[0]));
  return { showOrders, flying };
}
