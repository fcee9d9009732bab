import { configDefaults, defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: [...configDefaults.exclude, 'test/browser/**'],
    testTimeout: 60_000,
    // Run the build as Node loads it, not as Vite would transform it.
    server: { deps: { external: [/\/dist\//] } },
  },
})
