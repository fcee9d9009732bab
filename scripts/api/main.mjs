// Writes the API report and the API reference from the built declarations.
import { writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { readApi } from './read-api.mjs'
import { REFERENCE, renderReference } from './reference.mjs'
import { REPORT, renderReport } from './report.mjs'

const root = fileURLToPath(new URL('../..', import.meta.url))
const entries = readApi(root)
writeFileSync(root + REPORT, renderReport(entries))
writeFileSync(root + REFERENCE, renderReference(entries))
