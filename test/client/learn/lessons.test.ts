import { setImmediate } from 'node:timers/promises'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { Unsent } from '../../../client/features/learn/unsent.ts'
import { untilSaved, untilState } from '../../support/clients.ts'
import { dab } from '../../support/history.ts'
import { ask, present, startRace, tell } from '../../support/lesson.ts'
import { drawing } from '../../support/mazes.ts'
import { through } from '../../support/postgres.ts'
import { relayTo } from '../../support/relay.ts'
import { fileOf, openFloor } from '../../support/rooms.ts'
import { sit, twoSeated } from '../../support/seat.ts'
import { withResolvers } from '../../support/with-resolvers.ts'

/** As `twoSeated`, with `cy` behind a relay. `reload` gives her a new page with the same storage. */
async function withBadLink(file, options = {}) {
  const place = await twoSeated(file)
  const relay = await relayTo(place.server)
  const cy = await sit(through(relay, place.room), { name: 'Cy', ...options })
  const reload = () => {
    cy.editor.dispose()
    cy.session.close()
    return sit(place.room, { secret: cy.session.options.secret, unsent: cy.unsent })
  }
  const cut = () => {
    relay.cut()
    return untilState(cy.session, 'offline')
  }
  return { ...place, relay, cy, reload, cut }
}

const stepSeenBy = (seat) => seat.learning.stepping.shown.value?.step
const votesSeenBy = (seat) => seat.session.lesson.question.value?.votes
const walksSeenBy = (seat) => [...seat.session.lesson.walks.value.values()]

async function raceFor(host, ...walkers) {
  await startRace(host.session)
  for (const walker of walkers) {
    await walker.untilMode('walk')
    walker.learning.racing.countdown.value = 0
  }
}

describe('a host', () => {
  test('steps on while offline, and the class catches up', async () => {
    const { ben, cy, relay, cut } = await withBadLink(openFloor(4, 3), { role: 'host' })
    await cy.learning.togglePresenting(['bfs'])
    await cut()
    cy.press('ArrowRight', 'ArrowRight', 'ArrowRight')
    expect([stepSeenBy(cy), stepSeenBy(ben)]).toEqual([3, 0])
    relay.mend()
    await expect.poll(() => stepSeenBy(ben)).toBe(3)
  })

  test('does not pull the class back by stepping on from steps that were made offline', async () => {
    const { ada, ben, cy, relay, cut } = await withBadLink(openFloor(4, 3), { role: 'host' })
    await cy.learning.togglePresenting(['bfs'])
    await cut()
    cy.press('ArrowRight')
    await expect.poll(() => stepSeenBy(ada)).toBe(0)
    await ada.learning.presenting.show({ step: 8 })
    await expect.poll(() => stepSeenBy(ben)).toBe(8)
    cy.session.welcomes.listen(() => cy.press('ArrowRight'))
    relay.mend()
    await expect.poll(() => stepSeenBy(cy)).toBe(8)
    expect(stepSeenBy(ben)).toBe(8)
  })

  test('does not discard a question that another host has asked meanwhile', async () => {
    const { ada, cy, relay, cut } = await withBadLink(openFloor(4, 3), { role: 'host' })
    await cy.learning.togglePresenting(['bfs'])
    await cut()
    cy.press('ArrowRight')
    const { question } = await ask(ada.session)
    relay.mend()
    await cy.untilMode('vote')
    await cy.session.request('history', null)
    expect([stepSeenBy(cy), cy.session.lesson.question.value.id]).toEqual([0, question])
  })

  test.each([
    ['a step', (ada) => ada.press('PageDown')],
    ['Play', (ada) => ada.press(' ')],
    ['another search', (ada) => ada.learning.watch(['dfs'])],
    ['closing the stepper', (ada) => ada.learning.closeStepper()],
    ['Present', (ada) => ada.learning.togglePresenting(['bfs'])],
    ['hiding the solution', (ada) => ada.learning.setSolutionHidden(true)],
    ['a race', (ada) => ada.learning.startRace()],
  ])('is asked before %s discards an open question', async (_name, act) => {
    const { ada, ben } = await twoSeated(openFloor(4, 3))
    await ask(ada.session)
    await ben.untilMode('vote')
    ben.click([1, 0])
    await expect.poll(() => votesSeenBy(ada)).toBe(1)
    const { question } = ada.editor.notices
    for (const isSure of [false, true]) {
      act(ada)
      await expect.poll(() => question.value?.text).toContain('1 vote so far')
      question.value.answer(isSure)
      await ada.session.request('history', null)
      if (!isSure) expect([votesSeenBy(ada), ada.editor.mode.value.name]).toEqual([1, 'vote'])
    }
    await expect.poll(() => ben.notice).toMatch(/question is over|presentation has ended/)
  })

  test('can walk or check a path without ending the presentation', async () => {
    const { ada } = await twoSeated(openFloor(4, 3))
    await ask(ada.session)
    ada.learning.practise()
    ada.learning.checkPath('RD')
    await ada.session.request('history', null)
    expect([ada.editor.mode.value.name, votesSeenBy(ada)]).toEqual(['check', 0])
  })
})

describe('a vote', () => {
  test('that is cast offline outlives a reload, and is counted', async () => {
    const { ada, cy, cut, reload } = await withBadLink(openFloor(4, 3))
    await ask(ada.session)
    await cy.untilMode('vote')
    await cut()
    cy.click([1, 0])
    const { pending, counted } = cy.learning.voting
    expect([pending.value, counted.value]).toEqual([[1, 0], null])
    const { voting } = (await reload()).learning
    await expect.poll(() => [votesSeenBy(ada), voting.counted.value]).toEqual([1, [1, 0]])
  })

  test('that is cast offline is not cast by the next person at the same browser', async () => {
    const { room, ada, cy, cut } = await withBadLink(openFloor(3, 2))
    await ask(ada.session)
    await cy.untilMode('vote')
    await cut()
    cy.click([1, 0])
    expect(cy.learning.voting.pending.value).toEqual([1, 0])
    const next = await sit(room, { unsent: cy.unsent })
    expect(next.learning.voting.pending.value).toBeNull()
  })

  test('that arrives after the reveal is said not to count, until the next question', async () => {
    const { ada, cy, relay } = await withBadLink(openFloor(4, 3))
    await ask(ada.session)
    await cy.untilMode('vote')
    relay.hold()
    cy.click([1, 0])
    await ada.learning.presenting.reveal()
    relay.release()
    await expect.poll(() => cy.notice).toBe('Your vote for (1,0) was not counted.')
    expect([votesSeenBy(cy), cy.learning.voting.pending.value]).toEqual([0, null])

    await ada.learning.presenting.end()
    await cy.untilMode('draw')
    expect(cy.notice).toBe('Your vote for (1,0) was not counted.')
    await ask(ada.session)
    await cy.untilMode('vote')
    expect(cy.notice).toBeUndefined()
  })
})

describe('a host’s command', () => {
  const detailOf = ({ editor }) => editor.notices.current.value?.details[0]

  test('that fails offline says when to try again, and no more once that has worked', async () => {
    const { ada, cy, relay, cut } = await withBadLink(openFloor(4, 3), { role: 'host' })
    await ask(ada.session)
    await expect.poll(() => cy.learning.presenting.hasOpenQuestion).toBe(true)
    await cut()
    await cy.learning.presenting.reveal()
    expect(detailOf(cy)).toContain('needs a connection')
    relay.mend()
    await expect.poll(() => detailOf(cy)).toBe('The connection is back. Try again.')
    await cy.learning.presenting.reveal()
    expect(cy.notice).toBeUndefined()
  })

  test('whose answer is lost leaves no doubt once the page has caught up', async () => {
    const { ada, cy, relay, cut } = await withBadLink(openFloor(4, 3), { role: 'host' })
    relay.deafen()
    const begun = cy.learning.presenting.begin({ searches: ['bfs'], step: 0 })
    await expect.poll(() => stepSeenBy(ada)).toBe(0)
    await Promise.all([cut(), begun])
    expect(detailOf(cy)).toContain('may or may not')
    relay.mend()
    await expect.poll(() => detailOf(cy)).toContain('this page is up to date')
    expect(stepSeenBy(cy)).toBe(0)
  })
})

test('a revealed answer and its maze stay through edits, for a latecomer too', async () => {
  const { room, ada, ben } = await twoSeated(openFloor(3, 2))
  await ask(ada.session, 1)
  await ada.learning.presenting.reveal()
  ben.session.shared.value.edit(dab(1, 0), { type: 'resize', width: 2, height: 4 })
  await untilSaved(ben.session)
  for (const seat of [ada, ben, await sit(room, { role: 'view' })]) {
    await expect.poll(() => [seat.maze.width, seat.learning.answer.value]).toEqual([2, 1])
    expect(drawing(seat.editor.shownMaze.value)).toBe('S.. ..G')
  }
  ada.press('PageDown')
  await expect.poll(() => ben.editor.shownMaze.value).toBe(ben.maze)
})

test('the stepper searches the maze as it is, although that changed while a search waited its turn', async () => {
  const { ada } = await twoSeated(openFloor(4, 3))
  const { learning, editor } = ada
  const nextCell = () => learning.views.value?.isCurrent && learning.views.value.value[0].next
  learning.watch(['bfs'])
  learning.stepping.seek(1)
  await expect.poll(nextCell).toBe(1)

  const otherWork = withResolvers()
  editor.quietTime.notBefore(otherWork.promise)
  editor.edit(dab(2, 1))
  await setImmediate()
  editor.edit({ type: 'place', start: [0, 2] })
  otherWork.resolve()
  await expect.poll(nextCell).toBe(9)
})

test('whoever has left a presentation is called back by a question, and told of its end', async () => {
  const { ada, ben } = await twoSeated(openFloor(3, 2))
  const steering = await present(ada.session)
  await ben.untilMode('follow')
  await ben.learning.closeStepper()
  await tell(ada.session, 'show', { ...steering, step: 2 })
  await expect.poll(() => ben.session.lesson.presentation.value.step).toBe(2)
  expect(ben.editor.mode.value.name).toBe('draw')
  await ada.learning.ask()
  await ben.untilMode('vote')
  await ada.learning.presenting.reveal()
  await ada.learning.closeStepper()
  await expect.poll(() => ben.notice).toBe('The presentation has ended.')
})

describe('a walk in a race', () => {
  test('that is made offline outlives a reload, and is counted', async () => {
    const { ada, cy, cut, reload } = await withBadLink(fileOf('S.. ..G'))
    await raceFor(ada, cy)
    cy.press('ArrowRight')
    await expect.poll(() => walksSeenBy(ada)).toMatchObject([{ steps: 1 }])
    await cut()
    cy.press('ArrowDown', 'ArrowDown', 'ArrowRight')
    expect(cy.learning.racing.isSent.value).toBe(false)
    await reload()
    await expect.poll(() => walksSeenBy(ada)).toMatchObject([{ steps: 3, hasArrived: true }])
  })

  test('is one walk in two tabs, and the server’s stands where they part', async () => {
    const { room, ada, cy, relay } = await withBadLink(fileOf('S.. ..G'))
    const tab = await sit(room, { secret: cy.session.options.secret })
    await raceFor(ada, cy, tab)
    const cells = () => [cy, tab].map(({ learning }) => learning.racing.trail.value.at(-1).at)
    cy.press('ArrowRight')
    await expect.poll(cells).toEqual([1, 1])
    relay.hold()
    cy.press('ArrowDown', 'ArrowLeft')
    tab.press('ArrowRight')
    await expect.poll(() => walksSeenBy(ada)).toMatchObject([{ steps: 2 }])
    relay.release()
    await expect.poll(cells).toEqual([2, 2])
  })

  test('is not taken over by the next person at the same browser', async () => {
    const { room, ada, ben } = await twoSeated(fileOf('S.. ..G'))
    await raceFor(ada, ben)
    ben.press('ArrowRight')
    await expect.poll(() => walksSeenBy(ada)).toMatchObject([{ steps: 1 }])
    const next = await sit(room, { unsent: ben.unsent })
    expect(next.learning.racing.trail.value).toHaveLength(1)
  })

  test('that the first release kept in the browser goes on', () => {
    const trail = [
      [0, 0],
      [1, 1],
      [2, 8],
      [4, 4],
      [7, 7],
      [6, 6],
    ].map(([entered, at]) => ({ at, entered, cost: 1, arrived: false }))
    const storage = new Map([
      ['mazeroom.race.1', JSON.stringify({ race: 'r', trail, entrants: [] })],
    ])
    vi.stubGlobal('localStorage', {
      getItem: (name) => storage.get(name),
      setItem: storage.set.bind(storage),
    })
    onTestFinished(() => vi.unstubAllGlobals())
    expect(new Unsent().of('anyone').walk.read()).toEqual({ race: 'r', moves: 'RRUDL' })
  })
})

test('a finished practice walk keeps its maze and its verdict', async () => {
  const { ada, ben } = await twoSeated(fileOf('S.G ...'))
  await ben.seesRoute('2 steps')
  ben.learning.practise()
  ben.press('ArrowRight', 'ArrowRight')
  ada.session.shared.value.edit(dab(1, 0), { type: 'resize', width: 4, height: 2 })
  await ben.seesRoute('4 steps')
  const { trail, finish } = ben.learning.practice
  expect([trail.value.length, finish.value.shortest.steps]).toEqual([3, 2])
  expect(drawing(ben.editor.shownMaze.value)).toBe('S.G ...')
})

test('a walker on a small screen always sees the cells around them', async () => {
  const { ada, ben } = await twoSeated(openFloor(60, 60))
  const { viewport } = ben.editor
  viewport.screen.value = { width: 390, height: 600 }
  await raceFor(ada, ben)
  const expectRoom = () => {
    const at = ben.learning.racing.trail.value.at(-1).at
    const [x, y] = [at % 60, Math.floor(at / 60)]
    const seen = viewport.visible.value
    const gaps = [x - seen.x, y - seen.y, seen.x + seen.width - x - 1, seen.y + seen.height - y - 1]
    expect(Math.min(...gaps)).toBeGreaterThan(2)
    expect(viewport.view.value.size).toBeGreaterThanOrEqual(16)
  }
  for (const key of ['ArrowRight', 'ArrowDown', 'ArrowLeft']) {
    for (let step = 0; step < 30; step++) {
      ben.press(key)
      expectRoom()
    }
    viewport.screen.value =
      key === 'ArrowRight' ? { width: 390, height: 600 } : { width: 700, height: 220 }
    expectRoom()
  }
})
