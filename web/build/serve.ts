// make serve: shows build/web to this machine alone.
import { context } from "esbuild";
import { N_ } from "../engine/words";
import { say } from "./system";

const port = Number(process.env.PORT || 8000);
try {
  await (await context({})).serve({ servedir: "build/web", host: "127.0.0.1", port });
  say(N_("Open http://localhost:%s/ in a browser. Ctrl-C ends this."), [port]);
} catch {
  say(
    N_("Port %s cannot be used. Choose another: make serve PORT=8001"),
    [process.env.PORT || port],
    process.stderr,
  );
  process.exit(2);
}
