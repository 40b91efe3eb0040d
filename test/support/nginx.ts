import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { scratchFolder } from './cli.ts'
import { getProgram } from './programs.ts'

const EXAMPLE = readFileSync(join(import.meta.dirname, '../../docs/deploy/nginx.conf'), 'utf8')
const BUFFERS = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']

/** The manual's nginx example in front of two servers, on one worker, with its own ports and files. */
export async function startNginx(port, [first, second], { blocksWebsockets = false } = {}) {
  const folder = scratchFolder()
  // Started by root, its worker is another user.
  chmodSync(folder, 0o755)
  const paths = BUFFERS.map((name) => `${name}_temp_path ${name};`).join(' ')
  const settings = EXAMPLE.replace('listen 80;', `listen 127.0.0.1:${port};`)
    .replaceAll(':3001;', `:${first.port};`)
    .replaceAll(':3002;', `:${second.port};`)
    .replace('worker_processes auto;', 'daemon off; pid nginx.pid; error_log stderr;')
    .replace('http {', `$& access_log access.log; ${paths}`)
    .replace('location / {', blocksWebsockets ? '$& if ($http_upgrade) { return 403; }' : '$&')
  writeFileSync(join(folder, 'nginx.conf'), settings)
  const child = spawn(getProgram('nginx'), ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'])
  const closed = once(child, 'close')
  onTestFinished(async () => {
    child.kill()
    await closed
  })
  let said = ''
  child.stderr.on('data', (chunk) => {
    said += chunk
  })
  const origin = `http://127.0.0.1:${port}`
  const status = () =>
    fetch(`${origin}/healthz`).then(
      (answer) => answer.status,
      () => said,
    )
  await expect.poll(status).toBe(200)
  return { origin, accessLog: () => readFileSync(join(folder, 'access.log'), 'utf8') }
}
