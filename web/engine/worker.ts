// Compiles and runs away from the page, which so stays alive whatever the student has written.
import type { News, Order, Services, Stage } from "./protocol";
import { makeServices } from "./services";
import { Tools } from "./tools";

let services: Services | undefined;
let lastSign = { stage: "", time: 0 };

function tell(news: News): void {
  postMessage(news);
}

function showLife(stage: Stage): void {
  if (stage !== lastSign.stage || Date.now() - lastSign.time > 1000) {
    lastSign = { stage, time: Date.now() };
    tell({ news: "alive", stage });
  }
}

addEventListener("message", async ({ data: { service, values, site } }: MessageEvent<Order>) => {
  const showProgress = (share: number): void => tell({ news: "loading", share });
  services ??= makeServices(
    new Tools(site.downloads, showProgress, showLife),
    site.recipes,
    showLife,
  );
  lastSign = { stage: "", time: 0 };
  try {
    tell({ news: "answer", answer: await Reflect.apply(services[service], services, values) });
  } catch (error) {
    tell({
      news: "fault",
      isTooOld: error instanceof WebAssembly.CompileError,
      message: String(error),
    });
  }
});
