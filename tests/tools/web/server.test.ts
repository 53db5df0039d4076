import { expect } from "chai";
import { Command } from "commander";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { request, Server } from "node:http";
import { AddressInfo } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { define } from "../../../tools/web/command";
import { serveFolder } from "../../../tools/web/server";
import { useScratchFolder } from "../../support/scratch-folder";

describe("the page's server", () => {
  const scratch = useScratchFolder();
  let server: Server;
  const address = () => server.address() as AddressInfo;
  const ask = async (path: string, method = "GET", headers = {}) => {
    const { address: host, port } = address();
    const [response] = await once(
      request({ host, port, path, method, headers, agent: false }).end(),
      "response",
    );
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  };

  beforeEach(async () => {
    mkdirSync(join(scratch.path, "web"));
    scratch.write("web/index.html", "the page");
    scratch.write("beside.txt", "not for the page");
    server = await serveFolder(join(scratch.path, "web"), 0);
  });
  afterEach(() => server.close());

  it("gives the page on the loopback address, isolated", async () => {
    const { headers, body } = await ask("/?from=a-bookmark");
    expect([address().address, body]).to.deep.equal(["127.0.0.1", "the page"]);
    expect(headers).to.include({
      "cross-origin-opener-policy": "same-origin",
      "cross-origin-embedder-policy": "require-corp",
    });
  });

  it("gives the whole file whatever range is asked for", async () => {
    expect((await ask("/", "GET", { range: "bytes=5-2" })).body).to.equal("the page");
  });

  it("gives nothing from outside its folder, and takes nothing in", async () => {
    for (const path of ["/../beside.txt", "/%2e%2e/beside.txt", "/..\\beside.txt", "/%", "/%00"])
      expect((await ask(path)).status, path).to.equal(404);
    expect((await ask("/", "PUT")).status).to.equal(405);
  });

  it("a port that is taken is named, with the flag that changes it", async () => {
    const command = new Command();
    define(command);
    const failure = await command.parseAsync(["--port", `${address().port}`], { from: "user" }).catch(String);
    expect(failure).to.match(/^InputError: port \d+ cannot be used: another program has it; .*--port/);
  });
});
