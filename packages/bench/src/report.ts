import type { Result } from './compare'
import type { Figures, SchemeLoad } from './measure'

function number(value: number): string {
  return value.toLocaleString(
    'en',
    value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 },
  )
}

function table(rows: string[][]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)))
  return rows.map((row) =>
    row.map((cell, i) => (i === 0 ? cell.padEnd(widths[i]) : cell.padStart(widths[i]))).join('  '),
  )
}

function verdict({ speedUp, besideSteady }: Result): string[] {
  if (besideSteady) {
    const { ratio, count } = besideSteady
    return [
      `${ratio < 1 ? `${number(ratio * 100)}% of` : `${number(ratio)}×`} the steady tick of ${number(count)}.`,
    ]
  }
  if (!speedUp) return []
  const { ratio, against } = speedUp
  const comparison = ratio >= 1 ? `${number(ratio)}× as fast as` : `${number(1 / ratio)}× SLOWER than`
  return [`bitecs-tween is ${comparison} ${against}, the fastest rival.`]
}

export function formatResult(result: Result, short: boolean): string {
  const perRestart = result.engines.some((figures) => figures.garbagePerRestart !== undefined)
  const header = [
    'engine',
    'mean ms',
    'median ms',
    'worst ms',
    'B/entity',
    `garbage B/${perRestart ? 'restart' : 'tick'}`,
  ]
  const row = ({ engine, meanMs, medianMs, worstMs, bytesPerEntity, ...garbage }: Figures) => {
    const bytes = [Math.max(bytesPerEntity, 0), garbage.garbagePerRestart ?? garbage.garbagePerTick].map(
      Math.round,
    )
    return [engine, ...[meanMs, medianMs, worstMs, ...bytes].map(number)]
  }
  const rows = [header, ...result.engines.map(row)].map((cells) => (short ? cells.slice(0, -1) : cells))
  const lines = [...table(rows), ...verdict(result)].map((line) => `  ${line}`)
  return [`\n${result.workload}: ${number(result.count)} × ${result.title}`, ...lines, ''].join('\n')
}

export function formatBundle(bytes: number): string {
  return `bundle: to, playTween and updateTweens are ${number(bytes / 1000)} kB minified and gzipped.`
}

export function formatSchemeLoad({ definitions, ms }: SchemeLoad): string {
  return `schemes: ${number(definitions)} definitions load in ${number(ms)} ms.`
}
