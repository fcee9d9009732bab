import {
  cancelTween,
  getTweenState,
  getTweenTime,
  pauseTween,
  resumeTween,
  seekTween,
  setTweenSpeed,
  type TweenWorld,
} from 'bitecs-tween'
import { isAutoplayOn, watchAutoplay } from '../shell/autoplay'
import { element, setPressed, setText } from '../shell/dom'

const SPEEDS = [0.25, 0.5, 1, 2, 4]

/** Kept tweens that share one time. */
export interface Reel {
  /** Puts all in its first place, and gives the handles of new tweens. */
  play(): number[]
  /** Once it has been played. */
  seconds(): number
  draw(): void
}

export interface Transport {
  /** Draws the reel and its controls. With autoplay, starts it again at its end. */
  update(): void
  /** Plays it forwards from the start, whatever has become of its tweens. */
  restart(): void
}

/** Adds a scrubber, play, reverse and speed to a panel. */
export function createTransport(world: TweenWorld, panel: HTMLElement, reel: Reel): Transport {
  let handles = reel.play()
  const seconds = reel.seconds()
  const scrubber = element('input', '')
  const play = element('button', '')
  const reverse = element('button', '', 'Reverse')
  const speed = element(
    'select',
    '',
    ...SPEEDS.map((each) => new Option(`${each}×`, `${each}`, false, each === 1)),
  )
  const reading = element('span', 'reading')
  Object.assign(scrubber, { type: 'range', max: seconds, step: 'any', ariaLabel: 'Time' })
  speed.ariaLabel = 'Speed'
  setPressed(reverse, false)
  panel.append(element('div', 'transport', scrubber, element('div', 'row', play, reverse, speed, reading)))

  let direction = 1
  const isIn = (state: string) => (handle: number) => getTweenState(world, handle) === state
  // The inspector can pause or cancel any one of them.
  const isBroken = (): boolean => handles.some(isIn('ended'))
  const isPlaying = (): boolean => !isBroken() && handles.some(isIn('playing'))
  const timeNow = (): number =>
    getTweenTime(world, handles.find((handle) => !isIn('ended')(handle)) ?? 0) || 0
  const isAtEnd = (): boolean => Math.abs(timeNow() - (direction > 0 ? seconds : 0)) < 1e-4
  const rewind = (): boolean => seekTween(world, handles, direction > 0 ? 0 : seconds)

  // #region shown
  // The controls take one handle or a whole group.
  const scrub = (time: number): boolean => seekTween(world, handles, time)
  const setPace = (): boolean => setTweenSpeed(world, handles, direction * Number(speed.value))
  // #endregion

  function setDirection(wanted: number): void {
    direction = wanted
    setPressed(reverse, direction < 0)
    setPace()
  }

  function restart(): void {
    cancelTween(world, handles)
    handles = reel.play()
    setDirection(1)
  }

  scrubber.addEventListener('input', () => {
    if (isBroken()) restart()
    scrub(scrubber.valueAsNumber)
    pauseTween(world, handles)
  })
  play.addEventListener('click', () => {
    const change = isPlaying() ? pauseTween : resumeTween
    if (isBroken()) restart()
    else if (isAtEnd()) rewind()
    change(world, handles)
  })
  reverse.addEventListener('click', () => {
    if (isBroken()) restart()
    setDirection(-direction)
    resumeTween(world, handles)
  })
  speed.addEventListener('change', setPace)
  if (!isAutoplayOn()) scrub(seconds * 0.45)
  watchAutoplay((isOn) => (isOn ? resumeTween : pauseTween)(world, handles))

  return {
    restart,
    update() {
      if (isAutoplayOn() && handles.every(isIn('resting'))) rewind()
      const time = timeNow()
      scrubber.valueAsNumber = time
      setText(reading, `${time.toFixed(2)} / ${seconds.toFixed(2)} s`)
      setText(play, isPlaying() ? 'Pause' : 'Play')
      reel.draw()
    },
  }
}
