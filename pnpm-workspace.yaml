packages:
  - packages/*
  - examples
  - examples/playground
  - test
  - test/rollback/bun

allowBuilds:
  bun: false
  esbuild: true

overrides:
  vite: 8.4.5
