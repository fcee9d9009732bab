import { defineConfig } from 'tsup'

export default defineConfig({
  format: 'esm',
  target: 'es2022',
  platform: 'neutral',
  // Inlines constants, which a game's bundler can no longer do.
  minifySyntax: true,
  define: { 'Number.NaN': 'NaN' },
  dts: true,
  clean: true,
  silent: true,
})
