#include "runner/programs.hpp"
#include "runner/sandbox.hpp"
#include "runner/source_text.hpp"

namespace gridlore::test {
namespace {

struct Python : Programs {
  Python() : Programs("python3") {}
};
struct C : Programs {
  C() : Programs("gcc") {}
};
struct Cpp : Programs {
  Cpp() : Programs("g++") {}
};
struct Pascal : Programs {
  Pascal() : Programs("fpc") {}
};
struct Java : Programs {
  Java() : Programs("javac") {}
};
INSTANTIATE_TEST_SUITE_P(, Python, testing::Bool(), confinement_name);
INSTANTIATE_TEST_SUITE_P(, C, testing::Bool(), confinement_name);
INSTANTIATE_TEST_SUITE_P(, Cpp, testing::Bool(), confinement_name);
INSTANTIATE_TEST_SUITE_P(, Pascal, testing::Bool(), confinement_name);
INSTANTIATE_TEST_SUITE_P(, Java, testing::Bool(), confinement_name);

TEST(Languages, AreToldByExtension) {
  for (const char* const name : {"a.py", "A.PY", "a.c", "a.cpp", "a.pas", "a.dpr", "a.java"}) {
    EXPECT_TRUE(runner::is_source_file(name)) << name;
  }
  for (const char* const name : {"a.txt", "py", "a.py.bak"}) {
    EXPECT_FALSE(runner::is_source_file(name)) << name;
  }
}

TEST(Languages, AMissingToolNamesItsPackage) {
  const auto error = error_from([] { return runner::find_tool({"no-such-tool", "tools"}, false); });
  ASSERT_TRUE(error);
  EXPECT_EQ(error->code(), ErrorCode::system);
  EXPECT_THAT(error->what(), HasSubstr("apt install tools"));
}

TEST_P(Python, TheFilesNameDoesNoHarm) {
  for (const char* const name : {"queue.py", "-задача 'A'.py"}) {
    EXPECT_EQ(compiled(name, "from queue import Queue\nprint(input())").run("7").output, "7\n");
  }
}

TEST_P(Python, WindowsEncodingsAreRead) {
  EXPECT_EQ(compiled("a.py", "print('\xC8')").run("").output, "И\n");
  EXPECT_EQ(compiled("a.py", "# coding: cp1251\r\nprint('\xC8')").run("").output, "И\n");
  std::string utf16 = "\xFF\xFE";
  for (const char letter : std::string_view("print(1)")) utf16 += {letter, '\0'};
  EXPECT_EQ(compiled("a.py", utf16).run("").output, "1\n");
}

TEST_P(Python, ASyntaxErrorIsACompileError) {
  EXPECT_THAT(compiled("a.py", "print(").compile_error().value_or(""), HasSubstr("SyntaxError"));
}

TEST_P(Python, ATracebackNamesNoScratchFolder) {
  const exercises::Run run = compiled("a.py", "[][0]").run("");
  EXPECT_EQ(run.failure, Verdict::runtime_error);
  EXPECT_THAT(run.errors, HasSubstr(R"(File "solution.py", line 1)"));
}

TEST_P(Python, MemoryIsWhatIsResident) {
  settings.memory = MemoryLimit::megabytes(48);
  const Solution solution = compiled("a.py", "import mmap, time\nexec(input())");
  EXPECT_EQ(solution.run("unused = mmap.mmap(-1, 200 << 20)").failure, std::nullopt);
  EXPECT_EQ(solution.run("a = b'x' * (64 << 20); time.sleep(9)").failure, Verdict::memory_limit);
  EXPECT_EQ(solution.run("a = b'x' * (1 << 60)").failure, Verdict::memory_limit);
}

TEST_P(C, IsLinkedWithMathsAndMayRecurseDeeply) {
  const Solution solution = compiled("a.c", R"(
      #include <math.h>
      #include <stdio.h>
      int depth(int n) { volatile char frame[100] = {1}; return n ? depth(n - 1) + frame[0] : 0; }
      int main() { int n; scanf("%d", &n); printf("%g", sqrt(depth(n))); })");
  EXPECT_EQ(solution.run("160000").output, "400");
  EXPECT_EQ(solution.run("-1").ending.english, "signal SIGSEGV");
}

TEST_P(C, TheCompilerIsQuoted) {
  EXPECT_THAT(compiled("a.c", "int main() { return unknown; }").compile_error().value_or(""),
              HasSubstr("solution.c:1:"));
}

TEST_P(Cpp, AFailedAllocationIsAMemoryLimit) {
  const Solution solution =
      compiled("a.cpp", "char* volatile kept; int main() { kept = new char[1ULL << 60]; }");
  EXPECT_EQ(solution.run("").failure, Verdict::memory_limit);
}

TEST_P(Pascal, OtherDialectsAreTriedAfterTheDefault) {
  EXPECT_EQ(compiled("a.pas", "begin write(sizeof(integer)) end.").run("").output, "2");
  EXPECT_EQ(compiled("a.pas", "function f: integer; begin result := 5 end; begin write(f) end.")
                .run("")
                .output,
            "5");
  EXPECT_THAT(compiled("a.pas", "begin oops end.").compile_error().value_or(""), HasSubstr("oops"));
  EXPECT_TRUE(compiled("a.pas", "unit solution; interface implementation end.").compile_error());
}

TEST_P(Java, TheWholeMemoryLimitIsTheProgramsOwn) {
  settings.memory = MemoryLimit::megabytes(32);
  const Solution solution = compiled("task 1.java", R"(
      package school.lesson;
      public class Корабли {
        public static void main(String[] arguments) {
          System.out.print(new byte[new java.util.Scanner(System.in).nextInt() << 20].length >> 20);
        }
      })");
  ASSERT_EQ(solution.compile_error(), std::nullopt);
  EXPECT_EQ(solution.run("28").output, "28");
  EXPECT_EQ(solution.run("40").failure, Verdict::memory_limit);
}

TEST(JavaNames, ComeFromDeclarationsOnly) {
  const runner::JavaNames names = runner::java_names(R"(
      /* public class Old { */ package a.b; // public class Older {
      class Helper { char c = '{'; String s = "\" public class Text {"; public class Inner {} }
      public final class Ships { static class Start { public static void main(String[] a) {} } })");
  EXPECT_EQ(names.file, "Ships.java");
  EXPECT_EQ(names.main_class, "a.b.Ships$Start");
  EXPECT_EQ(runner::java_names("class A {} class B { static void main() {} }").main_class, "B");
  EXPECT_EQ(runner::java_names("} /*").file, "Main.java");
}

}  // namespace
}  // namespace gridlore::test
