// A page's Pause button. Turning Autoplay off presses it.
import { watchAutoplay } from './autoplay'
import { byId, onClick, setPressed } from './dom'

let isPressed = false

export function isPaused(): boolean {
  return isPressed
}

export function setPaused(paused: boolean): void {
  isPressed = paused
  setPressed(byId('pause'), paused)
}

onClick('pause', () => setPaused(!isPressed))
watchAutoplay((isOn) => setPaused(!isOn))
