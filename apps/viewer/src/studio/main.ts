// Starts the studio: the page, the engine, the tools, and then the first scenario.
import { Advisor } from './editor/advisor';
import { loadEngine } from './engine/embedded';
import type { Engine } from './engine/engine';
import { addFighting } from './fight/fight';
import { Files } from './files/files';
import { bindLayout, messageOf, showNotice } from './layout';
import { addArranging } from './place/arranging';
import { addPlay } from './play/play';
import { Session } from './session';
import { Studio } from './studio';

const TOOLS: ((studio: Studio) => void)[] = [
  addArranging,
  addFighting,
  addPlay,
];

async function advisorOf(engine: Engine): Promise<Advisor> {
  return new Advisor(await engine.schema(), await engine.embeddedFiles());
}

async function start(): Promise<void> {
  try {
    bindLayout();
    const engine = await loadEngine();
    const session = new Session(engine, advisorOf(engine));
    const files = new Files(session);
    await files.openFirst();
    const studio = new Studio(session);
    for (const addTool of TOOLS) addTool(studio);
    // For the browser's console, and for tests.
    Object.assign(window, { studio });
    document.body.dataset.status = 'ready';
  } catch (error) {
    showNotice(`The studio cannot start: ${messageOf(error)}`);
    document.body.dataset.status = 'failed';
    console.error(error);
  }
}

void start();
