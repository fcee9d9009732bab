export const COLORS = {
  mint: '#6ff0c0',
  amber: '#ffc857',
  coral: '#ff7d6b',
  violet: '#a995ff',
  sky: '#6cc5ff',
  line: '#2c3146',
  muted: '#a6acc6',
} as const

/** A 2D context that draws in CSS pixels, and the size of its canvas in those. */
export interface Sheet {
  pen: CanvasRenderingContext2D
  width: number
  height: number
}

/** Gives a canvas as many pixels as it covers, up to twice its CSS size. Returns that ratio. */
export function fitCanvas(canvas: HTMLCanvasElement): number {
  const ratio = Math.min(devicePixelRatio, 2)
  const width = Math.round(canvas.clientWidth * ratio)
  const height = Math.round(canvas.clientHeight * ratio)
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height })
  return ratio
}

export function blankSheet(canvas: HTMLCanvasElement): Sheet {
  const ratio = fitCanvas(canvas)
  const pen = canvas.getContext('2d')
  if (!pen) throw new Error('This browser gives no 2D canvas.')
  const { clientWidth: width, clientHeight: height } = canvas
  pen.setTransform(ratio, 0, 0, ratio, 0, 0)
  pen.clearRect(0, 0, width, height)
  return { pen, width, height }
}

export function fillCircle(
  pen: CanvasRenderingContext2D,
  x: number,
  y: number,
  radius: number,
  color: string,
): void {
  pen.fillStyle = color
  pen.beginPath()
  pen.arc(x, y, Math.max(radius, 0), 0, 2 * Math.PI)
  pen.fill()
}

/** Says so in place of the canvas, and returns false, where the browser has no WebGL 2. */
export function requireWebGl(canvas: HTMLCanvasElement): boolean {
  const probe = document.createElement('canvas').getContext('webgl2')
  if (probe) return true
  const notice = document.createElement('p')
  notice.className = 'notice'
  notice.textContent = 'This page draws with WebGL 2, which is missing or turned off in this browser.'
  canvas.replaceWith(notice)
  return false
}
