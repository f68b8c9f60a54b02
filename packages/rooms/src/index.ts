export { orderFor } from "./order.ts";
export * from "./protocol.ts";
export { admission, isAsking, type RoomSession, roomSession } from "./session.ts";
