// ESLint's rules for the viewer's source and tests.
import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

const markupSinks = ['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({
  property,
  message: 'Names come from scenarios and must stay text: use textContent.',
}));

export default [
  { ignores: ['dist/'] },
  js.configs.recommended,
  ...typescript.configs.strict,
  { rules: { eqeqeq: 'error', 'no-restricted-properties': ['error', ...markupSinks] } },
  { files: ['**/*.mjs'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
