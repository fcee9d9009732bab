import { blankSheet, COLORS, fillCircle } from '../shell/canvas'

type Pen = CanvasRenderingContext2D

const WIDTH = 480
const column = (): Float32Array => new Float32Array(256)

/** On a stage of 480 by 300. */
export const Actor = { x: column(), y: column(), angle: column(), size: column(), beam: column() }

function fill(pen: Pen, style: string | CanvasGradient, outline: string): void {
  pen.fillStyle = style
  pen.fill(new Path2D(outline))
}

function fade(pen: Pen, height: number, top: string, bottom: string): CanvasGradient {
  const gradient = pen.createLinearGradient(0, 0, 0, height)
  gradient.addColorStop(0, top)
  gradient.addColorStop(1, bottom)
  return gradient
}

function paintLandscape(pen: Pen): void {
  fill(pen, fade(pen, 260, '#10132b', '#54397a'), 'M0 0H480V310H0Z')
  for (let star = 1; star < 50; star++)
    fillCircle(pen, (star * star * 37) % WIDTH, (star * 71) % 190, 0.5 + (star % 3) * 0.3, '#ffffffa0')
  fillCircle(pen, 404, 62, 22, '#ffeec2')
  fill(pen, '#2a2450', 'M0 215 70 165 135 210 200 180 290 225 385 160 480 215V310H0Z')
  fill(pen, '#141a30', 'M0 262Q240 238 480 262V310H0Z')
}

function paintSaucer(pen: Pen, eid: number): void {
  pen.globalAlpha = Actor.beam[eid]
  fill(pen, fade(pen, 180, '#6ff0c0b0', '#6ff0c018'), 'M-16 6H16L56 172Q0 186 -56 172Z')
  pen.globalAlpha = 1
  fillCircle(pen, 0, -8, 19, COLORS.sky)
  fill(pen, '#d9dcf0', 'M-52 2Q0 -22 52 2Q0 28 -52 2Z')
  for (const x of [-28, -10, 10, 28]) fillCircle(pen, x, 5 - Math.abs(x) / 12, 3, COLORS.coral)
}

function paintCrate(pen: Pen): void {
  fill(pen, COLORS.amber, 'M-15 -15H15V15H-15Z')
  pen.strokeStyle = '#a9701c'
  pen.lineWidth = 2.5
  pen.stroke(new Path2D('M-11 -11H11V11H-11ZL11 11M11 -11-11 11'))
}

function paintTitle(pen: Pen): void {
  pen.fillStyle = '#fff'
  pen.font = '700 30px Inter, system-ui, sans-serif'
  pen.textAlign = 'center'
  pen.fillText('Parcel collected', 0, 0)
}

export function paintScene(
  canvas: HTMLCanvasElement,
  cast: Record<'saucer' | 'crate' | 'title', number>,
): void {
  const { pen, width } = blankSheet(canvas)
  const paintActor = (eid: number, paint: (pen: Pen, eid: number) => void): void => {
    pen.save()
    pen.translate(Actor.x[eid], Actor.y[eid])
    pen.rotate(Actor.angle[eid])
    pen.scale(Actor.size[eid], Actor.size[eid])
    paint(pen, eid)
    pen.restore()
  }
  pen.scale(width / WIDTH, width / WIDTH)
  paintLandscape(pen)
  paintActor(cast.crate, paintCrate)
  paintActor(cast.saucer, paintSaucer)
  paintActor(cast.title, paintTitle)
}
