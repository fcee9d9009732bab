import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { type Browser, chromium } from 'playwright-core'

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
]

/** The browser that CHROMIUM_PATH names, or else the first on PATH. */
export function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter)
  const places = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)))
  return process.env.CHROMIUM_PATH || places.find(existsSync)
}

export function launchChromium(): Promise<Browser> {
  const executablePath = findChromium()
  if (!executablePath)
    throw new Error(`None of ${NAMES.join(', ')} is on PATH. Install Chromium, or set CHROMIUM_PATH to it.`)
  if (!existsSync(executablePath))
    throw new Error(`CHROMIUM_PATH is ${executablePath}, but there is no such file.`)
  return chromium.launch({
    executablePath,
    // Chromium does not start as root with its sandbox.
    chromiumSandbox: process.getuid?.() !== 0,
    timeout: 120_000,
    args: [
      '--disable-quic',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--no-first-run',
      // WebGL without a GPU, and everything else without WebGL's emulation, which is far slower.
      '--disable-gpu',
      '--enable-unsafe-swiftshader',
    ],
  })
}
