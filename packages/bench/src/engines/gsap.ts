import { gsap } from 'gsap'
import { DT, STEPS, splitEase } from '../scene'
import { type Engine, goalOf, makeTargets, sumOf } from './driver'

gsap.ticker.remove(gsap.updateRoot)

export const engine: Engine = (scene) => {
  let time = gsap.globalTimeline.time()
  const targets = makeTargets(scene)
  const eases = scene.eases.map(splitEase).map(([family, form]) => {
    return gsap.parseEase(form ? `${family}.${form[0].toLowerCase()}${form.slice(1)}` : 'none')
  })

  function onComplete(i: number): void {
    if (scene.complete(i)) play(i)
  }

  function play(i: number): void {
    const vars: gsap.TweenVars = goalOf(scene, i)
    vars.duration = scene.seconds[i]
    vars.ease = eases[scene.ease[i]]
    vars.lazy = false
    if (scene.hasCallbacks) {
      vars.onComplete = onComplete
      vars.onCompleteParams = [i]
    }
    gsap.to(targets[i], vars)
  }

  function playSteps(i: number): void {
    const timeline = gsap.timeline({ repeat: -1, yoyo: true, delay: scene.delayOf(i) })
    for (const [step, { x, y, seconds }] of STEPS.entries()) {
      timeline.to(targets[i], { x, y, duration: seconds, ease: eases[step], lazy: false })
    }
  }

  return {
    start() {
      for (let i = 1; i <= scene.count; i++) (scene.name === 'sequences' ? playSteps : play)(i)
    },
    play,
    tick() {
      time += DT
      gsap.updateRoot(time)
    },
    valueOf: (i) => sumOf(scene, targets[i], i),
    targets,
    stop: () => gsap.globalTimeline.clear(),
  }
}
