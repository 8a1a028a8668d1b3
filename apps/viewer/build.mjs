// Bundles the viewer into one page, with a placeholder where the program puts a battle.
import { bundle, fillPage, licenceOf, writeWhole } from './bundle.mjs';

const [output, ...extra] = process.argv.slice(2);
if (!output || extra.length > 0) {
  console.error('usage: node build.mjs OUT.html');
  process.exit(2);
}

const { code } = await bundle('src/main.ts');
const script = `<script>/* three.js: ${await licenceOf('three')}*/\n${code}</script>`;
await writeWhole(output, await fillPage('src', script, '__VOIDHELM_BATTLE__'));
