import { cancelTweens, clip, getTweenState, playTween, type TweenWorld } from 'bitecs-tween'
import { readClip } from 'bitecs-tween/three'
import { byId, element, messageOf, setPressed, setText } from '../shell/dom'
import type { Model } from '../shell/model'
import { createSlider } from '../shell/slider'

let crossFade = 0.8

const fadeSlider = createSlider(
  'Cross-fade, in seconds',
  { min: 0.05, max: 3, step: 0.05, value: crossFade },
  (seconds) => {
    crossFade = seconds
  },
)
byId('fade').append(fadeSlider.node)

export interface ClipButtons {
  /** Plays the first clip, or stops them all. */
  setPlaying(isPlaying: boolean): void
  /** Lights the buttons of the clips that are playing. Those on different fields play side by side. */
  update(): void
}

export function showClips(world: TweenWorld, root: number, { object, clips }: Model): ClipButtons {
  const tell = (message: string): void => setText(byId('status'), message)
  const handles = clips.map(() => 0)

  function fadeTo(place: number): number {
    // #region shown
    // A clip's button:
    const keys = readClip(clips[place], { root: object, onUnsupported: tell })
    const mode = clips[place].duration > 0 ? 'loop' : 'hold'
    return playTween(world, root, clip(keys, { mode, crossFade }))
    // #endregion
  }

  function play(place: number): void {
    try {
      handles[place] = fadeTo(place)
    } catch (error) {
      tell(`That clip cannot play. ${messageOf(error)}`)
    }
  }

  const buttons = clips.map(({ name }, place) => {
    const button = element('button', '', name || `Clip ${place + 1}`)
    button.addEventListener('click', () => play(place))
    return button
  })
  const stop = element('button', '', 'Stop')
  stop.addEventListener('click', () => cancelTweens(world, root))
  byId('clips').replaceChildren(
    ...buttons,
    clips.length > 0 ? stop : element('p', 'hint', 'This model has no clips.'),
  )

  return {
    setPlaying(isPlaying) {
      if (isPlaying && clips.length > 0) play(0)
      else cancelTweens(world, root)
    },
    update() {
      for (const [place, button] of buttons.entries())
        setPressed(button, getTweenState(world, handles[place]) !== 'ended')
    },
  }
}
