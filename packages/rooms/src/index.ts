export { orderFor } from "./order.ts";
export * from "./protocol.ts";
export { roomSession } from "./session.ts";
