// Builds vite-game.mjs with the Vite whose URL it is given, and runs the result.
import { schemes } from 'bitecs-tween/scheme/vite'

const lib = { entry: 'vite-game.mjs', formats: ['es'], fileName: () => 'game.mjs' }
import(process.argv[2])
  .then((vite) => vite.build({ plugins: [schemes()], build: { lib }, logLevel: 'error' }))
  .then(() => import('./dist/game.mjs'))
