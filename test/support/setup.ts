// Runs before each test file.

import './seed.ts'
import { cleanUpWhenWorkerEnds } from './shared.ts'

cleanUpWhenWorkerEnds()
