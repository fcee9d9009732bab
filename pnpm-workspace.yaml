packages:
  - packages/*
  - examples
  - test

allowBuilds:
  esbuild: true

overrides:
  vite: 8.4.5
