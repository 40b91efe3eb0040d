/** Real touch and pen input for a participant, which Playwright itself offers only as taps. */
export async function touchOf(participant) {
  const cdp = await participant.page.context().newCDPSession(participant.page)
  const send = (type, points, timestamp) =>
    cdp.send('Input.dispatchTouchEvent', {
      type,
      timestamp,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    })
  return {
    /** Each takes the window position of every finger that is down. */
    press: (...points) => send('touchStart', points),
    move: (...points) => send('touchMove', points),
    lift: () => send('touchEnd', []),

    /** The finger has rested when it lifts. After a fling, the browser would swallow the next tap. */
    async swipe(first, ...rest) {
      const began = Date.now() / 1000 - 1
      await send('touchStart', [first], began)
      for (const [at, point] of rest.entries())
        await send('touchMove', [point], began + (at + 1) / 20)
      await this.lift()
    },

    async drag(first, ...rest) {
      await this.press(await participant.locate(first))
      for (const cell of rest) await this.move(await participant.locate(cell))
      await this.lift()
    },

    async dragPen(from, to) {
      for (const [type, cell] of [
        ['mousePressed', from],
        ['mouseMoved', to],
        ['mouseReleased', to],
      ]) {
        const [x, y] = await participant.locate(cell)
        await cdp.send('Input.dispatchMouseEvent', {
          type,
          x,
          y,
          button: 'left',
          clickCount: 1,
          pointerType: 'pen',
        })
      }
    },
  }
}
