import { addEntity } from 'bitecs'
import { type Ease, getEase, playTween, repeat, type TweenWorld, to } from 'bitecs-tween'
import { COLORS } from '../shell/canvas'
import { element } from '../shell/dom'

const FAMILIES = [
  'sine',
  'quad',
  'cubic',
  'quart',
  'quint',
  'expo',
  'circ',
  'back',
  'elastic',
  'bounce',
] as const
const FORMS = ['In', 'Out', 'InOut'] as const
const CSS_EASES = ['ease', 'ease-in', 'ease-out', 'ease-in-out', 'step-start', 'step-end'] as const
const EASES: Ease[] = [
  ...FAMILIES.flatMap((family) => FORMS.map((form) => `${family}${form}` as const)),
  ...CSS_EASES,
  'linear',
  'smoothstep',
  'backOut(4)',
  'steps(6)',
  'linear(0, 0.8, 0.4, 1)',
  'cubic-bezier(0.1, 1, 0.9, 0)',
]
const TINTS = [COLORS.mint, COLORS.sky, COLORS.violet, COLORS.coral, COLORS.amber]
const POINTS = 160

export const Sample = { time: new Float32Array(64), value: new Float32Array(64) }

const xOf = (time: number): string => (12 + time * 88).toFixed(2)
const yOf = (value: number): string => (72 - value * 50).toFixed(2)

function svg(tag: string, attributes: Record<string, string>): SVGElement {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag)
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value)
  return made
}

function playSample(world: TweenWorld, eid: number, ease: Ease): void {
  // #region shown
  // A curve's dot: time runs evenly, and the value has an ease of its own.
  const trace = to(Sample, { time: 1, value: { to: 1, ease } }, { duration: 1.6 })
  playTween(world, eid, repeat(trace, { gap: 0.5 }), { clock: 'autoplay' })
  // #endregion
}

/** Adds a plot to the gallery, and gives the function that moves its dot. */
function plot(world: TweenWorld, gallery: HTMLElement, ease: Ease, tint: string): () => void {
  const curve = getEase(ease)
  const points = Array.from({ length: POINTS + 1 }, (_, i) => `${xOf(i / POINTS)},${yOf(curve(i / POINTS))}`)
  const picture = svg('svg', { viewBox: '0 0 124 94', 'aria-hidden': 'true' })
  const dot = svg('circle', { r: '3.2', fill: '#fff' })
  const marker = svg('circle', { r: '2.6', cx: '113', fill: tint })
  picture.append(
    svg('path', { d: 'M12 22H100M12 72H100M113 22V72', stroke: COLORS.line }),
    svg('polyline', { points: points.join(' '), stroke: tint, 'stroke-width': '1.6' }),
    dot,
    marker,
  )
  gallery.append(element('figure', '', picture, element('figcaption', '', String(ease))))
  const eid = addEntity(world)
  playSample(world, eid, ease)
  return () => {
    dot.setAttribute('cx', xOf(Sample.time[eid]))
    for (const circle of [dot, marker]) circle.setAttribute('cy', yOf(Sample.value[eid]))
  }
}

export function createCurves(world: TweenWorld, gallery: HTMLElement): () => void {
  const plots = EASES.map((ease, place) =>
    plot(world, gallery, ease, TINTS[Math.floor(place / 3) % TINTS.length]),
  )
  return () => {
    for (const draw of plots) draw()
  }
}
