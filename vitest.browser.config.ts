import { defineConfig } from 'vitest/config'

// The limits only end a test that is stuck. They are wide, because WebGL may be drawn by a busy CPU.
export default defineConfig({
  test: {
    include: ['test/browser/**/*.test.ts'],
    globalSetup: 'test/browser/support/build-site.ts',
    fileParallelism: false,
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 90_000, interval: 50 } },
  },
})
