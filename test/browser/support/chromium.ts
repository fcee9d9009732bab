import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from 'playwright-core'

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
]

function findChromium() {
  const setting = process.env.CHROMIUM_PATH
  if (setting && !existsSync(setting))
    throw new Error(`CHROMIUM_PATH is ${setting}, but there is no such file.`)
  const folders = (process.env.PATH ?? '').split(delimiter)
  const found =
    setting || NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
  if (found) return found
  throw new Error(`None of ${NAMES.join(', ')} is on PATH. Install Chromium, or set CHROMIUM_PATH to it.`)
}

export function launchChromium() {
  return chromium.launch({
    executablePath: findChromium(),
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
