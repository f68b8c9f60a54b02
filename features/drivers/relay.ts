import { once } from "node:events";
import { connect, createServer } from "node:net";

/** A port on loopback that stays put while what is behind it changes, as a load balancer's does. */
export class Relay {
  /** Where new connections go. With none, they are hung up on. */
  target: number | null = null;
  port = 0;
  site = "";
  /** Every byte that came back from the target. */
  readonly answers: Buffer[] = [];
  private readonly sockets = new Set();
  private readonly server = createServer((near) => {
    if (this.target === null) return void near.destroy();
    const far = connect(this.target, "127.0.0.1");
    far.on("data", (bytes) => this.answers.push(bytes));
    for (const [one, other] of [
      [near, far],
      [far, near],
    ]) {
      this.sockets.add(one);
      one
        .setNoDelay()
        .on("error", () => {})
        .pipe(other);
      one.on("close", () => this.sockets.delete(one) && other.destroy());
    }
  });

  async start(target = null) {
    this.target = target;
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.port = this.server.address().port;
    this.site = `http://127.0.0.1:${this.port}/`;
    return this;
  }

  /** The connections so far stay open and carry nothing more, as when a firewall forgets them. */
  silence() {
    for (const socket of this.sockets) socket.unpipe().removeAllListeners("close");
  }

  cut() {
    this.target = null;
    for (const socket of this.sockets) socket.destroy();
  }

  async stop() {
    this.cut();
    await new Promise((closed) => this.server.close(closed));
  }
}
