// A mixed game that outgrows its storage again and again, as a list of calls that a seed decides.
import { addEntity, createWorld, removeEntity } from 'bitecs'
import {
  addClock,
  by,
  call,
  cancelTween,
  clip,
  configureTweens,
  countTweens,
  createClip,
  finishTween,
  getTweenComponents,
  getTweenState,
  getTweenTime,
  parallel,
  pauseTween,
  playTween,
  queueTween,
  repeat,
  restartTween,
  resumeTween,
  seekTween,
  sequence,
  setTweenSpeed,
  shake,
  spawn,
  spring,
  to,
  updateTweens,
  wait,
} from 'bitecs-tween'

const ENTITIES = 150
const CALLS = 500

export function makeScenario(seed) {
  let state = seed * 7919
  const below = (count) => {
    state = (state * 48_271) % 2_147_483_647
    return state % count
  }
  const pick = (items) => items[below(items.length)]

  const world = createWorld()
  const eids = Array.from({ length: ENTITIES }, () => addEntity(world))
  const Thing = { x: new Float32Array(ENTITIES + 1), y: new Float32Array(ENTITIES + 1) }
  /** For each attempt to play: its handle if it was accepted, and how often it has ended. */
  const tweens = []
  const errors = []
  configureTweens(world, { onError: (error) => errors.push(error) })
  addClock(world, 'slow', { speed: 0.5 })
  if (seed % 2 === 0) getTweenComponents(world).TweenAction.running

  const slide = to(Thing, { x: 10, y: 20 }, { duration: 1 })
  const nudge = by(Thing, { x: 1 }, { duration: 0.25, ease: 'quadOut' })
  const beep = call(() => {})
  const actions = [
    slide,
    slide,
    nudge,
    to(Thing, { y: 3 }, { duration: 0 }),
    to(Thing, { y: () => 5 }, { duration: 0.5, ease: (t) => t }),
    sequence(beep, beep, beep, nudge, beep, wait(0.1), beep, slide),
    repeat(parallel(nudge, beep), { times: 3, yoyo: true }),
    wait(0.3),
    shake(Thing, { y: 1 }, { duration: 0.4 }),
    spring(Thing, { x: 3 }, { duration: 0.5 }),
    clip(createClip({ channels: [{ component: Thing, fields: 'y', times: [0, 1], values: [0, 4] }] })),
    spawn(() => addEntity(world), wait(0.2)),
  ]

  function start(verb, eid, action, options) {
    const tween = { handle: 0, endings: 0 }
    const end = () => tween.endings++
    tweens.push(tween)
    tween.handle = verb(world, eid, action, { ...options, onComplete: end, onCancel: end })
  }

  function drawStart() {
    const options = pick([
      {},
      {},
      {},
      {},
      { delay: 0.2 },
      { speed: 2 },
      { clock: 'slow' },
      { target: pick(eids) },
      { onStart() {} },
    ])
    const [verb, eid, action] = [
      pick([playTween, queueTween]),
      eids[below(pick([8, ENTITIES]))],
      pick(actions),
    ]
    return { name: verb.name, run: () => start(verb, eid, action, options) }
  }

  function drawControl() {
    const [verb, argument] = pick([
      [cancelTween],
      [finishTween],
      [pauseTween],
      [restartTween],
      [seekTween, 0.2],
      [setTweenSpeed, 0.5],
    ])
    const age = below(40)
    return { name: verb.name, run: () => verb(world, tweens.at(-1 - age)?.handle || [], argument) }
  }

  function drawRemoval() {
    const eid = pick(eids)
    const run = () => {
      removeEntity(world, eid)
      addEntity(world)
    }
    return { name: 'removeEntity', run }
  }

  /** A source that plays another tween, which must wait for the next tick. */
  function drawNested() {
    const [eid, other] = [pick(eids), pick(eids)]
    const source = () => {
      start(playTween, other, nudge)
      return 7
    }
    return { name: 'playTween', run: () => start(playTween, eid, to(Thing, { x: source }, { duration: 1 })) }
  }

  const tick = { name: 'updateTweens', run: () => updateTweens(world, 0.3) }
  const calls = Array.from({ length: CALLS }, () => {
    const kind = below(100)
    if (kind < 68) return drawStart()
    if (kind < 93) return drawControl()
    if (kind < 96) return drawRemoval()
    return kind < 99 ? drawNested() : tick
  })

  return {
    calls: [...calls, tick, tick, tick, tick],
    tweens,
    errors,
    /** What the game can see. */
    look: () => ({
      values: [...Thing.x, ...Thing.y],
      counts: countTweens(world),
      tweens: tweens
        .filter(({ handle }) => handle)
        .map(({ handle }) => `${getTweenState(world, handle)} ${getTweenTime(world, handle)}`),
    }),
    /** Lets every tween end, and gives how many are left, and the values that one more for each entity comes to. */
    playOut() {
      for (const { handle } of tweens) if (handle) resumeTween(world, handle)
      for (let i = 0; i < 3; i++) updateTweens(world, 100)
      const left = countTweens(world).total
      for (const eid of eids) playTween(world, eid, to(Thing, { x: 64 }, { duration: 1 }))
      updateTweens(world, 1)
      return { left, values: [...new Set(Thing.x.subarray(1))] }
    },
  }
}
