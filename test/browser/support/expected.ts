// What the fixtures give in any browser.

export const HALF_WAY = { x: 25, vertex: [1, 2, 3], playing: 2 }

/** An element's left edge, width, height and percentage of opacity, at three moments. */
export const BOXES = [
  [60, 60, 20, 40],
  [0, 80, 60, 0],
  [10, 60, 80, 0],
]

/** It forbids WebAssembly, among much else. */
export const POLICY = { 'content-security-policy': "default-src 'self'; img-src 'self' data: blob:" }
