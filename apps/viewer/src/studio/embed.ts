// Puts the viewer inside an element of another page, in a shadow root so that neither's styles or ids meet the other's.
import style from '../page.css' with { type: 'text' };
import page from '../page.html' with { type: 'text' };
import { create, setRoot } from '../ui/dom';
import story from '../ui/story.css' with { type: 'text' };
import { Viewer } from '../viewer';

// After another rule, the @import of page.css is ignored, so what it names is listed here.
const STYLES = [':host { display: block; position: relative; }', story, style];

/** The viewer fills `host`. A page can hold one. */
export function embedViewer(host: HTMLElement): Viewer {
  const root = host.attachShadow({ mode: 'open' });
  root.append(create('style', STYLES.join('\n')), ...new DOMParser().parseFromString(page, 'text/html').querySelectorAll('#viewer'));
  setRoot(root);
  return new Viewer();
}
