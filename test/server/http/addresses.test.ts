import { expect, test } from 'vitest'
import { addressesOf } from '../../../server/http/addresses.ts'

const v4 = (address, internal = false) => ({ address, family: 'IPv4', internal })

const INTERFACES = {
  lo: [v4('127.0.0.1', true)],
  docker0: [v4('172.17.0.1')],
  'vEthernet (WSL)': [v4('172.20.0.1')],
  eth0: [v4('169.254.3.4')],
  wlan0: [{ address: 'fe80::1', family: 'IPv6', internal: false }, v4('192.168.1.20')],
}

test.each(['::', '0.0.0.0'])('on %s, the address that a phone can reach comes first', (address) => {
  expect(addressesOf({ address, port: 80 }, INTERFACES)).toEqual({
    local: 'http://localhost:80',
    lan: ['http://192.168.1.20:80', 'http://172.17.0.1:80', 'http://172.20.0.1:80'],
  })
})

test.each([
  ['127.0.0.1', 'http://127.0.0.1:3000', false],
  ['::1', 'http://[::1]:3000', false],
  ['192.168.1.20', 'http://192.168.1.20:3000', true],
  ['fd00::5', 'http://[fd00::5]:3000', true],
])('on %s alone, no other address is offered', (address, local, shared) => {
  const lan = shared ? [local] : []
  expect(addressesOf({ address, port: 3000 }, INTERFACES)).toEqual({ local, lan })
})
