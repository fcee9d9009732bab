import { readFileSync, writeFileSync } from 'node:fs'
import { addEntity, createWorld } from 'bitecs'
import { updateTweens } from 'bitecs-tween'
import { createSchemeLibrary, playEffect, SchemeError } from 'bitecs-tween/scheme'
import { watchSchemes } from 'bitecs-tween/scheme/node'

const Sprite = { alpha: new Float32Array(4) }
const library = createSchemeLibrary({ fields: { alpha: [Sprite, 'alpha'] } })
try {
  watchSchemes(library, 'missing.xml')
} catch (error) {
  console.log(error instanceof SchemeError)
}

const text = readFileSync('ui.xml', 'utf8')
writeFileSync('watched.xml', text)
const watcher = watchSchemes(library, 'watched.xml', {
  onReload() {
    watcher.close()
    const world = createWorld()
    const eid = addEntity(world)
    playEffect(world, eid, library, 'show')
    updateTweens(world, 0.25)
    console.log(Sprite.alpha[eid])
  },
})
writeFileSync('watched.xml', text.replace('to="8"', 'to="80"'))
