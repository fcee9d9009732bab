import { getTweenBackend, type TweenWorld, updateTweens } from 'bitecs-tween'
import { type MountedInspector, mountInspector } from 'bitecs-tween/inspector'
import { byId, setPressed } from './dom'

/** After a stall, such as a hidden tab, the page goes on from where it was. */
const LONGEST_FRAME = 0.1

const toggle = byId('inspect')
let subject: { world: TweenWorld; components: Record<string, object> } | undefined
let inspector: MountedInspector | undefined

function showInspector(isShown: boolean): void {
  inspector?.unmount()
  const parent = byId('dock')
  inspector =
    isShown && subject ? mountInspector(subject.world, { components: subject.components, parent }) : undefined
  // The page scrolls beside the panel, which so covers none of it.
  const scrolled = scrollY + byId('page').scrollTop
  document.body.classList.toggle('docked', inspector !== undefined)
  ;(inspector ? byId('page') : window).scrollTo(0, scrolled)
  setPressed(toggle, inspector !== undefined)
}

toggle.addEventListener('click', () => showInspector(!inspector))

/** Makes a world the one that the Inspector button shows. */
export function offerToInspector(world: TweenWorld, components: Record<string, object>): void {
  subject = { world, components }
  document.documentElement.dataset.backend = getTweenBackend(world)
  showInspector(inspector !== undefined)
}

/** `updateTweens` for the world on offer, through the inspector while that is open. */
export function advance(world: TweenWorld, dt: number): void {
  if (inspector) inspector.update(dt)
  else updateTweens(world, dt)
}

export function everyFrame(frame: (dt: number) => void): void {
  let then: number | undefined
  requestAnimationFrame(function run(now: number): void {
    requestAnimationFrame(run)
    const dt = Math.min(Math.max(now - (then ?? now), 0) / 1000, LONGEST_FRAME)
    then = now
    frame(dt)
  })
}

/** The whole loop of a page that only tweens and draws. */
export function runWorld(world: TweenWorld, components: Record<string, object>, draw: () => void): void {
  offerToInspector(world, components)
  everyFrame((dt) => {
    advance(world, dt)
    draw()
  })
}
