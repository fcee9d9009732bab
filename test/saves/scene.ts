import { addComponent, addEntity, createWorld, entityExists, removeComponent, removeEntity } from 'bitecs'
import * as T from 'bitecs-tween'
import { makeRandom } from './random'
import { actionsOf } from './random-actions'
import { keysFor, makeGaits } from './scene-clips'

const ACTORS = 4
const ROOM = 4096

/**
 * A game in which anything can be played and controlled, by operations that are one whole number each.
 * It calls its entities by their order of birth, so two such games can be compared whatever their ids.
 * @param gap How many ids to leave out, to make its own differ.
 */
export function makeScene({ gap = 0, backend = 'simd' } = {}) {
  const world = createWorld()
  const log = []
  const errors = []
  // A save does not have the errors that are yet to be reported. Their tweens' endings are in the log.
  T.configureTweens(world, { backend, onError: (error) => errors.push(error) })
  for (let i = 0; i < gap; i++) addEntity(world)
  const column = (Type, value = 0) => new Type(ROOM).fill(value)
  const Place = { x: column(Float32Array), y: column(Float64Array), z: column(Array) }
  const Rotation = {
    x: column(Float32Array),
    y: column(Float32Array),
    z: column(Float32Array),
    w: column(Float32Array, 1),
  }
  const Sprite = { tint: column(Uint32Array), frame: column(Uint8Array), angle: column(Float32Array) }
  const Glow = { r: column(Float32Array), g: column(Float32Array), b: column(Float32Array) }
  const volumes = column(Float64Array, 0.5)
  const Sound = {
    volume: {
      get: (_world, eid) => volumes[eid],
      set(_world, eid, value) {
        volumes[eid] = value
      },
    },
  }
  const columns = [...[Place, Rotation, Sprite, Glow].flatMap(Object.values), volumes]
  const sprite = { alpha: 1, scale: { x: 1 } }
  /** The id of each entity that has been born, or 0 once it is gone. */
  const born = []
  const handles = []
  const living = (i) => (born[i] && entityExists(world, born[i]) ? born[i] : 0)
  const nameOf = (eid) => born.lastIndexOf(eid || -1)
  const bear = () => {
    const eid = addEntity(world)
    if (born.includes(eid)) born[born.indexOf(eid)] = 0
    for (const each of columns) each[eid] = each === Rotation.w ? 1 : 0
    born.push(eid)
    return eid
  }
  const logger = (name) => (_world, eid, data, reason) =>
    log.push([name, nameOf(eid), String(data).replace(/Entity \d+/g, ''), reason].join())

  const names = {
    gaits: makeGaits(),
    sprite,
    skeleton: T.createSkeleton({ bones: [{ name: 'hips' }, { name: 'hand', parent: 0 }] }),
    Place,
    Rotation,
    Sprite,
    Glow,
    Sound,
    volumes,
    keys: keysFor(Place, Rotation),
    mesh: T.createMorphMesh({ targets: [{ name: 'smile' }, {}] }),
    bear,
    curve: (t) => t * t * (2 - t),
    goal: (_world, eid) => Place.y[eid] / 2 + 1,
    pause: (_world, eid) => 0.25 + (nameOf(eid) % 2) / 4,
    isFar: (_world, eid) => Place.y[eid] > 6,
    onAllEnded: (_world, endings) => log.push(endings.join()),
    playsOn(_world, eid) {
      if (eid !== 0) handles.push(T.playTween(world, eid, T.shake(Place, { y: 1 }, { duration: 0.5 })))
    },
    ...Object.fromEntries(
      [
        'call',
        'event',
        'onComplete',
        'onCancel',
        'onStart',
        'onRepeat',
        'onUpdate',
        'onRest',
        'onEnd',
        'onMissing',
      ].map((name) => [name, logger(name)]),
    ),
  }

  function options(random) {
    const { onComplete, onCancel, onStart, onRepeat, onUpdate, onRest, playsOn } = names
    const rare = [
      { clock: 'slow' },
      { delay: 0.25 },
      { speed: 1.5 },
      { speed: -1 },
      { speed: 0 },
      { keep: true, onRest },
      { keep: true },
      { priority: 1, onEnd: names.onEnd },
      { hold: true, delay: random(2) / 4 },
      { onStart, onRepeat },
      { onUpdate },
      { onComplete: playsOn },
    ]
    return {
      params: { n: random(17) / 3, t: 0.25 + random(3) / 4, prey: living(random(ACTORS)) },
      roles: { friend: living(random(ACTORS)) },
      data: [handles.length],
      onComplete,
      onCancel,
      ...rare[random(rare.length * 2)],
    }
  }

  const actor = (random) => living(random(ACTORS))
  const action = actionsOf(names, actor)
  const pick = (random) => handles.at(-1 - random(5)) ?? 0
  const start = (begin) => (random) => {
    const target = random(6) === 0 ? { target: actor(random) } : {}
    handles.push(begin(world, actor(random), action(random, 3), { ...options(random), ...target }))
  }
  const tick = (random) => T.updateTweens(world, random(2) ? random(3) / 8 : random(30) / 97)
  const speeds = () => T.getTweenComponents(world).TweenSpeed
  const operations = [
    ...new Array(12).fill(tick),
    ...new Array(6).fill(start(T.playTween)),
    ...new Array(2).fill(start(T.queueTween)),
    (random) => {
      const group = { stagger: 0.25, hold: random(2) === 0, onAllEnded: names.onAllEnded }
      handles.push(
        ...T.playTweens(world, [living(1), living(2)], action(random, 1), { ...options(random), ...group }),
      )
    },
    (random) => [T.cancelTween, T.finishTween, T.restartTween][random(3)](world, pick(random)),
    (random) => T.pauseTween(world, pick(random)),
    (random) => {
      const { params, roles } = options(random)
      T.replaceTweenAction(world, pick(random), action(random, 1), { params, roles })
    },
    (random) => T.stepClock(world, 'slow', random(3) / 4),
    (random) => T.resumeTween(world, pick(random)),
    (random) => T.pauseTweenWhile(world, pick(random), names.isFar),
    (random) =>
      T.seekTween(world, pick(random), random(2) ? random(8) / 4 : random(20) / 13, {
        calls: random(2) === 0,
      }),
    (random) => T.setTweenSpeed(world, pick(random), random(5) - 2),
    (random) => T.setTweenSpeed(world, pick(random), random(2) ? 1 : -1),
    (random) =>
      random(3)
        ? T.setClipWeight(world, pick(random), random(4) / 2, random(3) / 4)
        : T.fadeOutClip(world, pick(random), 0.6),
    (random) =>
      [T.pauseClock, T.resumeClock, T.resumeClock][random(3)](world, random(3) ? 'slow' : 'default'),
    (random) => {
      const eid = actor(random)
      if (random(3) === 0 || eid === 0) return void (eid && removeComponent(world, eid, speeds()))
      addComponent(world, eid, speeds())
      speeds().value[eid] = random(4) / 2
    },
    (random) => {
      const eid = actor(random)
      Place.x[eid] = random(2) ? Place.x[eid] + 1.5 : random(9)
    },
    (random) => {
      const eid = random(6) === 0 && living(1 + random(born.length))
      if (eid) removeEntity(world, eid)
    },
    (random) => {
      // The callbacks are left undelivered.
      T.promotionSystem(world, random(3) / 8)
      T.interpolationSystem(world)
    },
  ]

  return {
    world,
    names,
    errors,
    columns,
    born,
    handles,
    /** Gives a new game its actors. One that loads a save does without. */
    begin() {
      T.addClock(world, 'slow', { speed: 0.5 })
      for (let i = 0; i <= ACTORS; i++) T.addMorph(world, bear(), names.mesh)
      T.addRig(world, born[0], { nodes: [born[ACTORS]], names: ['arm'], components: { place: Place } })
      for (let i = 1; i < ACTORS; i++)
        T.addSkeleton(world, born[i], names.skeleton, { Position: Place, Rotation })
      return this
    },
    /** What a game would save itself. */
    state() {
      const eids = born.map((_, i) => living(i))
      return {
        eids,
        values: [0, ...eids].map((eid) => columns.map((each) => each[eid])),
        handles: [...handles],
        numbers: [sprite.alpha, sprite.scale.x],
      }
    },
    /** Makes this game go on from another's `state` and its saved tweens. */
    load({ eids, values, handles: known, numbers }, bytes, more = {}) {
      ;[sprite.alpha, sprite.scale.x] = numbers
      const entityMap = new Map()
      for (const eid of eids.toReversed()) if (eid !== 0) entityMap.set(eid, addEntity(world))
      born.push(...eids.map((eid) => entityMap.get(eid) ?? 0))
      for (const [i, eid] of [0, ...born].entries())
        for (const [k, each] of columns.entries()) each[eid] = values[i][k]
      const renamed = T.loadTweens(world, bytes, { names, entityMap, ...more })
      handles.push(...known.map((handle) => renamed.get(handle) ?? 0))
      return this
    },
    /** Does an operation, and gives all that a game could see after it. */
    step(operation) {
      const random = makeRandom(operation)
      try {
        operations[random(operations.length)](random)
      } catch ({ message }) {
        log.push(message.replace(/\d+/g, ''))
      }
      return this.look()
    },
    look() {
      const eids = born.map((_, i) => living(i))
      return {
        values: [
          ...[0, ...eids].map((eid, i) => (i > 0 && eid === 0 ? [] : columns.map((each) => each[eid]))),
          [sprite.alpha, sprite.scale.x],
        ],
        weights: eids
          .slice(0, ACTORS + 1)
          .map((eid) => (eid ? [...T.getMorphWeights(world, eid), ...(T.getPose(world, eid) ?? [])] : [])),
        tweens: handles.map((handle) => [T.getTweenState(world, handle), T.getTweenTime(world, handle)]),
        log: log.splice(0),
      }
    },
  }
}
