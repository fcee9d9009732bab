#!/usr/bin/env node
import { runCommand } from './tools/command'

// A reader such as `head` may close the pipe early.
process.stdout.on('error', () => process.exit())

runCommand(process.argv.slice(2)).then((status) => {
  process.exitCode = status
})
