import { defineConfig } from 'tsup'

export default defineConfig({
  entry: { index: 'packages/core/src/index.ts' },
  format: ['esm', 'cjs'],
  target: 'es2022',
  platform: 'neutral',
  dts: true,
  clean: true,
  silent: true,
})
