// Whether things move without being asked to. It is off at first for a visitor who prefers reduced motion.
import { byId, setPressed } from './dom'

const preference = matchMedia('(prefers-reduced-motion: reduce)')
const toggle = byId('autoplay')
const listeners: ((isOn: boolean) => void)[] = []
let isOn = true

function switchTo(wanted: boolean): void {
  isOn = wanted
  setPressed(toggle, isOn)
  for (const listener of listeners) listener(isOn)
}

switchTo(!preference.matches)
preference.addEventListener('change', () => switchTo(!preference.matches))
toggle.addEventListener('click', () => switchTo(!isOn))

export function isAutoplayOn(): boolean {
  return isOn
}

/** Calls the listener now, and at each change. */
export function watchAutoplay(listener: (isOn: boolean) => void): void {
  listeners.push(listener)
  listener(isOn)
}
