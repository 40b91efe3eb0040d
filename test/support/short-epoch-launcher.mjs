// With `--import tsx`, each of the server's worker threads would start a loader that it never uses.

import { register } from 'tsx/esm/api'

register()
await import('./short-epoch-server.ts')
