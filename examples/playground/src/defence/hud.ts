// The interface has a world of its own, so that it moves while the game is paused, and is no part of a save.
import { createWorld } from 'bitecs'
import {
  type Action,
  finishTween,
  playTween,
  punch,
  sequence,
  shake,
  snap,
  styleOf,
  to,
  wait,
} from 'bitecs-tween'
import { isAutoplayOn } from '../shell/autoplay'
import { byId, setText } from '../shell/dom'
import { Board, theBoard } from './state'
import { price } from './towers'

export const hudWorld = createWorld()

const shown = { gold: 0 }
const last = { gold: 0, lives: 0, wave: 0 }
const banner = styleOf(byId('banner'))
const bannerIn = to(banner, { opacity: 1, scaleY: { from: 0, to: 1 } }, { duration: 0.4, ease: 'backOut' })
const bannerInAndOut = sequence(bannerIn, wait(0.8), to(banner, { opacity: 0 }, { duration: 0.4 }))
const wince = shake(styleOf(byId('lives')), { x: 4 }, { duration: 0.25 })
const pop = punch(styleOf(byId('wave')), { scaleX: 0.5, scaleY: 0.5 }, { duration: 0.6 })

function play(action: Action): void {
  const handle = playTween(hudWorld, 0, action)
  if (!isAutoplayOn()) finishTween(hudWorld, handle)
}

function announce(text: string, action: Action): void {
  setText(byId('banner'), text)
  play(action)
}

export function drawHud(): void {
  const board = theBoard()
  const now = { gold: Math.floor(Board.gold[board]), lives: Board.lives[board], wave: Board.wave[board] }
  if (now.gold !== last.gold)
    play(snap(shown, { gold: now.gold }, { duration: 0.4, step: 1, ease: 'quadOut' }))
  if (now.lives < last.lives) play(wince)
  if (now.wave !== last.wave) play(pop)
  if (now.lives === 0 && last.lives > 0) announce('They got through', bannerIn)
  else if (now.wave !== last.wave || now.lives > last.lives) announce(`Wave ${now.wave}`, bannerInAndOut)
  Object.assign(last, now)
  for (const [id, value] of Object.entries({ ...now, ...shown }))
    setText(byId(id), value.toLocaleString('en'))
  setText(byId('price'), `${price()} gold`)
}
