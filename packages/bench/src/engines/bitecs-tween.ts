import { addComponent, addEntity, createWorld, getAllEntities } from 'bitecs'
import {
  configureTweens,
  type Ease,
  getTweenBackend,
  getTweenComponents,
  pauseTween,
  playTween,
  playTweens,
  queueTween,
  repeat,
  sequence,
  to,
  updateTweens,
  wait,
} from 'bitecs-tween'
import { DT, SCATTERED_FIELDS, type Scene, STEPS } from '../scene'
import { type Driver, type Engine, makeTargets } from './driver'

interface Variant {
  backend?: 'js'
  plainArrays?: boolean
  freshActions?: boolean
  /** The game reads `TweenAction`, so the component and its columns are kept. */
  component?: boolean
  /** It has all three components: one entity in ten has a `TweenSpeed`, and `progress` is kept up. */
  allComponents?: boolean
}

export function makeWorld(scene: Scene, backend?: 'js'): object {
  const world = createWorld()
  if (backend) configureTweens(world, { backend })
  else if (getTweenBackend(world) !== 'simd') throw new Error('WebAssembly SIMD does not run here.')
  for (let i = 1; i <= scene.count; i++) addEntity(world)
  return world
}

/** The speeds stay 1, so that the values can be compared with the rivals'. */
function useAllComponents(world: object, { count }: Scene): void {
  const { TweenAction, TweenSpeed, TweenEnded } = getTweenComponents(world)
  for (let eid = 10; eid <= count; eid += 10) addComponent(world, eid, TweenSpeed)
  if (Math.min(TweenAction.progress.length, TweenEnded.handle.length) <= count)
    throw new Error('The components do not cover every entity.')
}

export function drivePositions(
  scene: Scene,
  { backend, plainArrays, freshActions, component, allComponents }: Variant,
): Driver & Required<Pick<Driver, 'ecs'>> {
  const world = makeWorld(scene, backend)
  if (component && getTweenComponents(world).TweenAction.running.length <= scene.count) {
    throw new Error('TweenAction does not cover every entity.')
  }
  if (allComponents) useAllComponents(world, scene)
  const column = () =>
    plainArrays ? new Array<number>(scene.count + 1).fill(0) : new Float32Array(scene.count + 1)
  const Position = { x: column(), y: column() }
  const eases = scene.eases as Ease[]
  const shared = eases.map((ease) =>
    to(Position, { x: scene.x, y: scene.y }, { duration: scene.seconds, ease }),
  )
  const options = scene.hasCallbacks ? { onComplete } : undefined
  const pause = wait(1e6)

  function onComplete(_world: unknown, eid: number): void {
    if (scene.complete(eid)) play(eid)
  }

  function play(eid: number): void {
    const action = freshActions
      ? to(
          Position,
          { x: scene.x[eid], y: scene.y[eid] },
          { duration: scene.seconds[eid], ease: eases[scene.ease[eid]] },
        )
      : shared[scene.ease[eid]]
    playTween(world, eid, action, options)
  }

  /** A third are paused, a third are delayed, and a third are behind a wait in their queue. */
  function hold(eid: number): void {
    if (eid % 3 === 2) queueTween(world, eid, pause)
    const handle = queueTween(world, eid, shared[scene.ease[eid]], { delay: eid % 3 === 1 ? 1e6 : 0 })
    if (eid % 3 === 0) pauseTween(world, handle)
  }

  return {
    start() {
      for (let eid = 1; eid <= scene.count; eid++) (scene.name === 'waiting' ? hold : play)(eid)
    },
    play,
    tick: () => updateTweens(world, DT),
    valueOf: (eid) => Position.x[eid] + Position.y[eid],
    ecs: { world, Position },
  }
}

function driveSequences(scene: Scene): Driver {
  const world = makeWorld(scene)
  const Position = { x: new Float32Array(scene.count + 1), y: new Float32Array(scene.count + 1) }
  const steps = STEPS.map(({ x, y, seconds, ease }) =>
    to(Position, { x, y }, { duration: seconds, ease: ease as Ease }),
  )
  const action = repeat(sequence(...steps), { yoyo: true })
  return {
    start: () =>
      playTweens(world, getAllEntities(world), action, { stagger: (_, eid) => scene.delayOf(eid) }),
    tick: () => updateTweens(world, DT),
    valueOf: (eid) => Position.x[eid] + Position.y[eid],
  }
}

function driveScattered(scene: Scene): Driver {
  const world = makeWorld(scene)
  const length = scene.count + 1
  const types = [Float32Array, Float64Array, Array, Int32Array, Uint8Array, Int16Array]
  const columns = SCATTERED_FIELDS.map((_, i) => new types[i % types.length](length).fill(0) as Float32Array)
  const Wide = Object.fromEntries(SCATTERED_FIELDS.map((name, i) => [name, columns[i]]))
  return {
    start() {
      for (let eid = 1; eid < length; eid++) {
        const options = { duration: scene.seconds[eid], ease: scene.eases[scene.ease[eid]] as Ease }
        playTween(world, eid, to(Wide, { [SCATTERED_FIELDS[scene.field[eid]]]: scene.x[eid] }, options))
      }
    },
    tick: () => updateTweens(world, DT),
    valueOf: (eid) => columns[scene.field[eid]][eid],
  }
}

/** The same objects as the rivals move, with no entities. */
export const plainObjects: Engine = (scene) => {
  const world = createWorld()
  const targets = makeTargets(scene)
  return {
    start() {
      for (let i = 1; i <= scene.count; i++) {
        const options = { duration: scene.seconds[i], ease: scene.eases[scene.ease[i]] as Ease }
        playTween(world, 0, to(targets[i], { x: scene.x[i], y: scene.y[i] }, options))
      }
    },
    tick: () => updateTweens(world, DT),
    valueOf: (i) => targets[i].x + targets[i].y,
  }
}

export function variant(settings: Variant): Engine {
  return (scene) => {
    if (scene.name === 'scattered') return driveScattered(scene)
    return scene.name === 'sequences' ? driveSequences(scene) : drivePositions(scene, settings)
  }
}
