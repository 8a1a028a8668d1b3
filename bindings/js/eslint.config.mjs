// The rules for this package and for ../generator. `npm run lint` applies them from bindings/.
import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default [
  { ignores: ['**/.cache/', '**/dist/', '**/generated/'] },
  js.configs.recommended,
  ...typescript.configs.strict,
  { rules: { eqeqeq: 'error' } },
  { files: ['**/*.mjs'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
