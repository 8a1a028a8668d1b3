// Starts WebGL, or says what to do without it.
import { WebGLRenderer } from 'three';

const ADVICE = `The battle is drawn with WebGL 2, which this browser lacks or has turned off.

1. Turn on graphics acceleration in the browser's settings, and restart it. Chrome and Edge have it under System, and Firefox under Performance.

2. If that does not help, update the browser and the graphics driver, or try another browser.

3. With no graphics card, as on a remote desktop, start Chrome with --enable-unsafe-swiftshader to draw in software. Open only pages that you trust that way.

“voidhelm run” prints a battle's result without a browser.`;

export function openWebGl(canvas: HTMLCanvasElement): WebGLRenderer {
  try {
    return new WebGLRenderer({ canvas, antialias: true });
  } catch (cause) {
    throw new Error(ADVICE, { cause });
  }
}
