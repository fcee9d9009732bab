import { parseArgs } from 'node:util'
import { isCharacterScene } from './characters'
import { ENGINES } from './engines'
import { WORKLOADS } from './workloads'

export interface Options {
  workloads: string[]
  /** Undefined for all. */
  engines: string[] | undefined
  /** Undefined for each workload's own. */
  counts: number[] | undefined
  /** A glTF file for the workloads with characters. */
  model: string | undefined
  runs: number
  frames: number
  browser: boolean
  json: boolean
  quick: boolean
}

const SCENE_WORKLOADS = Object.keys(WORKLOADS)
const BROWSER_WORKLOADS = SCENE_WORKLOADS.filter((name) => !isCharacterScene(WORKLOADS[name].scene))
const WORKLOAD_NAMES = [...SCENE_WORKLOADS, 'bundle', 'schemes', 'saves']
const ENGINE_NAMES = Object.keys(ENGINES).filter((name) => !name.includes('/'))

export const USAGE = `Usage: npm run bench -- [options]

  --workload a,b   ${WORKLOAD_NAMES.join(', ')}
  --engines a,b    ${ENGINE_NAMES.join(', ')}
  --count n,m      entities (100000 for most workloads)
  --model path     a skinned glTF file with three clips, for foxes, crowd and crowd-fades
  --runs n         processes for each engine (3)
  --frames n       timed frames in each (90)
  --browser        run in Chromium, from PATH or CHROMIUM_PATH (steady and churn unless others are named)
  --json           print the results as JSON
  --quick          one short run of steady and defence, as npm start does`

function names(flag: string, list: string | undefined, known: string[]): string[] | undefined {
  const chosen = list?.split(',')
  const stranger = chosen?.find((name) => !known.includes(name))
  if (stranger !== undefined) throw new Error(`--${flag} has '${stranger}'. Choose from ${known.join(', ')}.`)
  return chosen
}

function whole(flag: string, text: string): number {
  const value = Number(text)
  if (!Number.isInteger(value) || value < 1)
    throw new Error(`--${flag} must be a whole number above 0, but is '${text}'.`)
  return value
}

/** Undefined if help was asked for. */
export function readOptions(args: string[]): Options | undefined {
  const text = { type: 'string' } as const
  const flag = { type: 'boolean' } as const
  const { values } = parseArgs({
    args,
    options: {
      workload: text,
      engines: text,
      count: text,
      model: text,
      runs: text,
      frames: text,
      browser: flag,
      json: flag,
      quick: flag,
      help: flag,
    },
  })
  if (values.help) return undefined
  const { quick = false, json = false, browser = false } = values
  const usual = quick ? ['steady', 'defence'] : browser ? ['steady', 'churn'] : WORKLOAD_NAMES
  return {
    workloads: names('workload', values.workload, browser ? BROWSER_WORKLOADS : WORKLOAD_NAMES) ?? usual,
    engines: names('engines', values.engines, ENGINE_NAMES),
    counts: values.count?.split(',').map((count) => whole('count', count)),
    model: values.model,
    runs: whole('runs', values.runs ?? (quick ? '1' : '3')),
    frames: whole('frames', values.frames ?? (quick ? '60' : '90')),
    browser,
    json,
    quick,
  }
}
