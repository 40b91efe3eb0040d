import { batch, computed, effect, signal } from '@preact/signals'
import type { Change } from '../../common/document/change.ts'
import { frameKey } from '../../common/maze/frame.ts'
import { gridOf } from '../../common/maze/grid/list.ts'
import type { Author } from '../../common/protocol/requests.ts'
import { hidesSolution } from '../../common/protocol/rules.ts'
import { Channel } from '../../common/session/channel.ts'
import type { People } from '../../common/session/people.ts'
import type { Session } from '../../common/session/session.ts'
import type { SharedMaze } from '../../common/session/shared-maze.ts'
import { fullName, presentAuthors, tagNamesakes } from '../widgets/names.ts'
import type { Framing } from './canvas/surface.ts'
import type { Dispatch, MazeReader, MazeWriter, SessionReader } from './dispatch.ts'
import type { Extension, Mode, Tab } from './extension.ts'
import { Layout } from './layout.ts'
import { Lifetime } from './lifetime.ts'
import { Notices } from './notices.ts'
import { MazeWorker } from './solve/maze-worker.ts'
import { QuietTime } from './solve/quiet-time.ts'
import { RouteTracker } from './solve/route-tracker.ts'
import { CellCursor } from './tools/cell-cursor.ts'
import { Selection } from './tools/selection.ts'
import { Toolbox } from './tools/toolbox.ts'
import { Viewport } from './viewport.ts'

/** Sets a feature up in one editor. The effects that it makes meanwhile stop with the editor. */
export type Feature = (editor: Editor) => Extension

const DRAW: Mode = { name: 'draw', drawsRoute: true }

/**
 * One person's view of one room, and the only way in which they change its maze. It needs no DOM.
 * Components read its signals, and input and buttons call `dispatch`. A session has one editor at a
 * time, since it has one undo history and one presence.
 */
export class Editor {
  readonly session: SessionReader
  readonly shared: MazeReader
  readonly lifetime = new Lifetime()
  readonly notices = new Notices()
  readonly layout = new Layout()
  readonly viewport: Viewport
  readonly toolbox: Toolbox
  readonly selection: Selection
  readonly cellCursor: CellCursor
  readonly routes: RouteTracker
  readonly showsCursors = signal(true)
  /** Sent by `returnToMaze`. The page then closes its dialogs. */
  readonly returns = new Channel<void>()
  readonly extensions = signal<readonly Extension[]>([])
  private readonly writer: MazeWriter
  private readonly quietTime: QuietTime

  readonly mode = computed((): Mode => {
    const modes = this.extensions.value.flatMap(({ mode }) => mode?.value ?? [])
    return modes.find(({ standIn }) => standIn) ?? modes[0] ?? DRAW
  })
  readonly standIn = computed(() => this.mode.value.standIn)
  /** Why this person may not change the maze now, or null if they may. */
  readonly refusal = computed((): string | null => {
    const { canEdit, rules, access } = this.session
    if (canEdit.value) return this.mode.value.refusal ?? null
    if (rules.value.race !== null) return 'The maze cannot be changed during a race.'
    return access.value?.role === 'edit'
      ? 'The host has frozen the room.'
      : 'You can only view this room.'
  })
  /** For showing and hiding controls. It guards nothing: `dispatch` does. */
  readonly canEdit = computed(() => this.refusal.value === null)
  readonly isHost = computed(() => this.session.access.value?.role === 'host')
  /** The other people here, each once however many tabs they have. */
  readonly others = computed(() =>
    presentAuthors(this.session.people.others.value, this.session.access.value?.author),
  )
  private readonly tags = computed(() => tagNamesakes([...this.session.people.all.value.values()]))

  readonly tabs = computed(() => this.extensions.value.flatMap(({ tab }) => tab ?? []))
  readonly openTab = computed((): Tab | undefined => {
    const { isPanelOpen, tab } = this.layout
    if (!isPanelOpen.value) return undefined
    return this.tabs.value.find(({ name }) => name === tab.value) ?? this.tabs.value[0]
  })

  readonly shownMaze = computed(
    () => (this.standIn.value ?? this.mode.value).maze?.value ?? this.shared.maze.value,
  )
  /** Whether the host has asked that nothing give the route away. */
  readonly hidesSolution = computed(() => hidesSolution(this.session.rules.value))
  /** Whether the route, and what explains it, is drawn on the maze. */
  readonly drawsRoute = computed(
    () => !this.hidesSolution.value && this.mode.value.drawsRoute === true,
  )
  readonly hasNoRoute = computed(() => this.routes.solution.value?.route === null)
  private readonly followedView = computed(() => {
    const id = this.viewport.following.value
    return id === null ? undefined : this.session.people.whereabouts.value.get(id)?.view
  })

  constructor(session: Session, shared: SharedMaze, features: readonly Feature[]) {
    const { lifetime, notices } = this
    this.session = session
    this.shared = shared
    this.writer = shared

    const frame = computed(() => frameKey(this.shownMaze.value))
    const size = computed(() => {
      void frame.value
      return gridOf(this.shownMaze.peek()).extent
    })
    const viewport = new Viewport(() => size.value)
    this.viewport = viewport

    this.selection = new Selection(shared, this.dispatch, notices, lifetime)
    this.toolbox = new Toolbox({
      shared,
      shownMaze: this.shownMaze,
      viewport,
      notices,
      lifetime,
      selection: this.selection,
      dispatch: this.dispatch,
      canEdit: this.canEdit,
      modeTool: computed(() => this.mode.value.tool),
      showOthers: (presence) => this.showOthers(presence),
    })
    this.cellCursor = new CellCursor(this.toolbox)
    this.quietTime = new QuietTime(shared, lifetime)
    this.routes = new RouteTracker(shared, this.quietTime, lifetime, (error) =>
      notices.fail('Could not solve the maze.', error),
    )

    lifetime.add(
      size.subscribe(() => viewport.following.peek() === null && viewport.fit()),
      effect(() => this.followView()),
      effect(() => this.shareView()),
      // A reason that no longer holds is taken off the page.
      effect(() => {
        const refusal = this.refusal.value
        return () => {
          if (notices.current.peek()?.text === refusal) notices.show(null)
        }
      }),
      session.welcomes.listen(() => notices.noteBackOnline()),
      () => notices.clear(),
    )
    this.extensions.value = features.map((feature) => lifetime.capture(() => feature(this)))
  }

  readonly dispatch: Dispatch = (command) => {
    if (this.lifetime.signal.aborted) return false
    const refusal = this.refusal.peek()
    if (refusal === null) batch(() => command(this.writer))
    else this.notices.hint(refusal)
    return refusal === null
  }

  /** Dispatches the changes as one undo step. */
  edit(...changes: readonly (Change | null)[]): boolean {
    return this.dispatch((writer) => writer.edit(...changes))
  }

  /** Takes back a gesture under way, and stops every subscription, timer and worker. */
  dispose(): void {
    this.lifetime.end()
  }

  get framing(): Framing {
    const { view, screen } = this.viewport
    const { revisions } = this.shared
    return { maze: this.shownMaze.value, view: view.value, screen: screen.value, revisions }
  }

  /** With a tag, if somebody else here has that name. */
  nameOf({ author, name }: Pick<Author, 'author' | 'name'>): string {
    return fullName(name, this.tags.value.get(author))
  }

  isShowing(tab: string): boolean {
    return this.openTab.value?.name === tab
  }

  /** A worker with its own copy of the maze. It works only when the route's solver is idle. */
  mazeWorker<Api>(url: string, maze = this.shared.maze): MazeWorker<Api> {
    const source = { maze, revisions: this.shared.revisions }
    return new MazeWorker(source, this.quietTime, this.lifetime.signal, url)
  }

  /** Puts away whatever hides the room's maze or takes its keys. */
  returnToMaze(): void {
    this.mode.peek().leave?.()
    this.layout.isPanelOpen.value = false
    this.returns.send()
  }

  /** A cell of a stand-in means nothing to the others, so they are not shown it. */
  showOthers(presence: Parameters<People['show']>[0]): void {
    if (!this.standIn.peek()) this.session.people.show(presence)
  }

  private followView(): void {
    const { following } = this.viewport
    const id = following.value
    if (id !== null && !this.session.people.all.value.has(id)) following.value = null
    else if (this.followedView.value) this.viewport.showArea(this.followedView.value)
  }

  /** A follower's view is not passed on: two people following each other would zoom out for ever. */
  private shareView(): void {
    const { people } = this.session
    const { following, visible } = this.viewport
    if (this.standIn.value) people.show({ cursor: null })
    else if (following.value === null) people.show({ view: visible.value })
  }
}
