// A game of morphs, clips and snapshots, as a list of calls. It plays on sensibly if any of them is left out.
import { addEntity, createWorld, hasComponent, removeComponent } from 'bitecs'
import {
  addMorph,
  by,
  clip,
  configureTweens,
  countTweens,
  createClip,
  createMorphMesh,
  getChangedMorphs,
  getMorphedVertices,
  getMorphWeights,
  getTweenComponents,
  MorphWeights,
  morphSystem,
  playTween,
  queueTween,
  restoreTweens,
  snapshotTweens,
  to,
  updateTweens,
} from 'bitecs-tween'

const ENTITIES = 300

const face = (size) => ({
  base: { position: [0, 0, size], normal: [0, 0, 1], tangent: [1, 0, 0, -1] },
  targets: [
    { name: 'smile', position: [size, 0, 0], normal: [1, 0, 0], tangent: [0, 1, 0] },
    { name: 'blink', position: [0, size, 0] },
  ],
  method: 'relative',
})
const MESHES = {
  small: face(1),
  large: face(8),
  /** Two of these do not fit in one page of weights. */
  crowded: { targets: [{ name: 'blink' }, { name: 'smile' }, ...new Array(600).fill({})] },
}

export function makeScenario(backend) {
  const world = createWorld()
  const eids = Array.from({ length: ENTITIES }, () => addEntity(world))
  const [near, far] = [eids.slice(0, 4), eids.slice(-2)]
  const x = new Float32Array(ENTITIES + 1)
  const errors = []
  const endings = []
  const meshes = {}
  const saves = {}
  let TweenAction
  configureTweens(world, { backend, onError: (error) => errors.push(error) })

  const hooks = {
    onComplete: (_, eid) => endings.push(`${eid} completed`),
    onCancel: (_, eid) => endings.push(`${eid} cancelled`),
  }
  const isMorphed = (eid) => hasComponent(world, eid, MorphWeights)
  const smile = to(MorphWeights, { smile: 1 }, { duration: 2 })
  const blink = by(MorphWeights, { blink: 0.5 }, { duration: 1, additive: true })
  const talk = to(MorphWeights, { 0: 4, 1: -2 }, { duration: 2, ease: 'quadOut' })

  const sways = [1, 2].map((goal) =>
    clip(createClip({ channels: [{ component: x, times: [0, 4], values: [0, goal] }] })),
  )

  const mesh = (key) => ({
    name: 'createMorphMesh',
    run: () => Object.assign(meshes, { [key]: createMorphMesh(MESHES[key]) }),
  })
  const morph = (eid, key) => ({
    name: 'addMorph',
    run: () => meshes[key] && addMorph(world, eid, meshes[key]),
  })
  const unmorph = (eid) => ({ name: 'removeComponent', run: () => removeComponent(world, eid, MorphWeights) })
  const weigh = (verb, eid, action) => ({
    name: verb.name,
    run: () => isMorphed(eid) && verb(world, eid, action, hooks),
  })
  const slide = (eid) => ({
    name: 'playTween',
    run: () => playTween(world, eid, to(x, eid, { duration: 3 }), hooks),
  })
  const sway = (eid, which) => ({ name: 'playTween', run: () => playTween(world, eid, sways[which], hooks) })
  /** It reuses the snapshot that the key has. */
  const save = (key) => ({
    name: 'snapshotTweens',
    run() {
      saves[key] = { tweens: snapshotTweens(world, saves[key]?.tweens), x: [...x] }
    },
  })
  const load = (key) => ({
    name: 'restoreTweens',
    run() {
      if (!saves[key]) return
      restoreTweens(world, saves[key].tweens)
      x.set(saves[key].x)
    },
  })
  const askForComponent = {
    name: 'getTweenComponents',
    run() {
      TweenAction = getTweenComponents(world).TweenAction
    },
  }
  const tick = { name: 'updateTweens', run: () => updateTweens(world, 0.25) }
  const blend = { name: 'morphSystem', run: () => morphSystem(world) }

  function lookAtMorph(eid) {
    try {
      return [
        getMorphWeights(world, eid).subarray(0, 2),
        ...Object.values(getMorphedVertices(world, eid)),
      ].join(' ')
    } catch (error) {
      return error.message
    }
  }

  /** What the game can see. */
  const look = () =>
    JSON.stringify({
      x: x.join(),
      endings,
      counts: countTweens(world),
      changed: getChangedMorphs(world),
      morphs: [...near, ...far].map((eid) => [isMorphed(eid), lookAtMorph(eid)]),
      tweening: TweenAction && eids.filter((eid) => hasComponent(world, eid, TweenAction)),
    })

  function lookAhead() {
    endings.length = 0
    for (let i = 0; i < 3; i++) updateTweens(world, 0.75)
    return look()
  }

  return {
    calls: [
      [slide(near[0]), save('bare'), ...Object.keys(MESHES).map(mesh)],
      [morph(near[0], 'small'), morph(near[1], 'crowded'), morph(near[2], 'large'), blend],
      [weigh(playTween, near[0], smile), weigh(queueTween, near[1], smile), tick, save('reused'), tick],
      [sway(near[1], 0), sway(near[2], 0), sway(near[2], 1), tick],
      // The world outgrows part of what the snapshot holds, and changes the rest.
      [morph(near[3], 'crowded'), ...far.map((eid) => morph(eid, 'small')), ...eids.slice(4, 74).map(slide)],
      [
        weigh(playTween, far[0], talk),
        weigh(playTween, far[1], blink),
        weigh(playTween, near[2], smile),
        tick,
      ],
      [save('reused'), morph(near[0], 'large'), unmorph(near[1]), blend, tick, save('grown')],
      // The component is first asked for while the world is smaller than in a snapshot that is restored later.
      [load('bare'), tick, askForComponent, load('grown'), tick, load('reused'), blend, tick],
      [morph(far[0], 'large'), weigh(playTween, far[0], smile), save('bare'), tick, load('grown'), tick],
      [load('bare'), ...new Array(12).fill(tick)],
    ].flat(),
    errors,
    look,
    /** Whether a snapshot that is made now leads to the same future twice. */
    replays() {
      save('now').run()
      const future = lookAhead()
      load('now').run()
      return lookAhead() === future
    },
  }
}
