// llc's pipeline without llc's start-up, which costs many times more than compiling one call.
//
// `compile TRIPLE` lists the features and processors of a back end, each with the features that it implies.
// `compile` answers each line `TRIPLE \t CPU \t FEATURES \t MODULE` with compiles, fails, crashes or invalid.
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Target/TargetMachine.h"
#include <csetjmp>
#include <iostream>
#include <map>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

// A fatal error leaks its module, so a worker is replaced after this many answers.
constexpr int ANSWERS_PER_WORKER = 1000;
// Some calls send the legaliser round in circles. This is processor time, of which an answer needs a hundredth.
constexpr itimerval TIME_PER_ANSWER = {{}, {0, 600000}};
constexpr int WORN_OUT = 100;

static std::jmp_buf afterFatalError;
static bool hadError;

static const Target *targetOf(const Triple &triple) {
  std::string error;
  return TargetRegistry::lookupTarget(triple, error);
}

static void describe(const Triple &triple) {
  const MCSubtargetInfo *info = targetOf(triple)->createMCSubtargetInfo(triple, "", "");
  auto print = [&](const char *kind, const char *name, const FeatureBitArray &implied) {
    std::cout << kind << ' ' << name;
    for (const auto &feature : info->getAllProcessorFeatures())
      if (implied.getAsBitset().test(feature.Value)) std::cout << ' ' << feature.Key;
    std::cout << '\n';
  };
  for (const auto &feature : info->getAllProcessorFeatures()) print("feature", feature.Key, feature.Implies);
  for (const auto &cpu : info->getAllProcessorDescriptions()) {
    print("cpu", cpu.Key, cpu.Implies);
    print("tuning", cpu.Key, cpu.TuneImplies);
  }
}

static const char *compile(StringRef line) {
  static std::map<std::string, TargetMachine *> machines;
  auto [processor, text] = line.rsplit('\t');
  SmallVector<StringRef> parts;
  processor.split(parts, '\t');
  Triple triple(parts[0]);
  TargetMachine *&machine = machines[processor.str()];
  if (!machine) machine = targetOf(triple)->createTargetMachine(triple, parts[1], parts[2], {}, std::nullopt);

  LLVMContext context;
  hadError = false;
  context.setDiagnosticHandlerCallBack([](const DiagnosticInfo *info, void *) { hadError |= info->getSeverity() == DS_Error; });
  SMDiagnostic complaint;
  std::unique_ptr<Module> module = parseAssemblyString(text, complaint, context);
  if (!module) return "invalid";
  module->setTargetTriple(triple);
  module->setDataLayout(machine->createDataLayout());
  if (verifyModule(*module)) return "invalid";
  for (Function &fn : *module) {
    if (fn.isDeclaration()) continue;
    fn.addFnAttr("target-cpu", parts[1]);
    fn.addFnAttr("target-features", parts[2]);
  }

  raw_null_ostream assembly;
  legacy::PassManager passes;
  passes.add(new TargetLibraryInfoWrapperPass(triple));
  machine->addPassesToEmitFile(passes, assembly, nullptr, CodeGenFileType::AssemblyFile);
  passes.run(*module);
  return hadError ? "fails" : "compiles";
}

// The caller waits for each answer, so a worker that dies has read no more than its own question.
static int work() {
  install_fatal_error_handler([](void *, const char *, bool) { std::longjmp(afterFatalError, 1); });
  static std::string line;
  for (static int answers = 0; answers < ANSWERS_PER_WORKER; answers++) {
    if (!std::getline(std::cin, line)) return 0;
    setitimer(ITIMER_PROF, &TIME_PER_ANSWER, nullptr);
    if (setjmp(afterFatalError)) std::cout << "fails" << std::endl;
    else std::cout << compile(line) << std::endl;
  }
  return WORN_OUT;
}

int main(int count, char **arguments) {
  InitializeAllTargetInfos();
  InitializeAllTargets();
  InitializeAllTargetMCs();
  InitializeAllAsmPrinters();
  if (count > 1) return describe(Triple(arguments[1])), 0;
  for (int status = 1; status != 0;) {
    if (fork() == 0) _exit(work());
    wait(&status);
    if (status != 0 && !(WIFEXITED(status) && WEXITSTATUS(status) == WORN_OUT)) std::cout << "crashes" << std::endl;
  }
}
