import { render } from 'preact'
import { openPage } from './shell/app.tsx'
import './shell/index.css'
import { explain } from './features/explain/index.ts'
import { files } from './features/files/index.ts'
import { flashes } from './features/flashes/index.ts'
import { groups } from './features/groups/index.ts'
import { hint } from './features/hint/index.tsx'
import { history } from './features/history/index.ts'
import { host } from './features/host/index.ts'
import { learn } from './features/learn/index.ts'
import { maze } from './features/maze/index.ts'
import { programs } from './features/programs/index.ts'
import { share } from './features/share/index.ts'
import { tips } from './features/tips/index.ts'

/** The order is that of the tabs, and of the features' parts wherever they share a place. */
const FEATURES = [
  groups,
  maze,
  files,
  explain,
  learn,
  history,
  host,
  share,
  programs,
  flashes,
  hint,
  tips,
]

void openPage(FEATURES).then((page) => render(page, document.body))
