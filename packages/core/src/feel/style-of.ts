import { invalid, isObject } from '../base/errors'
import { angleAt } from '../math/trigonometry'

const LENGTHS = ['width', 'height', 'left', 'top', 'right', 'bottom', 'fontSize', 'borderRadius'] as const
const AT_REST = { x: 0, y: 0, rotation: 0, scaleX: 1, scaleY: 1 }

type Transform = typeof AT_REST

/**
 * An element's style as numbers. Lengths, `x` and `y` are in pixels, and `rotation` is in degrees.
 *
 * @example
 * const hide = (style: StyleNumbers) => to(style, { opacity: 0, y: 20 }, { duration: 0.2 })
 */
export type StyleNumbers = Transform & Record<'opacity' | (typeof LENGTHS)[number], number>

const known = /* @__PURE__ */ new WeakMap<object, StyleNumbers>()

/**
 * An object for tweening an element. It begins from what the element shows, and writes its inline style.
 *
 * @example
 * const pop = (button: HTMLElement) => from(styleOf(button), { scaleX: 0, scaleY: 0 }, { duration: 0.3, ease: 'backOut' })
 */
export function styleOf(element: { readonly style: object }): StyleNumbers {
  if (!isObject(element?.style)) throw invalid('element', 'an element of a page', element)
  if (!known.has(element)) known.set(element, makeNumbers(element as HTMLElement))
  return known.get(element) as StyleNumbers
}

function makeNumbers(element: HTMLElement): StyleNumbers {
  const { style } = element
  const numbers = {}
  const define = (key: string, get: () => number, set: (value: number) => void): void =>
    void Object.defineProperty(numbers, key, { get, set, enumerable: true })
  for (const key of ['opacity', ...LENGTHS] as const) {
    const unit = key === 'opacity' ? '' : 'px'
    // A negative size would be ignored, and leave the last.
    const least = /left|top|right|bottom/.test(key) ? -Infinity : 0
    const read = (): number => {
      const isOwn = style[key] !== '' && style[key].endsWith(unit) && !style[key].endsWith('%')
      const text = isOwn ? style[key] : getComputedStyle(element)[key] || (unit ? '0' : '1')
      // The browser works out the other percentages.
      const isShare = key === 'borderRadius' && text.endsWith('%')
      const scale = isShare ? Math.min(element.offsetWidth, element.offsetHeight) / 100 : 1
      return Number.parseFloat(text) * scale || 0
    }
    define(key, read, (value) => {
      style[key] = Math.max(value, least) + unit
    })
  }

  let transform = AT_REST
  let written: string | undefined
  /** What it last wrote has angles past a half turn, and survives a scale of 0, which a matrix does not. */
  const present = (): Transform => {
    if (style.transform !== written) transform = split(transformOf(element))
    return transform
  }
  for (const key of Object.keys(AT_REST) as (keyof Transform)[]) {
    define(
      key,
      () => present()[key],
      (value) => {
        present()[key] = value
        const { x, y, rotation, scaleX, scaleY } = transform
        style.transform = `translate(${x}px, ${y}px) rotate(${rotation}deg) scale(${scaleX}, ${scaleY})`
        written = style.transform
      },
    )
  }
  return numbers as StyleNumbers
}

/** For an element that is not displayed, Chromium's computed style has none, but its typed one does. */
function transformOf(element: HTMLElement): string {
  const computed = getComputedStyle(element).transform || element.style.transform
  const typed = computed === 'none' ? element.computedStyleMap?.().get('transform')?.toString() : undefined
  // Without a box, a percentage is of nothing.
  return typed?.replace(/[\d.]+%/g, '0px') ?? computed
}

/** A mirror image is a negative scale on the axis that leaves less than a quarter turn. */
function split(text: string): Transform {
  const { a, b, c, d, e, f } = new DOMMatrix(text)
  const sign = a < 0 && a * d < b * c ? -1 : 1
  const scaleX = sign * Math.sqrt(a * a + b * b)
  const angle = Float64Array.of(sign * a, sign * b)
  if (scaleX !== 0) angleAt(angle, 0)
  return {
    x: e,
    y: f,
    rotation: scaleX !== 0 ? (angle[0] * 180) / Math.PI : 0,
    scaleX,
    scaleY: scaleX !== 0 ? (a * d - b * c) / scaleX : d,
  }
}
