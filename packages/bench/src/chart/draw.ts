import type { Result } from '../compare'
import { formatMachine, formatNumber, type Report } from '../report'

// Each has a contrast of about 4 or more on both white and a dark page, so the picture needs no background.
const INK = '#757c86'
const WIN = '#2f7fd9'
const LOSS = '#d9532c'

const WIDTH = 860
const ROW = 22
const COUNT_END = 250
const PLOT = { left: 270, right: 650 }
const TICKS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000]

type Row = Result & Required<Pick<Result, 'speedUp'>>
type Scale = (ratio: number) => number

function text(x: number, y: number, content: string, attributes = ''): string {
  const escaped = content.replaceAll('&', '&amp;').replaceAll('<', '&lt;')
  return `<text x="${x.toFixed(1)}" y="${y}"${attributes && ` ${attributes}`}>${escaped}</text>`
}

function formatRatio(ratio: number): string {
  return ratio >= 1 ? `${formatNumber(ratio, 2)}×` : `${formatNumber(1 / ratio, ratio > 0.9 ? 3 : 2)}× slower`
}

function drawRow({ workload, count, metric, speedUp }: Row, y: number, place: Scale): string[] {
  const { ratio, against } = speedUp
  const colour = ratio >= 1 ? WIN : LOSS
  const [left, right] = [place(1), place(ratio)].sort((a, b) => a - b)
  const width = Math.max(right - left, 1)
  const verdict = `<tspan fill="${colour}" font-weight="bold">${formatRatio(ratio)}</tspan>`
  return [
    text(8, y, metric === 'worstMs' ? `${workload}, worst frame` : workload),
    text(COUNT_END, y, formatNumber(count), 'text-anchor="end"'),
    `<rect x="${left.toFixed(1)}" y="${y - 11}" width="${width.toFixed(1)}" height="14" rx="2" fill="${colour}"/>`,
    `<text x="${(right + 6).toFixed(1)}" y="${y}">${verdict}</text>`,
    text(WIDTH - 8, y, against, 'text-anchor="end"'),
  ]
}

function drawGrid(ticks: number[], top: number, bottom: number, place: Scale): string[] {
  return ticks.flatMap((tick) => [
    `<path d="M${place(tick).toFixed(1)} ${top + 6}V${bottom}" stroke="${INK}" opacity="${tick === 1 ? 1 : 0.2}"/>`,
    text(
      place(tick),
      top,
      tick < 1 ? `1/${Math.round(1 / tick)}` : `${tick}×`,
      'text-anchor="middle" font-size="11"',
    ),
  ])
}

/** A bar for each result that has a rival, from 1× on a logarithmic axis, so that a loss points left. */
export function drawChart(reports: Report[]): string {
  const sections = reports.map(({ machine, results }) => ({
    heading: formatMachine(machine),
    rows: results.filter((result): result is Row => result.speedUp !== undefined),
  }))
  const ratios = sections.flatMap(({ rows }) => rows.map(({ speedUp }) => speedUp.ratio))
  const [least, most] = [Math.min(0.5, ...ratios), Math.max(2, ...ratios)]
  const place: Scale = (ratio) =>
    PLOT.left + ((PLOT.right - PLOT.left) * Math.log(ratio / least)) / Math.log(most / least)
  const ticks = [...TICKS.slice(1).map((tick) => 1 / tick), ...TICKS].filter(
    (tick) => tick >= least && tick <= most,
  )

  const title = 'How many times as fast bitecs-tween is as the fastest rival'
  const shapes = [text(8, 22, `${title} (logarithmic scale)`, 'font-size="15" font-weight="bold"')]
  let y = 30
  for (const { heading, rows } of sections) {
    const top = y + 2 * ROW
    y = top + rows.length * ROW + 10
    shapes.push(
      text(8, top - ROW, heading, 'font-weight="bold"'),
      text(8, top, 'workload', 'font-size="11"'),
      text(COUNT_END, top, 'count', 'text-anchor="end" font-size="11"'),
      text(WIDTH - 8, top, 'fastest rival', 'text-anchor="end" font-size="11"'),
      ...drawGrid(ticks, top, y, place),
      ...rows.flatMap((row, i) => drawRow(row, top + (i + 1) * ROW, place)),
    )
  }
  const size = `width="${WIDTH}" height="${y + 8}" viewBox="0 0 ${WIDTH} ${y + 8}"`
  const style = `font-family="system-ui, sans-serif" font-size="13" fill="${INK}"`
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" ${size} ${style}>`,
    `<title>${title}</title>`,
    ...shapes,
    '</svg>\n',
  ].join('\n')
}
