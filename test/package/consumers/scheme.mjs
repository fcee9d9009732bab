import { readFileSync } from 'node:fs'
import { addEntity, createWorld } from 'bitecs'
import { updateTweens } from 'bitecs-tween'
import { createSchemeLibrary, loadScheme, playEffect } from 'bitecs-tween/scheme'

const Sprite = { alpha: new Float32Array(4) }
const library = createSchemeLibrary({ fields: { alpha: [Sprite, 'alpha'] } })
loadScheme(library, readFileSync('ui.xml'), { file: 'ui.xml' })
const world = createWorld()
const eid = addEntity(world)
playEffect(world, eid, library, 'show')
updateTweens(world, 0.25)
console.log(Sprite.alpha[eid])
