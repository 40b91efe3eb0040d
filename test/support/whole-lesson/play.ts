// A whole lesson on bad Wi-Fi. The seed decides what people and links do; what crosses what is left to real time.

import { setTimeout as sleep } from 'node:timers/promises'
import { expect } from 'vitest'
import { packMaze } from '../../../common/document/change.ts'
import { blankMaze } from '../../../common/maze/maze.ts'
import { hostSchema } from '../../../common/protocol/requests.ts'
import { emptyIndexedDB } from '../browser-storage.ts'
import { mazeOf } from '../clients.ts'
import { dab, plainFold } from '../history.ts'
import { lessonOf, wholeLesson } from '../lesson.ts'
import { relayTo } from '../relay.ts'
import { seededDice } from '../seed.ts'
import { emptyFile, serveShortEpochs, storedEntries } from '../server.ts'
import { actAsPupil, command, rule, teach } from './deeds.ts'
import { Laptop, TIMING } from './laptop.ts'
import { Record } from './record.ts'

const TURN_MS = 10
/** Staging ends a lesson early, so this leaves chance the time to cross other events. */
const LEAST_TURNS = 1000
/** From here on, rare events that have not happened by chance are brought about. */
const STAGING_TURN = 600
const TURNS_TO_A_PEN = 50
/** The lesson goes on until all of `EXPECTED` has happened, which takes a fraction of this. */
const MOST_TURNS = 15_000
const TURNS_TO_A_KILL = 150
/** A page that was cut off between two polls stays listed until the server's heartbeat fails, in 30 s. */
const DEPARTURE_MS = 40_000

const CLASS = { Ada: 'host', Ben: 'edit', Cy: 'edit', Di: 'edit', Ed: 'view', Flo: 'edit' }

/** Each harms a link, and returns what mends it. */
const FAULTS = {
  silence: (relay) => [relay.hold(), () => relay.release()],
  'silence upwards': (relay) => [relay.hold('up'), () => relay.release()],
  'silence downwards': (relay) => [relay.hold('down'), () => relay.release()],
  'silence that ends in a cut': (relay) => [
    relay.hold(),
    () => [relay.cut(), relay.release(), relay.mend()],
  ],
  cut: (relay) => [relay.cut(), () => relay.mend()],
  'slow link': (relay) => [relay.throttle(3000), () => relay.throttle(Infinity)],
  'long round trip': (relay) => [relay.delay(TIMING.silenceMs * 0.75), () => relay.delay(0)],
}

const HOST_COMMANDS = hostSchema.options.flatMap(
  ({ entries: { type } }) => type.options ?? type.literal,
)
const EXPECTED = [
  ...HOST_COMMANDS,
  ...Object.keys(FAULTS),
  ...['paint', 'undo', 'redo', 'resize', 'replace', 'revert', 'new epoch'],
  'maze in pieces',
  ...['draft: frozen', 'draft: forbidden', 'draft: reshaped', 'draft: replaces', 'draft applied'],
  ...[
    'edit while offline',
    'vote while offline',
    'step while offline',
    'votes revealed',
    'answer',
    'results',
  ],
  ...[
    'reload',
    'reload with unsaved edits',
    'host’s reload in a lesson',
    'kill',
    'kill in a lesson',
  ],
]

/** A server whose patience is shortened as much as the laptops' is, and that keeps every race's results. */
export function serveLesson(variables) {
  const limits = { unseenSeconds: TIMING.silenceMs / 1000, races: MOST_TURNS }
  return serveShortEpochs(40, variables, limits)
}

/** Plays and checks one lesson, and resolves with how often each thing happened. */
export async function playLesson({ servers, openStore, stream = 0 }) {
  const room = await servers[0].createRoom(emptyFile(6, 6))
  const first = await servers[0].exportMaze(room)
  const lesson = await Lesson.begin(servers, room, seededDice(stream))
  const { record, laptops, host } = lesson
  await lesson.play()
  await lesson.settle()

  const { keys } = host.session.access.value
  const maze = await servers[0].exportMaze({ ...room, keys })
  const screenOf = ({ session }) => ({
    maze: mazeOf(session),
    rules: session.rules.value,
    lesson: lessonOf(session),
    people: session.people.all.value.size,
  })
  const screen = { ...screenOf(host), maze, people: laptops.length }
  await expect.poll(() => laptops.map(screenOf)).toEqual(laptops.map(() => screen))
  const { results } = await wholeLesson(host.session)
  for (const { session } of laptops) expect((await wholeLesson(session)).results).toEqual(results)

  const stored = await storedEntries(await openStore(), room)
  expect(maze).toEqual(plainFold(first, stored))
  record.expectEditsKept(
    stored,
    laptops.flatMap(({ session }) => session.drafts.value),
  )
  record.expectQuestionsKept()
  record.expectWalksKept(results, lesson.context.troublemaker)

  await command(host, record, 'delete-room')
  await expect.poll(() => laptops.every(({ isRefused }) => isRefused)).toBe(true)
  expect(
    EXPECTED.filter((what) => !record.counts[what]),
    'Never happened',
  ).toEqual([])
  return { turns: lesson.turn, ...record.counts }
}

class Lesson {
  record = new Record()
  turn = 0
  /** For each broken link or server, when and how it is mended. */
  broken = new Map()

  static async begin(servers, room, roll) {
    emptyIndexedDB()
    const lesson = new Lesson()
    const onSeat = (seat) => lesson.record.watch(seat)
    const laptops = await Promise.all(
      Object.entries(CLASS).map(async ([name, role], at) => {
        const relay = await relayTo(servers[at % servers.length])
        return new Laptop({ name, role, room, relay, onSeat })
      }),
    )
    await expect.poll(() => laptops.every(({ seat }) => seat)).toBe(true)
    const [penHolder, troublemaker] = laptops.slice(-2).map(({ author }) => author)
    const context = { roll, record: lesson.record, penHolder, troublemaker }
    return Object.assign(lesson, { servers, laptops, host: laptops[0], roll, context })
  }

  get isInLesson() {
    const { rules, lesson } = this.host.session
    return rules.value.race !== null || lesson.question.value !== null
  }

  async play() {
    const { roll, record, host, laptops, context } = this
    const isComplete = () => EXPECTED.every((what) => record.counts[what] || what === 'delete-room')
    while (++this.turn < MOST_TURNS && (this.turn < LEAST_TURNS || !isComplete())) {
      await this.mend((until) => until <= this.turn)
      const laptop = laptops[roll(laptops.length)]
      const chance = roll(100)
      if (chance < 5) this.breakLink(laptop)
      else if (chance < 7 || (laptop.isRefused && chance < 40)) await this.reload(laptop)
      else if (chance < 19) host.seat && void teach(host.seat, context)
      else if (chance < 27) host.seat && void rule(host.seat, context)
      else if (laptop.seat) actAsPupil(laptop.seat, context)
      if (host.session.lesson.races.value.length > 0)
        record.counts.results = host.session.lesson.races.value.length
      this.takePenIfDue()
      if (this.turn >= STAGING_TURN) await this.stageRareEvents()
      await this.killIfDue()
      await sleep(TURN_MS)
    }
  }

  /** Mends all that is broken, ends any race, lets everyone back in, and waits until nothing is under way. */
  async settle() {
    const { host, laptops, record, context } = this
    await this.mend(() => true)
    const isSettled = ({ session, seat }) =>
      session.connection.isLive &&
      seat !== null &&
      session.shared.value.unsavedCount.value === 0 &&
      seat.learning.voting.pending.value === null &&
      seat.learning.presenting.presentation.value === session.lesson.presentation.value
    // A command that a silent link has held may still arrive, so one try is not enough.
    const step = async () => {
      if (host.session.rules.value.race) await command(host, record, 'end-race')
      await command(host, record, 'readmit', { author: context.troublemaker })
      for (const laptop of laptops.filter(({ isRefused }) => isRefused)) await this.reload(laptop)
      return laptops
        .filter((one) => !isSettled(one) || one.session.rules.value.race)
        .map(
          ({ name, session }) =>
            `${name}: ${session.connection.state.value} ${session.connection.refusal.value}`,
        )
    }
    await expect.poll(step, { interval: 300 }).toEqual([])
    const people = () => host.session.people.all.value.size
    await expect.poll(people, { timeout: DEPARTURE_MS }).toBe(laptops.length)
  }

  breakLink({ relay }, name = Object.keys(FAULTS)[this.roll(Object.keys(FAULTS).length)]) {
    if (this.broken.has(relay)) return
    const [, mend] = FAULTS[name](relay)
    this.broken.set(relay, { until: this.turn + 5 + this.roll(70), mend })
    this.record.count(name)
  }

  hasGoodLink({ session, relay }) {
    return session.connection.isLive && !this.broken.has(relay)
  }

  /** Left to chance, a pen is very seldom taken while its holder draws in a silence. */
  takePenIfDue() {
    const { record, host, laptops, context } = this
    const holder = laptops.find(({ role }) => role === 'view')
    const isPossible = holder.seat?.editor.canEdit.value && this.hasGoodLink(holder)
    if (record.counts['draft: forbidden'] || !isPossible || !this.hasGoodLink(host)) return
    this.breakLink(holder, 'silence')
    // The cost varies, so that the edit seldom draws what is already there.
    holder.seat.editor.edit(dab(0, 1, 2 + (this.turn % 8)))
    void command(host, record, 'take-pen', { author: context.penHolder })
  }

  async stageRareEvents() {
    const { record, host, context } = this
    const editor = host.seat?.editor.canEdit.value && host.seat.editor
    const isAway = !host.session.connection.isLive && host.session.unsavedWork().edits.length === 0
    if (editor && isAway && !record.counts['draft: replaces'])
      editor.edit({ type: 'replace', maze: packMaze(blankMaze('block', 5, 5)) })
    if (editor && !record.counts.redo) {
      editor.dispatch((writer) => writer.undo())
      editor.dispatch((writer) => writer.redo())
    }
    if (editor && !record.counts['draft: forbidden'] && this.turn % TURNS_TO_A_PEN === 0)
      void command(host, record, 'give-pen', { author: context.penHolder })
    if (this.isInLesson && !record.counts['host’s reload in a lesson']) await this.reload(host)
  }

  async killIfDue() {
    const { record, servers, turn } = this
    const kills = record.counts.kill ?? 0
    const isDue =
      kills < 2
        ? turn > (kills + 1) * TURNS_TO_A_KILL
        : !record.counts['kill in a lesson'] && this.isInLesson
    const server = servers[kills % servers.length]
    if (!isDue || this.broken.has(server)) return
    record.count('kill')
    if (this.isInLesson) record.count('kill in a lesson')
    await server.kill()
    this.broken.set(server, { until: turn + 30, mend: () => server.restart() })
  }

  async mend(isDue) {
    for (const [what, { until, mend }] of this.broken) {
      if (!isDue(until)) continue
      this.broken.delete(what)
      await mend()
    }
  }

  /** Whoever has been shut out is given the link that the host has now. */
  reload(laptop) {
    const { record, host } = this
    record.count('reload')
    if (laptop.session.unsavedWork().edits.length > 0) record.count('reload with unsaved edits')
    if (laptop === host && this.isInLesson) record.count('host’s reload in a lesson')
    const { host: _secret, ...passedOn } = host.session.access.value?.keys ?? host.keys
    const link = laptop.role === 'view' ? { view: passedOn.view } : passedOn
    return laptop.reload(laptop.isRefused && laptop !== host ? link : undefined)
  }
}
