import { addEntity } from 'bitecs'
import { addClock, finishTween, pauseClock, playTween, resumeClock, type TweenWorld, to } from 'bitecs-tween'
import { isAutoplayOn } from '../shell/autoplay'
import { byId, onClick } from '../shell/dom'

export const Menu = { shown: new Float32Array(256) }

/** Wires up the pause menu, and gives the function that draws it. */
export function createMenu(world: TweenWorld, restart: () => void): () => void {
  const menu = addEntity(world)
  const node = byId('menu')
  const opener = byId('open-menu')
  let isOpen = false

  // #region shown
  addClock(world, 'ui')
  const slideIn = to(Menu, { shown: 1 }, { duration: 0.9, ease: 'elasticOut(1, 0.5)' })
  const slideOut = to(Menu, { shown: 0 }, { duration: 0.25, ease: 'quadIn' })

  function slide(): number {
    if (isOpen) pauseClock(world, 'default')
    else resumeClock(world, 'default')
    return playTween(world, menu, isOpen ? slideIn : slideOut, { clock: 'ui' })
  }
  // #endregion

  function draw(): void {
    const shown = Menu.shown[menu]
    node.style.visibility = isOpen || shown > 0 ? 'visible' : 'hidden'
    node.style.transform = `translateY(calc(${shown - 1} * (100% + 30dvh)))`
    byId('reels').style.opacity = String(1 - 0.55 * Math.min(shown, 1))
  }

  function setOpen(open: boolean): void {
    isOpen = open
    const handle = slide()
    if (!isAutoplayOn()) finishTween(world, handle)
    opener.ariaExpanded = String(isOpen)
    byId('reels').inert = isOpen
    draw()
    byId(isOpen ? 'resume' : 'open-menu').focus({ preventScroll: true })
  }

  onClick('open-menu', () => setOpen(!isOpen))
  onClick('resume', () => setOpen(false))
  onClick('restart', () => {
    restart()
    setOpen(false)
  })
  addEventListener('keydown', ({ key }) => key === 'Escape' && isOpen && setOpen(false))
  return draw
}
