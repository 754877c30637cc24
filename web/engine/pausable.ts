// Firmware never returns, and a worker that does not return hears of no button. Binaryen's Asyncify
// rewrites a program so that it can be put aside in the middle of a call, and taken up again.
import type Binaryen from "binaryen";

export function makePausable(
  binaryen: typeof Binaryen,
  program: Uint8Array,
): Uint8Array<ArrayBuffer> {
  const { MutableGlobals, NontrappingFPToInt, BulkMemory, BulkMemoryOpt, SignExt } =
    binaryen.Features;
  const { ExceptionHandling, ReferenceTypes, Multivalue, ExtendedConst } = binaryen.Features;
  const features = MutableGlobals | NontrappingFPToInt | BulkMemory | BulkMemoryOpt | SignExt;
  const newer = ExceptionHandling | ReferenceTypes | Multivalue | ExtendedConst;
  const module = binaryen.readBinary(program);
  module.setFeatures(features | newer);
  binaryen.setOptimizeLevel(0);
  binaryen.setShrinkLevel(0);
  binaryen.setPassArgument("asyncify-imports", "host.awaitPage");
  binaryen.setPassArgument("asyncify-ignore-indirect", "1");
  module.runPasses(["asyncify"]);
  const result = module.emitBinary().slice();
  module.dispose();
  return result;
}
