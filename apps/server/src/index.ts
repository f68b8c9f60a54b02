export { type RoomServer, type RoomServing, serveRooms } from "./serve.ts";
export { folderStore } from "./stores/files.ts";
export { redisStore } from "./stores/redis.ts";
export type { RoomStore } from "./stores/store.ts";
