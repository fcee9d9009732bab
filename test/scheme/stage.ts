import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { addEntity, createWorld, getAllEntities } from 'bitecs'
import { updateTweens } from 'bitecs-tween'
import {
  createSchemeLibrary,
  listDefinitions,
  loadScheme,
  playAnimation,
  playEffect,
} from 'bitecs-tween/scheme'
import { onTestFinished } from 'vitest'

/** A world with one entity, and a library that has loaded `xml`. Sequences have 8 frames, and `long` has 20. */
export function makeStage(xml = '', options = {}) {
  const column = () => new Float64Array(4096)
  const Position = { x: column(), y: column() }
  const Scale = { x: column(), y: column() }
  const Sprite = { alpha: column(), frame: column() }
  const world = createWorld()
  const eid = addEntity(world)
  const log = []
  const warnings = []
  const spawned = []
  const fields = {
    x: [Position, 'x'],
    y: [Position, 'y'],
    scaleX: [Scale, 'x'],
    scaleY: [Scale, 'y'],
    alpha: [Sprite, 'alpha'],
    frame: [Sprite, 'frame'],
  }
  const library = createSchemeLibrary({
    fields,
    spawn: (world, single, data) => {
      const eid = addEntity(world)
      Position.x[eid] = Position.y[eid] = 0
      spawned.push({ eid, single, data })
      return eid
    },
    frameCount: (image) => (image === 'long' ? 20 : 8),
    onEvent: (_world, _eid, name) => log.push(name),
    onWarning: (message) => warnings.push(message),
    ...options,
  })
  const load = (source, file = 'ui.xml') => loadScheme(library, source, { file })
  const logged = {
    onComplete: () => log.push('complete'),
    onCancel: (_world, _eid, _data, reason) => log.push(reason),
  }
  load(xml)
  return {
    ...{ world, eid, library, log, warnings, spawned, Position, Scale, Sprite, load },
    get: (field, entity = eid) => fields[field][0][fields[field][1]][entity],
    play: (id, more = {}) => playEffect(world, eid, library, id, { ...logged, ...more }),
    animate: (id, more = {}) => playAnimation(world, library, id, { ...logged, ...more }),
    duration: (id) => listDefinitions(library).find((each) => each.id === String(id)).duration,
    ids: () => listDefinitions(library).map(({ id }) => id),
    /** The entities that animations have made and not yet removed. */
    extras: () => getAllEntities(world).filter((each) => each !== eid),
    tick(dt, times = 1) {
      for (let i = 0; i < times; i++) updateTweens(world, dt)
    },
  }
}

/** `'move vertical;2;3'` as a classic strategy, and `'wait duration="1"'` as a modern one. Elements pass through. */
export function step(text) {
  if (text.startsWith('<')) return text
  const [id, ...rest] = text.split(' ')
  const tail = rest.join(' ')
  return `<strategy id="${id}" ${tail === '' || tail.includes('=') ? tail : `param="${tail}"`}/>`
}

export const group = (attributes, ...steps) =>
  `<strategys ${attributes}>${steps.map(step).join('')}</strategys>`
export const effect = (id, ...steps) => group(`id="${id}"`, ...steps)
export const serial = (id, ...steps) => group(`id="${id}" type="serial"`, ...steps)
export const single = (attributes, ...steps) => `<single ${attributes}>${group('', ...steps)}</single>`

/** The problems that `work` throws, as `line:column: cause`. */
export function problemsOf(work) {
  try {
    work()
  } catch (error) {
    if (!error.problems) throw error
    return error.problems.map(({ line, column, cause }) => `${line}:${column}: ${cause}`)
  }
  return []
}

/** A folder that is removed after the test. */
export function makeFolder(parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, 'scheme-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}
