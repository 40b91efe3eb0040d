import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { scratchFolder } from './cli.ts'
import { freePort, getProgram, IS_ROOT } from './programs.ts'

/** PgBouncer in session mode, otherwise with its defaults. Resolves with the URL through it. */
export async function startPgBouncer(databaseUrl) {
  const folder = scratchFolder()
  // It refuses to run as root.
  chmodSync(folder, 0o755)
  const url = new URL(databaseUrl)
  const port = await freePort()
  const settings = [
    '[databases]',
    `* = host=127.0.0.1 port=${url.port}`,
    '[pgbouncer]',
    'pool_mode = session',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = trust',
    'auth_file = users.txt',
    IS_ROOT ? 'user = nobody' : '',
  ]
  writeFileSync(join(folder, 'pgbouncer.ini'), settings.join('\n'))
  writeFileSync(join(folder, 'users.txt'), `"${url.username}" ""\n`)
  const child = spawn(getProgram('pgbouncer'), ['pgbouncer.ini'], { cwd: folder })
  const closed = once(child, 'close')
  onTestFinished(async () => {
    child.kill('SIGKILL')
    await closed
  })
  let said = ''
  child.stderr.on('data', (chunk) => {
    said += chunk
  })
  await expect.poll(() => said).toContain('process up')
  return Object.assign(url, { port }).href
}
