// Effects from a file, played by id: a chest opens, throws a coin and fades away.
// Run it with: npm run example examples/scheme.ts
import { readFileSync } from 'node:fs'
import { addEntity, createWorld, entityExists, getAllEntities, removeEntity } from 'bitecs'
import { updateTweens } from 'bitecs-tween'
import { createSchemeLibrary, loadScheme, playAnimation, playEffect } from 'bitecs-tween/scheme'

const Position = { x: new Float32Array(100), y: new Float32Array(100) }
const Scale = { x: new Float32Array(100), y: new Float32Array(100) }
const Sprite = { alpha: new Float32Array(100), frame: new Uint8Array(100) }
const world = createWorld()
const names = new Map<number, string>()

function addSprite(name: string): number {
  const eid = addEntity(world, Position, Scale, Sprite)
  Scale.x[eid] = Scale.y[eid] = Sprite.alpha[eid] = 1
  names.set(eid, name)
  return eid
}

const library = createSchemeLibrary({
  fields: {
    x: [Position, 'x'],
    y: [Position, 'y'],
    scaleX: [Scale, 'x'],
    scaleY: [Scale, 'y'],
    alpha: [Sprite, 'alpha'],
    frame: [Sprite, 'frame'],
  },
  spawn: (_world, { image }) => addSprite(image?.split(':').at(-1) ?? 'picture'),
  frameCount: () => 8,
  onEvent: (_world, _eid, name) => console.log(`sound: ${name}`),
})
loadScheme(library, readFileSync(new URL('scheme.xml', import.meta.url)), { file: 'scheme.xml' })

const chest = addSprite('chest')
const closeChest = (): number => playEffect(world, chest, library, 'close', { onComplete: removeEntity })
const throwCoin = (): number =>
  playAnimation(world, library, 'coin', {
    from: { x: 0, y: 0 },
    to: { x: 240, y: 0 },
    onComplete: closeChest,
  })
playEffect(world, chest, library, 'open', { params: { force: 4 }, onComplete: throwCoin })

for (let frame = 1; entityExists(world, chest); frame++) {
  updateTweens(world, 1 / 60)
  for (const eid of frame % 12 === 0 ? getAllEntities(world) : []) {
    const place = `${Position.x[eid].toFixed(1)}, ${Position.y[eid].toFixed(1)}`
    console.log(`frame ${frame}: ${names.get(eid)} at ${place}, alpha ${Sprite.alpha[eid].toFixed(2)}`)
  }
}
console.log(`Entities left: ${getAllEntities(world).length}`)
