import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default [
  { ignores: ['.cache/', 'dist/', 'src/generated.ts'] },
  js.configs.recommended,
  ...typescript.configs.strict,
  { rules: { eqeqeq: 'error' } },
  { files: ['**/*.mjs'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
