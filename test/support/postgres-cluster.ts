import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chownSync, mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import pg from 'pg'
import { freePort, getProgram, IS_ROOT } from './programs.ts'

const SELF_SIGNED =
  'req -x509 -newkey rsa:2048 -nodes -keyout server.key -out server.crt -subj /CN=localhost -addext subjectAltName=IP:127.0.0.1,DNS:localhost'

/**
 * A PostgreSQL of its own on loopback, which the caller removes. Benchmarks use it too. Its socket is
 * in its `folder`. With `tls` so is `server.crt`, a certificate for 127.0.0.1 that signs itself.
 */
export async function startCluster({ fsync = false, tls = false } = {}) {
  const programs = dirname(realpathSync(getProgram('initdb')))
  const folder = mkdtempSync(join(tmpdir(), 'mazeroom-postgres-'))
  const port = await freePort()
  // PostgreSQL refuses to run as root.
  const user = IS_ROOT ? { uid: idOfNobody('-u'), gid: idOfNobody('-g') } : {}
  if (IS_ROOT) chownSync(folder, user.uid, user.gid)
  const options = { ...user, cwd: folder, env: { ...process.env, LC_ALL: 'C' } }
  const setup = ['--username=mazeroom', '--auth=trust', '--encoding=UTF8', '--no-sync']
  execFileSync(join(programs, 'initdb'), [...setup, folder], options)

  if (tls) execFileSync('openssl', SELF_SIGNED.split(' '), { ...options, stdio: 'pipe' })

  const settings = [
    'listen_addresses=127.0.0.1',
    `unix_socket_directories=${folder}`,
    `fsync=${fsync}`,
    `ssl=${tls}`,
  ]
  const args = ['-D', folder, '-p', port, ...settings.flatMap((setting) => ['-c', setting])]
  const urlOf = (database) => `postgres://mazeroom@127.0.0.1:${port}/${database}`
  let running = null
  let databases = 0
  const cluster = {
    folder,
    get pid() {
      return running.child.pid
    },
    /** Does nothing if it runs already. */
    async start() {
      if (running && !running.child.killed) return
      const child = spawn(join(programs, 'postgres'), args, options)
      running = { child, closed: once(child, 'close') }
      await untilReady(running)
    },
    /** Without a checkpoint, as in a crash: the next start has to recover. */
    async stop() {
      running.child.kill('SIGQUIT')
      await running.closed
    },
    /** Resolves with the URL of a new, empty database. */
    async createDatabase(settings = '') {
      const name = `rooms${++databases}`
      await runSql(urlOf('postgres'), `CREATE DATABASE ${name} ${settings}`)
      return urlOf(name)
    },
    /** It needs no waiting, so that it can run as the process exits. */
    remove() {
      running.child.kill('SIGQUIT')
      rmSync(folder, { recursive: true, force: true, maxRetries: 10 })
    },
  }
  await cluster.start()
  return cluster
}

/** Resolves with the rows, if it is one statement. */
export async function runSql(url, sql) {
  const client = new pg.Client(url)
  await client.connect()
  return (await client.query(sql).finally(() => client.end())).rows
}

function idOfNobody(flag) {
  return Number(execFileSync('id', [flag, 'nobody']))
}

function untilReady({ child, closed }) {
  let said = ''
  return new Promise((resolve, reject) => {
    child.stderr.on('data', (chunk) => {
      said = said.slice(-2000) + chunk
      if (said.includes('ready to accept connections')) resolve()
    })
    closed.then(() => reject(new Error(`PostgreSQL did not start: ${said}`)), reject)
  })
}
