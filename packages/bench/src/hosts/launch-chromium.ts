import { existsSync } from 'node:fs'
import { type Browser, chromium } from 'playwright-core'
import { findOnPath } from './find-on-path'

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
]

export const CHROMIUM_FLAGS = [
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
  // WebGL without a GPU, and everything else without WebGL's emulation, which is far slower.
  '--disable-gpu',
  '--enable-unsafe-swiftshader',
]

/** The browser that CHROMIUM_PATH names, or else the first on PATH. */
export function findChromium(): string | undefined {
  return process.env.CHROMIUM_PATH || findOnPath(NAMES)
}

/** The same, but it throws if there is none. */
export function requireChromium(): string {
  const path = findChromium()
  if (!path)
    throw new Error(`None of ${NAMES.join(', ')} is on PATH. Install Chromium, or set CHROMIUM_PATH to it.`)
  if (!existsSync(path)) throw new Error(`CHROMIUM_PATH is ${path}, but there is no such file.`)
  return path
}

export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: requireChromium(),
    // Chromium does not start as root with its sandbox.
    chromiumSandbox: process.getuid?.() !== 0,
    timeout: 120_000,
    args: CHROMIUM_FLAGS,
  })
}
