import { Easing } from '@tweenjs/tween.js'
import { DT } from '../scene'
import type { Engine } from './driver'

/** In the order of the base workload's eases. */
const EASES = [
  Easing.Linear.None,
  Easing.Quadratic.InOut,
  Easing.Cubic.Out,
  Easing.Sinusoidal.InOut,
  Easing.Back.Out,
  Easing.Exponential.Out,
  Easing.Elastic.Out,
  Easing.Bounce.Out,
]

interface Value {
  from: number
  to: number
  get(): number
  set(value: number): void
}

interface ActionObject {
  elapsed: number
  duration: number
  ease(t: number): number
  values: Value[]
}

/** The usual design: an object for each action, which reaches the same columns through callbacks. */
export const objects: Engine = (scene) => {
  const x = new Float32Array(scene.count + 1)
  const y = new Float32Array(scene.count + 1)
  const actions: ActionObject[] = []

  function play(i: number): void {
    const values: Value[] = [
      {
        from: 0,
        to: scene.x[i],
        get: () => x[i],
        set(value) {
          x[i] = value
        },
      },
      {
        from: 0,
        to: scene.y[i],
        get: () => y[i],
        set(value) {
          y[i] = value
        },
      },
    ]
    for (const value of values) value.from = value.get()
    actions[i - 1] = { elapsed: 0, duration: scene.seconds[i], ease: EASES[scene.ease[i]], values }
  }

  return {
    start() {
      for (let i = 1; i <= scene.count; i++) play(i)
    },
    tick() {
      for (let i = 1; i <= scene.count; i++) {
        const action = actions[i - 1]
        action.elapsed += DT
        const share = action.ease(Math.min(action.elapsed / action.duration, 1))
        for (const value of action.values) value.set(value.from + (value.to - value.from) * share)
        if (action.elapsed >= action.duration && scene.complete(i)) play(i)
      }
    },
    valueOf: (i) => x[i] + y[i],
  }
}

/** The least that moves the same columns: one hand-written linear loop, with no eases, ends or features. */
export const floor: Engine = ({ count, seconds, x: goalX, y: goalY }) => {
  const [x, y, fromX, fromY] = Array.from({ length: 4 }, () => new Float32Array(count + 1))
  const rate = seconds.map((duration) => 1 / duration)
  let ticks = 0
  return {
    start() {},
    tick() {
      const time = ++ticks * DT
      for (let i = 1; i <= count; i++) {
        const share = time * rate[i]
        x[i] = fromX[i] + (goalX[i] - fromX[i]) * share
        y[i] = fromY[i] + (goalY[i] - fromY[i]) * share
      }
    },
    valueOf: (i) => x[i] + y[i],
  }
}
