// make serve: shows build/web to this machine alone.
import { context } from "esbuild";

const port = Number(process.env.PORT || 8000);
try {
  await (await context({})).serve({ servedir: "build/web", host: "127.0.0.1", port });
  console.log(`Open http://localhost:${port}/ in a browser. Ctrl-C ends this.`);
} catch {
  console.error(
    `Port ${process.env.PORT || port} cannot be used. Choose another: make serve PORT=8001`,
  );
  process.exit(2);
}
