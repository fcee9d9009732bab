import type { AnimationParams, Timer } from 'animejs'
import { DT, STEPS, splitEase } from '../scene'
import { type Engine, goalOf, makeTargets, sumOf } from './driver'

// anime.js starts each animation 12 ms before the present on the host's clock, which it binds on import.
// It is given the benchmark's clock, set so that its animations start when the other engines' do.
const clock = { time: 0 }
const hostNow = performance.now
performance.now = () => clock.time + 12
const { animate, createTimeline, engine: anime } = await import('animejs')
performance.now = hostNow
anime.useDefaultMainLoop = false

function nameOf(ease: string): string {
  const [family, form] = splitEase(ease)
  if (!form) return family
  const name = `${form[0].toLowerCase()}${form.slice(1)}${family[0].toUpperCase()}${family.slice(1)}`
  return family === 'back' ? `${name}(1.70158)` : name
}

export const engine: Engine = (scene) => {
  const targets = makeTargets(scene)
  const eases = scene.eases.map(nameOf)

  function play(i: number): void {
    const parameters = goalOf(scene, i) as AnimationParams
    parameters.duration = scene.seconds[i] * 1000
    parameters.ease = eases[scene.ease[i]]
    parameters.composition = 'none'
    if (scene.hasCallbacks) {
      parameters.onComplete = () => {
        if (scene.complete(i)) play(i)
      }
    }
    animate(targets[i], parameters)
  }

  function playSteps(i: number): void {
    const keyframes = STEPS.map(({ x, y, seconds }, step) => ({
      x,
      y,
      duration: seconds * 1000,
      ease: eases[step],
    }))
    const timeline = createTimeline({ loop: true, alternate: true, delay: scene.delayOf(i) * 1000 })
    for (const [step, keyframe] of keyframes.entries()) {
      const { x, y } = STEPS[step - 1] ?? { x: 0, y: 0 }
      timeline.add(targets[i], { ...keyframe, x: [x, keyframe.x], y: [y, keyframe.y], composition: 'none' })
    }
  }

  return {
    start() {
      for (let i = 1; i <= scene.count; i++) (scene.name === 'sequences' ? playSteps : play)(i)
    },
    play,
    tick() {
      clock.time += DT * 1000
      anime.update(clock.time)
    },
    valueOf: (i) => sumOf(scene, targets[i], i),
    targets,
    discard() {
      for (let timer = anime._head as Timer | null; timer; timer = timer._next as Timer | null) timer.pause()
      anime.update(clock.time)
    },
    stop() {
      clock.time += 60_000
      anime.update(clock.time)
      clock.time += DT * 1000
      anime.update(clock.time)
    },
  }
}
