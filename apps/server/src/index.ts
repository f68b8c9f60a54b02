export { type RoomServer, type RoomServing, serveRooms } from "./serve.ts";
export { folderStore } from "./stores/files.ts";
export { lockFolder } from "./stores/folder-lock.ts";
export { redisStore } from "./stores/redis.ts";
export type { Store } from "./stores/store.ts";
