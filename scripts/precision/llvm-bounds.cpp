// Prints, as a line of JSON each, the least unsigned upper bound that any of LLVM's four analyses gives for every
// integer instruction of a module. Each analysis is given all the context that it takes.
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/LazyValueInfo.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/Module.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/KnownBits.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;

namespace {

class Analyses {
public:
  Analyses(Function &function, const TargetLibraryInfoImpl &libraries)
      : layout(function.getDataLayout()), library(libraries, &function), assumptions(function), dominators(function),
        loops(dominators), evolution(function, library, assumptions, dominators, loops), lazy(&assumptions, &layout) {}

  APInt upperBound(Instruction &value) {
    const ConstantRange ranges[] = {
        ConstantRange::fromKnownBits(computeKnownBits(&value, layout, &assumptions, &value, &dominators), false),
        computeConstantRange(&value, /*ForSigned=*/false, /*UseInstrInfo=*/true, &assumptions, &value, &dominators),
        lazy.getConstantRange(&value, &value, /*UndefAllowed=*/false),
        evolution.getUnsignedRange(evolution.getSCEV(&value)),
    };
    APInt least = APInt::getMaxValue(value.getType()->getIntegerBitWidth());
    // An empty range says that the value is never computed, which is no bound to compare with.
    for (const ConstantRange &range : ranges)
      if (!range.isEmptySet() && range.getUnsignedMax().ult(least)) least = range.getUnsignedMax();
    return least;
  }

private:
  const DataLayout &layout;
  TargetLibraryInfo library;
  AssumptionCache assumptions;
  DominatorTree dominators;
  LoopInfo loops;
  ScalarEvolution evolution;
  LazyValueInfo lazy;
};

/// As the IR spells it, with its sigil and any quotes.
std::string spelling(const Value &value) {
  std::string text;
  raw_string_ostream stream(text);
  value.printAsOperand(stream, /*PrintType=*/false);
  return text;
}

} // namespace

int main(int count, char **arguments) {
  if (count != 2) {
    errs() << "Usage: llvm-bounds FILE\n";
    return 2;
  }
  LLVMContext context;
  SMDiagnostic complaint;
  const std::unique_ptr<Module> module = parseIRFile(arguments[1], complaint, context);
  if (!module) {
    complaint.print("llvm-bounds", errs());
    return 1;
  }

  const TargetLibraryInfoImpl libraries(module->getTargetTriple());
  for (Function &function : *module) {
    if (function.empty()) continue;
    Analyses analyses(function, libraries);
    for (BasicBlock &block : function)
      for (Instruction &value : block) {
        if (!value.getType()->isIntegerTy()) continue;
        outs() << json::Value(json::Object{
                      {"function", function.hasName() ? function.getName().str() : spelling(function).substr(1)},
                      {"value", spelling(value)},
                      {"bits", value.getType()->getIntegerBitWidth()},
                      {"umax", toString(analyses.upperBound(value), 10, /*Signed=*/false)},
                  })
               << '\n';
      }
  }
}
