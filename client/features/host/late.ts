// One download, since the Room tab opens these dialogs, and may do so when the connection has gone.

export { ForgetDialog } from './forget-dialog.tsx'
export { KeepLinkDialog } from './keep-link.tsx'
export { RoomTab } from './room-tab.tsx'
