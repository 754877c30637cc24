declare module "*.html" {
  const markup: string;
  export default markup;
}

/** web/build/main.ts puts these in. */
declare const COURSE: import("../engine/protocol").Course;
declare const OFFLINE: import("./offline").Contents;
