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
    # Use the base interpreter, because a virtual environment's interpreter cannot run without it.
    locate: &python -S -c "import sys; print(getattr(sys, '_base_executable', sys.executable))"
  pypy3:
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
  bash:

languages:
  c:
    name: C17
    extensions: [c]
    source: main.c
    imports: headers
    any_encoding: true
    compile: "{gcc} -std=gnu17 -O2 -pipe -static -pthread -DEVAL -DONLINE_JUDGE -idirafter . -o program {sources} -lm"
    threads: -fopenmp
    # A program with over 2 GiB of static arrays links only with these flags. It should get the
    # verdict MLE rather than a compile error.
    retry: &huge_arrays {"relocation truncated to fit: R_X86_64": -mcmodel=medium !-static}
    keep: [program]
    run: ./program

  cpp:
    name: C++20
    aliases: [c++, cpp20]
    extensions: [cpp, cc, cxx, c++]
    source: main.cpp
    imports: headers
    any_encoding: true
    compile: "{g++} -std=gnu++20 -O2 -pipe -static -pthread -DEVAL -DONLINE_JUDGE -idirafter . -o program {sources}"
    threads: -fopenmp
    retry: *huge_arrays
    dated: [-std=gnu++11, -std=gnu++98, -std=gnu++11 -fpermissive -include bits/stdc++.h]
    keep: [program]
    run: ./program
    precompile: bits/stdc++.h
    out_of_memory: ["std::bad_alloc"]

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
    compile: "{python3} -I -m py_compile {sources}"
    run: "{python3} -B -s {source}"
    environment: {PYTHONHASHSEED: "0", PYTHONUTF8: "1"}
    out_of_memory: [MemoryError]
    crashed: ["Traceback (most recent call last):"]

  pypy:
    based_on: python
    name: PyPy 3
    aliases: [pypy3]
    shebang: pypy3
    compile: "{pypy3} -I -m py_compile {sources}"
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

  java:
    name: Java
    extensions: [java]
    source: "{class}.java"
    compile: >-
      {javac} -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Xmx1g -J-Xss64m
      -encoding UTF-8 -proc:none -d . {sources}
    keep: ["*.class"]
    # An array must fit within one generation of the heap, so NewRatio=7 gives the old generation
    # seven eighths of it.
    run: >-
      {java} -Xmx{heap_mib}m -Xss{stack_kib}k -XX:InitialRAMPercentage=50 -XX:NewRatio=7
      -XX:+UseSerialGC -XX:CICompilerCount=2 -XX:+ExitOnOutOfMemoryError -XX:-UsePerfData
      -XX:+DisplayVMOutputToStderr -Xlog:disable -Dfile.encoding=UTF-8 -DEVAL=true -DONLINE_JUDGE=true
      -cp . {class}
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
    out_of_memory: ["Runtime error 203 ", EOutOfMemory]
    crashed: ["Runtime error ", An unhandled exception occurred]

  javascript:
    name: JavaScript
    aliases: [js, node]
    extensions: [js]
    compile: "{node} --check {source}"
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

  shell:
    name: Shell
    aliases: [sh, bash]
    extensions: [sh, bash]
    any_encoding: true
    compile: "{bash} -n {source}"
    run: "{bash} {source}"
    crashed: ["{source}: line "]
