import { blankSheet, COLORS } from './canvas'

/** One whole formation of the race, so that the mean covers quiet frames and busy ones alike. */
const FRAMES = 240

/** The milliseconds that one job took in each recent frame. */
export class Series {
  samples: number[] = []

  constructor(readonly color: string) {}

  time(job: () => void): void {
    const start = performance.now()
    job()
    this.add(performance.now() - start)
  }

  add(milliseconds: number): void {
    if (this.samples.push(milliseconds) > FRAMES) this.samples.shift()
  }

  get text(): string {
    return this.samples.length > 0 ? `${this.mean.toFixed(2)} ms` : '–'
  }

  /** NaN without samples. */
  get mean(): number {
    return this.samples.reduce((sum, sample) => sum + sample, 0) / this.samples.length
  }
}

export function drawChart(canvas: HTMLCanvasElement, all: readonly Series[]): void {
  const { pen, width, height } = blankSheet(canvas)
  const slowest = Math.max(0.2, ...all.map(({ mean }) => mean || 0))
  const top = 2 ** Math.ceil(Math.log2(slowest * 2))
  const yOf = (milliseconds: number): number => height - 4 - (milliseconds / top) * (height - 22)
  pen.font = '11px system-ui, sans-serif'
  for (const level of [top, top / 2]) {
    pen.fillStyle = COLORS.line
    pen.fillRect(0, yOf(level), width, 1)
    pen.fillStyle = COLORS.muted
    pen.fillText(`${level} ms`, 6, yOf(level) - 4)
  }
  pen.lineWidth = 1.5
  pen.lineJoin = 'round'
  for (const { samples, color } of all) {
    pen.strokeStyle = color
    pen.beginPath()
    for (const [frame, sample] of samples.entries()) pen.lineTo((frame / (FRAMES - 1)) * width, yOf(sample))
    pen.stroke()
  }
}
