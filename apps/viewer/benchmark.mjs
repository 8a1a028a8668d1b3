// Measures the processor's share of a picture: the script's time, without the graphics card's.
import { launchBrowser, openReplay } from './browser.mjs';

const PICTURES = 240;

async function measure(count) {
  for (const call of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    WebGL2RenderingContext.prototype[call] = () => {};
  }
  const times = [];
  const request = window.requestAnimationFrame;
  await new Promise((done) => {
    window.requestAnimationFrame = (draw) =>
      request((now) => {
        const start = performance.now();
        draw(now);
        const hasEnded = document.getElementById('play').textContent === 'Play';
        if (times.push(performance.now() - start) === count || hasEnded) done();
      });
    document.getElementById('play').click();
  });
  return times.sort((a, b) => a - b);
}

if (process.argv.length < 3) {
  console.error('usage: node benchmark.mjs PAGE.html[#hash]...');
  process.exit(2);
}
const browser = await launchBrowser();
try {
  for (const address of process.argv.slice(2)) {
    const [path, hash = ''] = address.split('#');
    const { page } = await openReplay(browser, path, `${hash}&speed=0.25&paused`, { width: 800, height: 500 });
    const times = await page.evaluate(measure, PICTURES);
    const at = (part) => times[Math.floor(times.length * part)].toFixed(1);
    console.log(`${address}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, over ${times.length} pictures`);
    await page.close();
  }
} finally {
  await browser.close();
}
