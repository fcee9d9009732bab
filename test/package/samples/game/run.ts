// Runs the samples that it is given, each in a game that goes on for a while, and notes what became of them.
import { writeFileSync } from 'node:fs'
import { setImmediate } from 'node:timers/promises'
import { NodeIO } from '@gltf-transform/core'
import { updateTweens } from 'bitecs-tween'
import { makeDocument, worlds } from './game.js'

// Pixi asks for the browser's name as it loads, and Node 20 has no navigator.
Object.assign(globalThis, globalThis.navigator ? {} : { navigator: { userAgent: '' } })
await new NodeIO().write('fox.glb', makeDocument())

async function play(file: string) {
  worlds.length = 0
  const tick = () => worlds.map((world) => updateTweens(world, 0.1))
  const sample = import(file).then(() => true)
  // A sample may be waiting for a tween.
  while (!(await Promise.race([sample, setImmediate(false)]))) tick()
  for (let i = 0; i < 50; i++) tick()
}

const results: Record<string, { printed: string[]; error?: string }> = {}
for (const file of process.argv.slice(2)) {
  const printed: string[] = []
  console.log = (...values) => printed.push(values.join(' '))
  const error = await play(file).then(() => undefined, String)
  results[file] = { printed, error }
}
writeFileSync('results.json', JSON.stringify(results))
// A sample may have left a watcher open.
process.exit()
