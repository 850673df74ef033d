import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** The network between a server and its guests: a TCP relay on loopback, which a test can cut. */
export class Relay {
  /** The server's URL. */
  target = "";
  #up = true;
  readonly #sockets = new Set<Socket>();
  readonly #servers = new Set<Socket>();
  readonly #listener = createServer((guest) => (this.#up ? this.#join(guest) : guest.destroy()));

  /** Returns the URL at which guests reach the server. */
  async listen(): Promise<string> {
    await once(this.#listener.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(this.#listener.address() as AddressInfo).port}`;
  }

  /** What guests send still arrives, but no answer reaches them. */
  deafen(): void {
    for (const server of this.#servers) server.unpipe();
  }

  cut(): void {
    this.#up = false;
    for (const socket of this.#sockets) socket.destroy();
  }

  mend(): void {
    this.#up = true;
  }

  close(): void {
    this.cut();
    this.#listener.close();
  }

  #join(guest: Socket): void {
    const { hostname, port } = new URL(this.target);
    const server = connect(Number(port), hostname);
    this.#servers.add(server);
    guest.pipe(server).pipe(guest);
    for (const socket of [guest, server]) {
      this.#sockets.add(socket);
      socket.on("error", () => socket.destroy());
      socket.on("close", () => {
        this.#sockets.delete(socket);
        this.#servers.delete(socket);
        guest.destroy();
        server.destroy();
      });
    }
  }
}
