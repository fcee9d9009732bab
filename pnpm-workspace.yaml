packages:
  - packages/*
  - examples
  - examples/playground
  - test

allowBuilds:
  esbuild: true

overrides:
  vite: 8.4.5
