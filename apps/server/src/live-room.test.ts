import { expect } from "vitest";
import { playing, test } from "../testing/fixture.ts";

test("after a restart, nobody waits for those who do not come back", async ({ server }) => {
  const [{ code }, { token }] = await playing(server, ["Ann", "Ben"]);
  await server.restart();
  const ann = await server.wire({ code, token });
  await ann.type("=otter");
  expect(ann.view.state).toBe("playing");
  await server.skip(15);
  await ann.catchUp();
  expect(ann.view.state).toBe("finished");
});

test("a player who hangs up while being seated is not waited for", async ({ server }) => {
  const { append } = server.store;
  let hangUp = async () => {};
  const store = { ...server.store, append: (...args) => hangUp().then(() => append(...args)) };
  await server.restart({ store });
  const [host, ann] = await playing(server, ["Ann"]);
  hangUp = () => server.lose(server.clients.at(-1));
  await server.wire({ code: host.code, name: "Ben" });
  hangUp = async () => {};
  await ann.type("=otter");
  expect(ann.view.state).toBe("playing");
  await server.skip(15);
  await ann.catchUp();
  expect(ann.view.state).toBe("finished");
});

test("a seat that was open twice is away once both are closed, the newer first", async ({
  server,
}) => {
  const [{ code }, ann, ben] = await playing(server, ["Ann", "Ben"]);
  await server.lose(await server.wire({ code, token: ben.token }));
  await server.lose(ben);
  await ann.type("=otter");
  await server.skip(15);
  await ann.catchUp();
  expect(ann.view.state).toBe("finished");
});
