// Whether things move without being asked to. It is off at first for a visitor who prefers reduced motion.
import { countTweens, type TweenWorld } from 'bitecs-tween'
import { byId, setPressed } from './dom'
import { recall, remember } from './memory'

const preference = matchMedia('(prefers-reduced-motion: reduce)')
const toggle = byId('autoplay')
const listeners: ((isOn: boolean) => void)[] = []
let isOn = true

function switchTo(wanted: boolean): void {
  isOn = wanted
  setPressed(toggle, isOn)
  for (const listener of listeners) listener(isOn)
}

function choose(wanted: boolean): void {
  remember('autoplay', String(wanted))
  switchTo(wanted)
}

switchTo((recall('autoplay') ?? String(!preference.matches)) === 'true')
preference.addEventListener('change', () => choose(!preference.matches))
toggle.addEventListener('click', () => choose(!isOn))

/** Autoplay leaves alone a world in which the visitor has paused a tween with the inspector. */
export function isLeftAlone(world: TweenWorld): boolean {
  return countTweens(world).paused > 0
}

export function isAutoplayOn(): boolean {
  return isOn
}

/** Calls the listener now, and at each change. */
export function watchAutoplay(listener: (isOn: boolean) => void): void {
  listeners.push(listener)
  listener(isOn)
}
