import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Server } from "socket.io";

const http = createServer();
new Server(http).on("connection", (socket) =>
  socket.on("request", (message, reply) => reply(message)),
);
http.listen(0, "127.0.0.1", () =>
  console.log(`http://127.0.0.1:${(http.address() as AddressInfo).port}/`),
);
