# The language table, which says how to compile and run each language. To add or override entries,
# write the same keys in ~/.config/arbitro/languages.yaml. docs/languages.md explains each key.

# A tool's real location is looked up again when one of these variables or files changes.
version_selectors:
  - $PATH
  - $PYENV_VERSION
  - $RUSTUP_TOOLCHAIN
  - $PYENV_ROOT/version
  - $HOME/.pyenv/version
  - $RUSTUP_HOME/settings.toml
  - $HOME/.rustup/settings.toml
  - $HOME/.tool-versions

tools:
  gcc:
    libraries: {libc.a: libc6-dev (glibc-static on Fedora)}
    expose: ["{prefix}/*-conda-linux-*"]
  g++:
    libraries:
      libc.a: libc6-dev (glibc-static on Fedora)
      libstdc++.a: g++ (libstdc++-static on Fedora)
    expose: ["{prefix}/*-conda-linux-*"]
  ld:
    package: binutils
  python3:
    packages: lib/python3*/*-packages
    # A virtual environment's packages are used with the interpreter that it was made from.
    locate: &python -S -c "import sys; print(getattr(sys, '_base_executable', sys.executable))"
  # No language needs this tool. The shell scripts of a CMS task may start it, if it is installed.
  python:
    locate: *python
  pypy3:
    packages: lib/pypy3*/*-packages
    locate: *python
    version: -c "import sys; print('PyPy %d.%d.%d' % sys.pypy_version_info[:3], 'for Python', sys.version.split()[0])"
  python2:
    programs: [python2, python2.7]
    package: python2 (or python=2.7 of conda-forge)
    locate: *python
  javac:
    package: default-jdk-headless
    version: -version
    expose: &jvm ["{prefix}/conf", "{prefix}/jre", "{prefix}/release", /etc/java*]
  java:
    package: default-jre-headless
    version: -version
    expose: *jvm
  kotlinc:
    package: kotlin
    version: -version
    expose: ["{prefix}/build.txt", /usr/share/java]
  rustc:
    locate: --print sysroot
  go:
    package: golang-go
    locate: env GOROOT
    version: version
    expose:
      ["{prefix}/VERSION", "{prefix}/go.env", "{prefix}/pkg", "{prefix}/src", /usr/share/go-*]
  fpc:
    package: fp-compiler
    version: -iV
    expose: [/etc/fpc*.cfg]
  node:
    programs: [node, nodejs]
    package: nodejs
    locate: -p process.execPath
    expose: [/usr/share/nodejs]
  mcs:
    package: mono-mcs
    expose: &mono ["{prefix}/etc/mono", /etc/mono]
  mono:
    package: mono-runtime
    expose: *mono
  dotnet:
    package: dotnet-sdk (from Microsoft, or conda-forge)
    paths:
      csc: "{prefix}/sdk/*/Roslyn/bincore/csc.dll"
      dotnet_libraries: "{prefix}/packs/Microsoft.NETCore.App.Ref/*/ref/net*"
    expose: ["{prefix}/host", "{prefix}/packs", "{prefix}/sdk", "{prefix}/shared"]
  php:
    package: php-cli
    locate: -r "echo PHP_BINARY;"
    expose: [/etc/php, /usr/share/zoneinfo]
  ruby:
    locate: -e "print RbConfig.ruby"
    expose: [/usr/share/rubygems-integration, /var/lib/gems]
  ghc:
    expose: [/var/lib/ghc]
  octave:
    programs: [octave-cli]
    package: octave
    expose: ["{prefix}/share/octave", /usr/share/octave]
  bash:

# The lexical rules by which sources are compared for similarity, by language. They have no effect on
# grading. docs/similarity.md explains each key.
lexicons:
  cpp:
    extensions: h hpp hh
    statements: semicolons
    comments: //
    block_comments: {"/*": "*/"}
    quotes: ['"', "'"]
    directives: true
    controls: if else for while do switch try catch
    definitions: class define
    imports: include pragma using ifdef ifndef endif undef
    keywords: >-
      return break continue case default goto new delete throw sizeof struct union enum typedef
      template typename namespace operator true false NULL nullptr this cin cout cerr endl
    ignored: >-
      int long short char bool float double void unsigned signed auto size_t string int32_t int64_t
      uint32_t uint64_t const constexpr static inline extern register volatile virtual override
      public private protected std ::
    synonyms: &usual {for: while, ">": "<", ">=": "<="}
    main: main
    implicit_calls: operator begin end
    input_output: >-
      cin cout cerr scanf printf fscanf fprintf puts fgets getline getchar putchar freopen
      sync_with_stdio tie
  c: {based_on: cpp}

  java:
    statements: semicolons
    comments: //
    block_comments: {"/*": "*/"}
    quotes: ['"""', '"', "'"]
    controls: if else for while do switch try catch finally
    definitions: class interface enum
    imports: import package
    keywords: >-
      return break continue case default new throw throws extends implements instanceof assert super
      this true false null
    ignored: >-
      int long short byte char boolean float double void var String Integer Long Double Character
      Boolean public private protected static final abstract synchronized volatile
    synonyms: {for: while, ">": "<", ">=": "<=", println: print, printf: print}
    main: main
    implicit_calls: run call compare compareTo equals hashCode toString iterator
    input_output: >-
      Scanner BufferedReader InputStreamReader StringTokenizer PrintWriter next nextInt nextLong
      nextDouble nextLine nextToken read readLine parseInt parseLong print println printf write flush
      close

  python:
    statements: indentation
    comments: "#"
    quotes: ['"""', "'''", '"', "'"]
    interpolation: "{"
    controls: if elif else for while try except finally with
    definitions: def class
    imports: import from global nonlocal pass
    keywords: >-
      return break continue raise yield assert del lambda and or not in is as await True False None
    ignored: async
    synonyms: {elif: if, ">": "<", ">=": "<="}
    implicit_calls: __*
    input_output: input print open read readline readlines write raw_input
  python2: {based_on: python}

  csharp:
    based_on: java
    interpolation: "{"
    directives: true
    controls: if else for foreach while do switch try catch finally
    imports: using region endregion
    keywords: >-
      return break continue case default new throw in is as out ref struct namespace base this true
      false null
    ignored: >-
      int long uint ulong short byte char bool float double decimal void var string public private
      protected internal static readonly const sealed override virtual
    synonyms: {for: while, ">": "<", ">=": "<=", WriteLine: Write}
    main: Main
    implicit_calls: Compare CompareTo Equals GetHashCode ToString GetEnumerator Dispose
    input_output: ReadLine Write WriteLine

  kotlin:
    based_on: java
    statements: lines
    interpolation: $
    controls: if else for while do when try catch finally
    definitions: fun class interface object
    keywords: return break continue throw in is as until downTo step this true false null
    ignored: val var Int Long Double Boolean Char String public private const override data lateinit

  javascript:
    statements: lines
    comments: //
    block_comments: {"/*": "*/"}
    quotes: ['"', "'", "`"]
    interpolation: $
    controls: if else for while do switch try catch finally
    definitions: function class
    imports: import
    keywords: >-
      return break continue case default new delete throw typeof instanceof in of extends await yield
      this true false null undefined
    ignored: var let const static async export
    synonyms: {for: while, ">": "<", ">=": "<=", "===": "==", "!==": "!="}
    implicit_calls: constructor toString
    input_output: log readFileSync createInterface write

  go:
    statements: lines
    comments: //
    block_comments: {"/*": "*/"}
    quotes: ['"', "'", "`"]
    controls: if else for switch select
    definitions: func
    imports: import package
    keywords: return break continue case default range go defer type struct map chan true false nil
    ignored: var const int int32 int64 uint uint64 byte rune bool float64 string
    synonyms: {":=": "=", ">": "<", ">=": "<="}
    main: main
    implicit_calls: init Len Less Swap Push Pop String
    input_output: Scan Scanf Scanln Fscan Print Printf Println Fprintln NewReader NewWriter Flush

  rust:
    statements: semicolons
    comments: //
    block_comments: {"/*": "*/"}
    interpolation: "{"
    controls: if else for while loop match
    definitions: fn
    imports: use
    keywords: >-
      return break continue in as struct enum impl trait mod self Self true false Some None println
      print vec
    ignored: let mut pub const static i32 i64 u8 u32 u64 usize isize f64 bool char
    synonyms: *usual
    main: main
    implicit_calls: cmp partial_cmp eq fmt next from drop add sub mul
    input_output: stdin read_line read_to_string print println

  pascal:
    comments: //
    block_comments: {"{": "}", "(*": "*)"}
    quotes: "'"
    ignore_case: true
    definitions: function procedure
    imports: program uses
    keywords: >-
      if then else for to downto while do repeat until case of and or not div mod array record type
      true false nil
    ignored: begin end var const integer longint int64 real double boolean char string
    synonyms: {">": "<", ">=": "<=", writeln: write, readln: read}
    input_output: read readln write writeln

  php:
    based_on: javascript
    statements: semicolons
    comments: ["//", "#"]
    quotes: ['"', "'"]
    controls: if elseif else for foreach while do switch try catch finally
    keywords: return break continue case default new throw echo as and or true false null
    ignored: $ public private protected static
    implicit_calls: __*

  ruby:
    comments: "#"
    block_comments: {"=begin": "=end"}
    quotes: ['"', "'"]
    interpolation: "{"
    definitions: def class
    imports: require
    keywords: >-
      if elsif else unless while until for in case when return break next yield and or not puts print
      gets self true false nil
    ignored: do then end

  haskell:
    comments: "--"
    block_comments: {"{-": "-}"}
    imports: import module
    keywords: if then else case of let in where do data type newtype class instance deriving

  shell:
    comments: "#"
    quotes: ['"', "'"]
    interpolation: $
    keywords: if elif else for while until case in return exit echo printf read
    ignored: $ then do done fi esac local function

# The libraries for problems of the type unit-tests. Python's own unittest needs no entry.
test_frameworks:
  pytest:
    name: pytest
    language: python
    package: python3-pytest
    folders: ["{prefix}/lib/python3*/*-packages", /usr/lib/python3/dist-packages]
    files: [pytest/__init__.py]
    time_allowance: 2s
  googletest:
    name: GoogleTest
    language: cpp
    package: libgtest-dev
    folders: &libraries ["{prefix}/lib/*-linux-*", "{prefix}/lib64", "{prefix}/lib"]
    files: [libgtest_main.a, libgtest.a]  # The first has the main function.
  googlemock:
    name: GoogleMock
    language: cpp
    package: libgmock-dev
    folders: *libraries
    files: [libgmock.a]
  junit:
    name: JUnit
    language: java
    package: junit5
    folders: [/usr/share/java]
    files: [junit-jupiter-api.jar, junit-jupiter-engine.jar, junit-jupiter-params.jar, junit-vintage-engine.jar,
            junit-platform-commons.jar, junit-platform-engine.jar, junit-platform-launcher.jar, junit4.jar,
            hamcrest.jar, opentest4j.jar, apiguardian-api.jar, univocity-parsers.jar]
    time_allowance: 3s

languages:
  c:
    name: C17
    extensions: [c]
    source: main.c
    imports: headers
    any_encoding: true
    compile: "{gcc} -std=gnu17 -O2 -pipe -static -pthread -DEVAL -DONLINE_JUDGE -idirafter . -o program {sources} -lm"
    threads: -fopenmp
    # Any warning fails the link, so that the usual linker runs and gives it in the usual words.
    quick_link: &gold -fuse-ld=gold -Wl,--fatal-warnings,--warn-execstack,--build-id=none
    # A program with over 2 GiB of static arrays links only with these flags. It should get the
    # verdict MLE rather than a compile error. A compiler that was killed is simply run again.
    retry: &c_retries
      "relocation truncated to fit: R_X86_64": -mcmodel=medium !-static
      Killed signal terminated program: -pipe
    keep: [program]
    run: ./program
    trivial: |
      #include <stdio.h>
      int main(void) { return puts("") < 0; }
    hints: &c_hints
      - verdicts: [CE, RTE]
        source: [void main(]
        text: >-
          The program declares 'void main'. The exit status comes from main, and any status but 0 is
          a failure. Write 'int main', and end it with 'return 0;'.
      - verdicts: [CE]
        errors: [conio.h, getch, clrscr]
        source: [conio.h, getch(), clrscr()]
        text: >-
          conio.h exists only on Windows and DOS. Remove that #include, and the calls to getch() and
          clrscr(). The program must end without waiting for a key.
      - verdicts: [CE]
        errors: ["stdafx.h: No such", "pch.h: No such"]
        text: "stdafx.h and pch.h belong to a Visual Studio project on Windows. Remove that #include."
      - verdicts: [CE]
        errors: ["indows.h: No such", "tchar.h: No such", "direct.h: No such", "dos.h: No such",
                 "process.h: No such", " io.h: No such", "intrin.h: No such"]
        text: >-
          The missing header exists only on Windows, and programs are judged on Linux. Remove that
          #include, and use the standard library instead.
      - verdicts: [CE]
        source: [scanf_s(, printf_s(, gets_s(, strcpy_s(, strcat_s(, fopen_s(, strtok_s(]
        errors: [scanf_s, printf_s, gets_s, strcpy_s, strcat_s, fopen_s, strtok_s]
        text: >-
          Functions that end in _s, such as scanf_s, exist only on Windows. Write the standard
          function, such as scanf, without the extra argument for a buffer's size.
      - verdicts: [CE]
        errors: [__int64]
        source: [__int64]
        text: __int64 exists only on Windows. Write 'long long', and use %lld to read and print it.
      - verdicts: [CE, WA, RTE]
        source: ["%I64"]
        text: The formats %I64d and %I64u work only on Windows. Write %lld and %llu.
      - verdicts: [CE]
        errors: ["‘gets’ was not declared", "function ‘gets’"]
        text: >-
          gets() is obsolete, and has been removed from the language. Write
          fgets(line, sizeof line, stdin), or std::getline in C++.
      - verdicts: [CE]
        source: [itoa(, strrev(, strlwr(, strupr(, stricmp(]
        errors: [itoa, strrev, strlwr, strupr, stricmp]
        text: >-
          itoa, strrev, strlwr, strupr and stricmp exist only on Windows. Use sprintf, a loop with
          tolower or toupper, or strcasecmp.

  cpp:
    name: C++20
    aliases: [c++, cpp20]
    extensions: [cpp, cc, cxx, c++]
    source: main.cpp
    imports: headers
    any_encoding: true
    compile: "{g++} -std=gnu++20 -O2 -pipe -static -pthread -DEVAL -DONLINE_JUDGE -idirafter . -o program {sources}"
    threads: -fopenmp
    retry: *c_retries
    dated: [-std=gnu++11, -std=gnu++98, -std=gnu++11 -fpermissive -include bits/stdc++.h]
    keep: [program]
    run: ./program
    quick_link: *gold
    precompile: >-
      bits/stdc++.h algorithm array bit bitset chrono complex deque forward_list fstream functional
      iomanip ios iosfwd iostream istream iterator limits list map memory numeric optional ostream
      queue random ranges regex set span sstream stack stdexcept string string_view tuple
      type_traits unordered_map unordered_set utility valarray variant vector
      cassert cctype cfloat cinttypes climits cmath cstddef cstdint cstdio cstdlib cstring ctime
      assert.h ctype.h limits.h math.h stdint.h stdio.h stdlib.h string.h time.h
    out_of_memory: ["std::bad_alloc"]
    trivial: |
      #include <cstdio>
      int main() { return std::puts("") < 0; }
    hints: *c_hints

  cpp17:
    based_on: cpp
    name: C++17
    compile: "{g++} -std=gnu++17 -O2 -pipe -static -pthread -DEVAL -DONLINE_JUDGE -idirafter . -o program {sources}"

  cpp23:
    based_on: cpp
    name: C++23
    compile: "{g++} -std=gnu++23 -O2 -pipe -static -pthread -DEVAL -DONLINE_JUDGE -idirafter . -o program {sources}"

  python:
    name: Python 3
    aliases: [python3, py]
    extensions: [py, py3]
    source: main.py
    imports: modules
    # A command can use the sandbox's fork server only if its options are exactly -B -s. The syntax
    # check drops the work folder from the path, so that it imports nothing of the submission's,
    # and skips Python's shutdown, which would take as long as the check.
    compile: >-
      {python3} -B -s -c "import sys; del sys.path[0]; import os, py_compile;
      status = py_compile.main(); sys.stderr.flush(); os._exit(status or 0)" {sources}
    run: "{python3} -B -s {source}"
    environment:
      PYTHONHASHSEED: "0"
      PYTHONUTF8: "1"
      PYTHONINTMAXSTRDIGITS: "0"  # Lets int() and str() convert numbers of any length.
      PYTHONPATH: "{packages}"
    trivial: pass
    out_of_memory: [MemoryError]
    crashed: ["Traceback (most recent call last):"]
    hints:
      - errors: ["named 'msvcrt'", "named 'winsound'", "named 'winreg'"]
        text: That module exists only on Windows, and programs are judged on Linux. Remove its use.
      - errors: [ModuleNotFoundError]
        text: >-
          The program imports a module that was not handed in, and that the judge's Python lacks.
          Whoever runs Arbitro can install it in a virtual environment, and activate that first.
      - verdicts: [WA]
        source: ['input("', "input('", 'input(f"', "input(f'"]
        text: >-
          The prompt in input("...") is printed, and so becomes part of the output. Call input()
          with no argument.
      - errors: [EOFError]
        text: >-
          The program called input() after the input had ended. Each call reads a whole line, so
          split a line that holds several values, and do not wait for a key at the end.

  pypy:
    based_on: python
    name: PyPy 3
    aliases: [pypy3]
    shebang: pypy3
    compile: "{pypy3} -I -X int_max_str_digits=0 -m py_compile {sources}"
    run: "{pypy3} -B -s {source}"
    # By default, the garbage collector sizes itself from the host's cache and memory, and lets the
    # heap nearly triple. These settings limit that growth.
    environment:
      PYPY_GC_NURSERY: 4MB
      PYPY_GC_MAX_DELTA: "{garbage_mib}MB"
      PYPY_GC_INCREMENT_STEP: 4GB
    memory_allowance: 128MiB

  python2:
    based_on: python
    name: Python 2
    aliases: [py2]
    extensions: [py2]
    shebang: python2
    compile: "{python2} -E -s -m py_compile {sources}"
    run: "{python2} -B -s {source}"
    trivial: pass

  java:
    name: Java
    extensions: [java]
    source: "{class}.java"
    # The JVM's warnings are off, because it has one for a host without huge pages.
    compile: >-
      {javac} -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Xmx1g -J-Xss64m
      -J-Xms256m -J-XX:+UseTransparentHugePages -J-XX:-PrintWarnings -J-Xlog:disable
      -encoding UTF-8 -proc:none -d . {sources}
    keep: ["*.class"]
    class_archives: true
    trivial: "public class Main { public static void main(String[] arguments) {} }"
    # An array must fit within one generation of the heap, so NewRatio=7 gives the old generation
    # seven eighths of it. The Tier3 thresholds are above the defaults, so that the JIT compiler does
    # not spend a sixth of a short run's CPU time on code that only starts the JVM.
    run: >-
      {java} -Xmx{heap_mib}m -Xss{stack_kib}k -XX:InitialRAMPercentage=50 -XX:NewRatio=7
      -XX:+UseSerialGC -XX:CICompilerCount=2 -XX:+ExitOnOutOfMemoryError -XX:-UsePerfData
      -XX:+DisplayVMOutputToStderr -Xlog:disable -Dfile.encoding=UTF-8 -DEVAL=true -DONLINE_JUDGE=true
      -XX:Tier3InvocationThreshold=2000 -XX:Tier3MinInvocationThreshold=1000
      -XX:Tier3CompileThreshold=6000 -cp . {class}
    memory_allowance: 64MiB
    out_of_memory: [java.lang.OutOfMemoryError]
    crashed:
      - Exception in thread "
      - "Error: Could not find or load main class"
      - "Error: Main method"
      - Error occurred during initialization of VM
      - no main manifest attribute

  kotlin:
    based_on: java
    name: Kotlin
    extensions: [kt]
    source: main.kt
    compile: "{kotlinc} -include-runtime -d program.jar {sources}"
    compile_time: 60s
    keep: [program.jar]
    trivial: "fun main() {}"
    run: >-
      {java} -Xmx{heap_mib}m -Xss{stack_kib}k -XX:InitialRAMPercentage=50 -XX:NewRatio=7
      -XX:+UseSerialGC -XX:CICompilerCount=2 -XX:+ExitOnOutOfMemoryError -XX:-UsePerfData
      -XX:+DisplayVMOutputToStderr -Xlog:disable -Dfile.encoding=UTF-8 -DEVAL=true -DONLINE_JUDGE=true
      -jar program.jar
    environment:
      JAVACMD: "{java}"
      JAVA_OPTS: -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -XX:-PrintWarnings -Xmx1g -Xss64m

  rust:
    name: Rust
    aliases: [rs]
    extensions: [rs]
    compile: >-
      {rustc} --edition 2021 --crate-type bin -O -C linker={gcc} -C target-feature=+crt-static
      -C strip=symbols -o program {source}
    keep: [program]
    run: ./program
    trivial: "fn main() {}"
    environment: {RUST_MIN_STACK: "{stack_bytes}"}
    out_of_memory: ["memory allocation of "]
    crashed: ["thread '"]

  go:
    name: Go
    aliases: [golang]
    extensions: [go]
    compile: "{go} build -buildmode=exe -o program {sources}"
    compile_time: 60s
    keep: [program]
    run: ./program
    trivial: "package main; func main() {}"
    environment:
      GOMEMLIMIT: "{heap_mib}MiB"
      GOMAXPROCS: "{processors}"
      CGO_ENABLED: "0"
      GOPROXY: "off"
      GOTOOLCHAIN: local
      GO_TELEMETRY_CHILD: "2"  # Stops Go from starting a telemetry process.
    memory_allowance: 32MiB
    out_of_memory: ["runtime: out of memory", "runtime: cannot allocate memory"]
    crashed: ["goroutine "]

  pascal:
    name: Pascal
    aliases: [pas, fpc]
    extensions: [pas, pp, dpr]
    any_encoding: true
    needs: [ld]
    compile: "{fpc} -O2 -l- -v0ew -dEVAL -dONLINE_JUDGE -oprogram {source}"
    keep: [program]
    run: ./program
    trivial: begin end.
    out_of_memory: ["Runtime error 203 ", EOutOfMemory]
    crashed: ["Runtime error ", An unhandled exception occurred]

  javascript:
    name: JavaScript
    aliases: [js, node]
    extensions: [js]
    compile: "{node} --check {source}"
    trivial: "0;"
    # Writes to a pipe must block, or process.exit() and fs.writeSync() would lose output.
    run: >-
      {node} --max-old-space-size={heap_mib} --max-semi-space-size=8 --stack-size={stack_kib}
      --single-threaded-gc --v8-pool-size=1
      -e "[process.stdout, process.stderr].forEach(s => s._handle && s._handle.setBlocking(true));
      process.argv[1] = require('path').resolve(process.argv[1]); require('module').runMain()"
      {source}
    environment: {OPENSSL_CONF: /dev/null}
    memory_allowance: 64MiB
    out_of_memory: [JavaScript heap out of memory, Array buffer allocation failed, ERR_WORKER_OUT_OF_MEMORY]
    crashed: ["Node.js v", "    at "]

  csharp:
    name: C#
    aliases: [c#, cs, mono]
    extensions: [cs]
    compile: >-
      {mcs} -optimize+ -unsafe -codepage:utf8 -define:EVAL -define:ONLINE_JUDGE -r:System.Numerics
      -out:program.exe {sources}
    keep: [program.exe]
    run: "{mono} program.exe"
    trivial: "class Program { static void Main() {} }"
    environment: {MONO_GC_PARAMS: "soft-heap-limit={heap_mib}m"}
    memory_allowance: 32MiB
    out_of_memory: [System.OutOfMemoryException]
    crashed: ["Unhandled Exception:"]
    wrap_statements: true
    hints:
      - errors: [CS1525, CS1644]
        text: >-
          Mono's compiler knows C# only up to version 7. If this compiles for you, it may use newer
          syntax, and must be graded as the language dotnet.

  dotnet:
    name: C# (.NET)
    source: main.cs
    files:
      implied-usings.cs: >-
        global using System; global using System.Collections.Generic; global using System.IO;
        global using System.Linq; global using System.Threading; global using System.Threading.Tasks;
      program.runtimeconfig.json: >-
        {"runtimeOptions": {"rollForward": "LatestMajor",
        "framework": {"name": "Microsoft.NETCore.App", "version": "6.0.0"}}}
    compile: >-
      {dotnet} {csc} -nologo -optimize+ -unsafe -define:EVAL -define:ONLINE_JUDGE -nullable:annotations
      -lib:{dotnet_libraries} -r:System.Runtime.dll -r:System.Console.dll -r:System.Collections.dll
      -r:System.Collections.Immutable.dll -r:System.Collections.NonGeneric.dll -r:System.Linq.dll
      -r:System.Memory.dll -r:System.Runtime.Numerics.dll -r:System.Text.Encoding.Extensions.dll
      -r:System.Text.RegularExpressions.dll -r:System.Threading.dll -r:System.Threading.Thread.dll
      -out:program.dll {sources} implied-usings.cs
    keep: [program.dll]
    run: "{dotnet} program.dll"
    trivial: "class Program { static void Main() {} }"
    environment:
      DOTNET_EnableDiagnostics: "0"  # Diagnostics need a socket.
      DOTNET_EnableWriteXorExecute: "0"  # That feature maps a file far larger than the output limit.
      DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1"
      DOTNET_gcServer: "0"
      DOTNET_gcConcurrent: "0"
      DOTNET_GCgen0size: "800000"  # 8 MiB. The default grows with the processor's cache.
    memory_allowance: 64MiB
    out_of_memory: [System.OutOfMemoryException, Out of memory.]
    crashed: ["Unhandled exception."]

  php:
    name: PHP
    extensions: [php]
    any_encoding: true
    compile: "{php} -d display_errors=stderr -d log_errors=0 -l {source}"
    run: "{php} -d memory_limit=-1 -d display_errors=stderr -d log_errors=0 {source}"
    trivial: "<?php"
    memory_allowance: 16MiB
    out_of_memory: [Out of memory]
    crashed: ["Fatal error: "]

  ruby:
    name: Ruby
    aliases: [rb]
    extensions: [rb]
    compile: "{ruby} -c {source}"
    run: "{ruby} {source}"
    trivial: "nil"
    environment: {RUBY_THREAD_VM_STACK_SIZE: "{stack_bytes}"}
    memory_allowance: 32MiB
    out_of_memory: [NoMemoryError]
    crashed: ["{source}:", "\tfrom "]

  haskell:
    name: Haskell
    aliases: [hs, ghc]
    extensions: [hs]
    needs: [gcc]
    compile: "{ghc} -O2 -v0 -o program {source}"
    compile_time: 60s
    keep: [program]
    run: ./program
    trivial: "module Main (main) where { main :: IO (); main = return () }"
    out_of_memory: ["Heap exhausted", "out of memory"]
    crashed: ["program: "]

  shell:
    name: Shell
    aliases: [sh, bash]
    extensions: [sh, bash]
    any_encoding: true
    compile: "{bash} -n {source}"
    run: "{bash} {source}"
    trivial: "true"
    crashed: ["{source}: line "]

  octave:
    name: Octave
    extensions: [m]
    run: "{octave} --norc --no-window-system --silent --no-history {source}"
    memory_allowance: 64MiB
    out_of_memory: [out of memory or dimension too large]
    crashed: ["error: "]
