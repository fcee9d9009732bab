import {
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
  handles: ArrayLike<number>
  seconds: number
  draw(): void
}

export interface Transport {
  /** Draws the reel and its controls. With autoplay, starts it again at its end. */
  update(): void
  rewind(): void
}

/** Adds a scrubber, play, reverse and speed to a panel. */
export function createTransport(world: TweenWorld, panel: HTMLElement, reel: Reel): Transport {
  const { handles, seconds } = reel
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
  const isPlaying = (): boolean => getTweenState(world, handles[0]) === 'playing'
  const isAtEnd = (): boolean =>
    Math.abs(getTweenTime(world, handles[0]) - (direction > 0 ? seconds : 0)) < 1e-4
  const rewind = (): boolean => seekTween(world, handles, direction > 0 ? 0 : seconds)

  // #region shown
  // The controls take one handle or a whole group.
  const scrub = (time: number): boolean => seekTween(world, handles, time)
  const setPace = (): boolean => setTweenSpeed(world, handles, direction * Number(speed.value))
  // #endregion

  scrubber.addEventListener('input', () => {
    scrub(scrubber.valueAsNumber)
    pauseTween(world, handles)
  })
  play.addEventListener('click', () => {
    const change = isPlaying() ? pauseTween : resumeTween
    if (isAtEnd()) rewind()
    change(world, handles)
  })
  reverse.addEventListener('click', () => {
    direction = -direction
    setPressed(reverse, direction < 0)
    setPace()
    resumeTween(world, handles)
  })
  speed.addEventListener('change', setPace)
  if (!isAutoplayOn()) scrub(seconds * 0.45)
  watchAutoplay((isOn) => (isOn ? resumeTween : pauseTween)(world, handles))

  return {
    rewind,
    update() {
      if (isAutoplayOn() && getTweenState(world, handles[0]) === 'resting') rewind()
      // NaN once the inspector has cancelled it.
      const time = getTweenTime(world, handles[0]) || 0
      scrubber.valueAsNumber = time
      setText(reading, `${time.toFixed(2)} / ${seconds.toFixed(2)} s`)
      setText(play, isPlaying() ? 'Pause' : 'Play')
      reel.draw()
    },
  }
}
