// The mock interface's entities, each shown by an element.
import { addComponent, addEntity, createWorld, observe, onRemove } from 'bitecs'
import type { Single } from 'bitecs-tween/scheme'
import { byId, element } from '../shell/dom'

export const FRAMES = 16

const CAPACITY = 512
const PLACES = ['window', 'chest', 'chat', 'skill', 'bag']
const column = (): Float32Array => new Float32Array(CAPACITY)

export const world = createWorld()

/** `x` and `y` are pixels from where the element lies in the layout. */
export const Widget = {
  x: column(),
  y: column(),
  scaleX: column(),
  scaleY: column(),
  alpha: column(),
  frame: column(),
}

const hud = byId('hud')
const nodes = new Map<number, HTMLElement>()

observe(world, onRemove(Widget), (eid: number) => {
  nodes.get(eid)?.remove()
  nodes.delete(eid)
})

export function resetWidget(eid: number): void {
  Widget.x[eid] = Widget.y[eid] = Widget.frame[eid] = 0
  Widget.scaleX[eid] = Widget.scaleY[eid] = Widget.alpha[eid] = 1
}

export function addWidget(node: HTMLElement): number {
  const eid = addEntity(world)
  addComponent(world, eid, Widget)
  resetWidget(eid)
  nodes.set(eid, node)
  return eid
}

/** The middle of a named part of the interface, or of the whole for any other name. */
export function pointOf(place: string | undefined): { x: number; y: number } {
  const frame = hud.getBoundingClientRect()
  const { x, y, width, height } = (
    place && PLACES.includes(place) ? byId(place) : hud
  ).getBoundingClientRect()
  return { x: x + width / 2 - frame.x - hud.clientLeft, y: y + height / 2 - frame.y - hud.clientTop }
}

export function spawnSingle({ image, from }: Single): number {
  if (nodes.size >= CAPACITY - 1) throw new RangeError(`This page shows at most ${CAPACITY} things at once.`)
  const node = element('div', 'single')
  node.dataset.image = image ?? 'coin'
  const eid = addWidget(hud.appendChild(node))
  const { x, y } = pointOf(from)
  Widget.x[eid] = x
  Widget.y[eid] = y
  return eid
}

/** The pictures are drawn by CSS, so a frame is shown as a turn. */
export function drawWidgets(): void {
  const { x, y, scaleX, scaleY, alpha, frame } = Widget
  for (const [eid, { style }] of nodes) {
    const turn = (frame[eid] / FRAMES) * 90
    style.transform = `translate(${x[eid]}px, ${y[eid]}px) scale(${scaleX[eid]}, ${scaleY[eid]}) rotate(${turn}deg)`
    style.opacity = String(alpha[eid])
  }
}
