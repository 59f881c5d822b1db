import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

const DOM = ['window', 'document', 'location', 'history', 'localStorage', 'navigator'];
const NODE = ['process', 'Buffer'];

export default defineConfig(
  { ignores: ['dist', 'public', 'test-results'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { rules: { eqeqeq: 'error' } },
  {
    files: ['{avr-src,cli,library,scripts,web}/**/*.{ts,tsx}'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
      '@typescript-eslint/no-non-null-assertion': 'error',
    },
  },
  { files: ['{avr-src,web}/**'], rules: { 'no-restricted-globals': ['error', ...DOM, ...NODE] } },
  {
    files: ['web/ui/**'],
    extends: [reactHooks.configs.flat.recommended],
    rules: {
      'no-restricted-globals': ['error', ...NODE],
      // Only of concern to the React compiler, which is not used.
      'react-hooks/incompatible-library': 'off',
    },
  },
);
