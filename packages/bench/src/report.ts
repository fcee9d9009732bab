import type { Result } from './compare'
import type { Figures } from './figures'

/** What `--json` prints. */
export interface Report {
  /** With `chromium`, the engines ran in that version of it. */
  machine: { node: string; chromium?: string; cpu?: string; cores: number }
  runs: number
  frames: number
  results: Result[]
  bundleBytes?: number
  schemeLoads: SchemeLoad[]
  saves: SaveCost[]
}

/** Each time is the mean over the runs of their median rounds. */
export interface SaveCost {
  tweens: number
  playMs: number
  saveMs: number
  loadMs: number
  bytesPerTween: number
}

export interface SchemeLoad {
  definitions: number
  /** Of the fastest run. */
  ms: number
}

const wholeBytes = (bytes?: number) => bytes && Math.max(Math.round(bytes), 0)

const COLUMNS: Record<string, (figures: Figures) => number | undefined> = {
  'mean ms': ({ meanMs }) => meanMs,
  'median ms': ({ medianMs }) => medianMs,
  'worst ms': ({ worstMs }) => worstMs,
  'set-up ms': ({ startMs }) => startMs,
  'B/entity': ({ bytesPerEntity }) => wholeBytes(bytesPerEntity),
  'garbage B/tick': ({ garbagePerTick }) => wholeBytes(garbagePerTick),
  'B/restart': ({ garbagePerRestart }) => wholeBytes(garbagePerRestart),
}

export function formatNumber(value: number, digits = 3): string {
  const isWhole = value >= 10 ** (digits - 1)
  return value.toLocaleString(
    'en',
    isWhole ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: digits },
  )
}

/** It has the columns that were measured. */
function table(engines: Figures[]): string[] {
  const columns = [['engine', ...engines.map(({ engine }) => engine)]]
  for (const [heading, pick] of Object.entries(COLUMNS)) {
    const cells = engines.map(pick).map((value) => (value === undefined ? '' : formatNumber(value)))
    if (cells.some(Boolean)) columns.push([heading, ...cells])
  }
  const padded = columns.map((cells, i) => {
    const width = Math.max(...cells.map(({ length }) => length))
    return cells.map((cell) => (i === 0 ? cell.padEnd(width) : cell.padStart(width)))
  })
  return padded[0].map((_, row) => padded.map((cells) => cells[row]).join('  '))
}

function verdicts({ metric, speedUp, besideSteady, besideAlone }: Result): string[] {
  const lines: string[] = []
  if (speedUp) {
    const { ratio, against } = speedUp
    const subject = metric === 'worstMs' ? 'In its worst frame, bitecs-tween' : 'bitecs-tween'
    const comparison =
      ratio >= 1 ? `${formatNumber(ratio)}× as fast as` : `${formatNumber(1 / ratio)}× SLOWER than`
    lines.push(`${subject} is ${comparison} ${against}, the fastest rival.`)
  }
  if (besideSteady) {
    const { ratio, count } = besideSteady
    const multiple = ratio < 1 ? `${formatNumber(ratio * 100)}% of` : `${formatNumber(ratio)}×`
    lines.push(`Its mean frame is ${multiple} the steady tick of ${formatNumber(count)}.`)
  }
  if (besideAlone)
    lines.push(`It takes ${formatNumber(besideAlone.ratio)}× as long as in a process that does nothing else.`)
  return lines
}

export function formatMachine({
  node,
  chromium,
  cpu = 'an unknown processor',
  cores,
}: Report['machine']): string {
  return `${chromium ? `Chromium ${chromium}` : `Node ${node}`} on ${cpu}, ${cores} cores`
}

export function formatResult(result: Result): string {
  const lines = [...table(result.engines), ...verdicts(result)].map((line) => `  ${line}`)
  return [`\n${result.workload}: ${formatNumber(result.count)} × ${result.title}`, ...lines, ''].join('\n')
}

export function formatBundle(bytes: number): string {
  return `bundle: to, playTween and updateTweens are ${formatNumber(bytes / 1000)} kB minified and gzipped.`
}

export function formatSchemeLoad({ definitions, ms }: SchemeLoad): string {
  return `schemes: ${formatNumber(definitions)} definitions load in ${formatNumber(ms)} ms.`
}

export function formatSaveCost({ tweens, playMs, saveMs, loadMs, bytesPerTween }: SaveCost): string {
  const beside = (ms: number): string => `${formatNumber(ms)} ms (${formatNumber(ms / playMs)}×)`
  const times = `start in ${formatNumber(playMs)} ms, save in ${beside(saveMs)} and load in ${beside(loadMs)}`
  return `saves: ${formatNumber(tweens)} tweens ${times}, at ${formatNumber(bytesPerTween)} bytes each.`
}
