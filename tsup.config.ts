import { defineConfig } from 'tsup'

export default defineConfig({
  format: ['esm', 'cjs'],
  target: 'es2022',
  platform: 'neutral',
  dts: true,
  clean: true,
  silent: true,
})
