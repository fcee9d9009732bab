import { fileURLToPath } from 'node:url'
import { schemes } from 'bitecs-tween/scheme/vite'
import { defineConfig } from 'vite'
import { layout, PAGES } from './layout.ts'

const pathOf = (page: string): string => fileURLToPath(new URL(`${page}.html`, import.meta.url))

export default defineConfig({
  // Relative, so that the built site works from any folder of any host.
  base: './',
  appType: 'mpa',
  plugins: [layout(), schemes()],
  // The pages import bitECS, and so does the library. They must get one copy.
  resolve: { dedupe: ['@gltf-transform/core', 'bitecs', 'three'] },
  build: {
    target: 'es2022',
    chunkSizeWarningLimit: 1000,
    rolldownOptions: { input: ['index', ...Object.keys(PAGES)].map(pathOf) },
  },
})
