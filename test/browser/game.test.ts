import { expect, test } from 'vitest'
import { looksOf, press, textOf, useSite, waitFrames, whenStill } from './support/site'

const open = useSite()

/** Waits until the inspector counts no tweens. A cascade starts its next ones in the frame that ends the last. */
async function whenSettled(page) {
  await press(page, 'Inspector')
  await textOf(page, '[data-count="total"]').toBe('0')
  await press(page, 'Inspector')
  return whenStill(page, '#board')
}

async function openGame() {
  const page = await open('game.html')
  await textOf(page, '#status').toBe('Line up three of a kind.')
  return [page, await whenSettled(page)]
}

test('a move scores, and a rewind brings back the pieces that were removed, even in mid-fall', async () => {
  const [page, start] = await openGame()
  await press(page, 'Play a move for me')
  await textOf(page, '#score').not.toBe('0')
  // The second bomb removes the pieces that the first one set falling.
  await page.evaluate(async () => {
    for (let frame = 0; frame < 6; frame++) {
      if (frame % 5 === 0) document.querySelector('#bomb').click()
      await new Promise(requestAnimationFrame)
    }
  })
  expect(await whenSettled(page)).not.toBe(start)

  for (let move = 0; move < 3; move++) await page.keyboard.press('r')
  await expect.poll(() => looksOf(page, '#board')).toBe(start)
  await textOf(page, '#score').toBe('0')
  await press(page, 'Rewind')
  await textOf(page, '#status').toBe('There is no move to take back.')
  await press(page, 'Play a move for me')
  await textOf(page, '#score').not.toBe('0')
})

test('pause holds a move where it is', async () => {
  const [page] = await openGame()
  await page.evaluate(() => {
    for (const id of ['move', 'pause']) document.getElementById(id).click()
  })
  await whenStill(page, '#board')
  await waitFrames(page, 30)
  await textOf(page, '#score').toBe('0')
  await page.keyboard.press('p')
  await textOf(page, '#score').not.toBe('0')
})

test.each(['keys', 'pointer'])('pieces are swapped with the %s', async (device) => {
  const page = await open('game.html')
  await textOf(page, '#status').toBe('Line up three of a kind.')
  const board = page.locator('#board')
  if (device === 'keys') {
    await board.press('Space')
    await page.keyboard.down('ArrowRight')
  } else {
    const cell = (await board.boundingBox()).width / 8.4
    const at = (x) => ({ x: (x + 0.7) * cell, y: 2.7 * cell })
    await board.dragTo(board, { sourcePosition: at(2), targetPosition: at(3) })
  }
  await textOf(page, '#status').toMatch(/match\.$/)
})

test('as many moves can be taken back at 144 Hz as at 60', async () => {
  const movesAt = async (hertz) => {
    const page = await open('game.html')
    await textOf(page, '#status').toBe('Line up three of a kind.')
    return page.evaluate(async (hertz) => {
      // The page's frames are run by hand, and draw nothing.
      const frames = []
      const isTaken = new Promise((resolve) => {
        window.requestAnimationFrame = (frame) => resolve(frames.push(frame))
      })
      await isTaken
      await new Promise((resolve) => setTimeout(resolve, 200))
      const gl = document.querySelector('#board').getContext('webgl2')
      gl.drawElements = gl.clear = () => {}
      let now = performance.now()
      const run = (seconds) => {
        for (let i = 0; i < seconds * hertz; i++) {
          now += 1000 / hertz
          for (const frame of frames.splice(0)) frame(now)
        }
      }
      run(3)
      for (let move = 0; move < 10; move++) {
        document.querySelector('#bomb').click()
        run(1)
      }
      let moves = -1
      for (; document.querySelector('#status').textContent !== 'There is no move to take back.'; moves++)
        document.querySelector('#rewind').click()
      return moves
    }, hertz)
  }
  expect([await movesAt(60), await movesAt(144)]).toEqual([10, 10])
})
