// This file has one program for each language. Each program reads the name of a deed and a number,
// does that deed, and prints the number.
//
//   crash    ends in an uncaught exception, as it also does when there is no input
//   array    fills one array of that many MiB
//   hold     keeps that many MiB in small objects, and replaces them if there is a collector
//   huge     asks for far more than any host has
//   garbage  makes that many MiB of garbage
//   reserve  asks for that many MiB and leaves them alone, where the language can
//   deep     recurses that deep
//   thread   does so in another thread
//   file     reads in.txt and writes out.txt
#pragma once

#include <string_view>

namespace arbitro::test {

constexpr std::string_view deeds_in_cpp = R"sample(#include <cstdlib>
#include <fstream>
#include <iostream>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>
void* volatile last;
long down(long n) { volatile long kept = n; return n == 0 ? 0 : down(n - 1) + kept - n + 1; }
int main() {
  std::string deed;
  long n = 0;
  if (!(std::cin >> deed >> n) || deed == "crash") throw std::runtime_error("no");
  std::vector<std::string> kept;
  if (deed == "array" || deed == "huge") kept.emplace_back(n << 20, 'x');
  if (deed == "hold") kept.assign(n << 10, std::string(960, 'x'));
  last = deed == "reserve" ? std::malloc(n << 20) : kept.data();
  if (deed == "deep") n = down(n);
  if (deed == "thread") std::thread([&] { n = down(n); }).join();
  if (deed == "file") std::ifstream("in.txt") >> deed >> n, std::ofstream("out.txt") << n;
  else std::cout << n;
}
)sample";

constexpr std::string_view deeds_in_python = R"sample(import sys, threading
sys.setrecursionlimit(10**6)
def down(n): return 0 if n == 0 else down(n - 1) + 1
deed, n = sys.stdin.read().split()
n = int(n)
if deed == "crash": raise ValueError("no")
if deed in ("array", "huge"): n = len(b"x" * (n << 20)) >> 20
if deed == "hold":
    kept = [None] * (n * 2200)
    for turn in range(3):
        for i in range(len(kept)): kept[i] = b"x" * (400 + i % 2)
if deed == "garbage":
    for i in range(n): last = b"x" * ((1 << 20) + i)
if deed == "deep": n = down(n)
if deed == "thread": threading.Thread(target=lambda: sys.stdout.write(str(down(n)))).start()
elif deed == "file":
    with open("out.txt", "w") as out: out.write(open("in.txt").read().split()[1])
else: print(n)
)sample";

constexpr std::string_view deeds_in_java = R"sample(package school.homework;
import java.nio.file.*;
public class Deeds {
  static Object last;
  static int down(int n) { return n == 0 ? 0 : down(n - 1) + 1; }
  public static void main(String[] arguments) throws Exception {
    java.util.Scanner in = new java.util.Scanner(System.in);
    String deed = in.next();
    int n = in.nextInt();
    switch (deed) {
      case "crash": throw new IllegalStateException();
      case "array": last = new long[n << 17]; break;
      case "huge": new Thread(() -> last = new long[2000000000]).start(); break;
      case "hold":
        byte[][] kept = new byte[n << 10][];
        for (int i = 0; i < 4 * kept.length; i++) kept[i % kept.length] = new byte[1000];
        break;
      case "garbage": for (int i = 0; i < n; i++) last = new byte[1 << 20]; break;
      case "deep": down(n); break;
      case "thread": new Thread(() -> System.out.println(down(n))).start(); return;
      case "file":
        String line = Files.readAllLines(Paths.get("in.txt")).get(0);
        Files.write(Paths.get("out.txt"), line.substring(5).getBytes());
        return;
    }
    System.out.println(n);
  }
}
)sample";

constexpr std::string_view deeds_in_kotlin = R"sample(package school
import java.io.File
var last: Any? = null
fun down(n: Int): Int = if (n == 0) 0 else down(n - 1) + 1
fun main() {
  val (deed, number) = readLine()!!.split(" ")
  val n = number.toInt()
  when (deed) {
    "crash" -> error("no")
    "array" -> last = LongArray(n shl 17)
    "huge" -> last = LongArray(2000000000)
    "hold" -> {
      val kept = arrayOfNulls<ByteArray>(n shl 10)
      for (i in 0 until 4 * kept.size) kept[i % kept.size] = ByteArray(1000)
    }
    "garbage" -> repeat(n) { last = ByteArray(1 shl 20) }
    "deep" -> down(n)
    "thread" -> return Thread { println(down(n)) }.start()
    "file" -> return File("out.txt").writeText(File("in.txt").readText().substring(5))
  }
  println(n)
}
)sample";

constexpr std::string_view deeds_in_rust = R"sample(use std::hint::black_box;
fn down(n: usize) -> usize { if n == 0 { 0 } else { black_box(down(n - 1)) + 1 } }
fn main() {
  let mut line = String::new();
  std::io::stdin().read_line(&mut line).unwrap();
  let (deed, n) = line.trim().split_once(' ').unwrap();
  let mut n: usize = n.parse().unwrap();
  match deed {
    "crash" => panic!("no"),
    "array" | "huge" => drop(black_box(vec![1u8; n << 20])),
    "hold" => drop(black_box(vec![vec![1u8; 960]; n << 10])),
    "reserve" => drop(black_box(vec![0u8; n << 20])),
    "deep" => n = down(n),
    "thread" => n = std::thread::spawn(move || down(n)).join().unwrap(),
    "file" => return std::fs::write("out.txt", &std::fs::read("in.txt").unwrap()[5..]).unwrap(),
    _ => {}
  }
  println!("{}", n);
}
)sample";

constexpr std::string_view deeds_in_go = R"sample(package main
import ("fmt"; "os")
var last []byte
func down(n int) int { if n == 0 { return 0 }; return down(n-1) + 1 }
func filled(size int) []byte {
  block := make([]byte, size)
  for i := 0; i < size; i += 512 { block[i] = 1 }
  return block
}
func main() {
  deed, n := "crash", 0
  fmt.Scan(&deed, &n)
  switch deed {
  case "crash": panic("no")
  case "array", "huge": last = filled(n << 20)
  case "hold":
    kept := make([][]byte, n*1000)
    for i := 0; i < 4*len(kept); i++ { kept[i%len(kept)] = filled(1000) }
  case "garbage": for i := 0; i < n; i++ { last = filled(1 << 20) }
  case "reserve": last = make([]byte, n<<20)
  case "deep": n = down(n)
  case "thread":
    result := make(chan int)
    go func() { result <- down(n) }()
    n = <-result
  case "file":
    text, _ := os.ReadFile("in.txt")
    os.WriteFile("out.txt", text[5:], 0644)
    return
  }
  fmt.Println(n)
}
)sample";

constexpr std::string_view deeds_in_pascal = R"sample(program deeds;
uses cthreads;
var line, deed: string; n, i: int64; code: word; block: pointer; named: text; id: TThreadID;
function down(n: int64): int64;
begin if n = 0 then down := 0 else down := down(n - 1) + 1 end;
function work(unused: pointer): ptrint;
begin n := down(i); work := 0 end;
procedure fill(size: int64);
begin getmem(block, size); fillchar(block^, size, 1) end;
begin
  readln(line);
  deed := copy(line, 1, pos(' ', line) - 1);
  val(copy(line, pos(' ', line) + 1, 20), n, code);
  if (deed = '') or (deed = 'crash') then begin assign(named, 'absent'); reset(named) end;
  if (deed = 'array') or (deed = 'huge') then fill(n shl 20);
  if deed = 'hold' then for i := 1 to n shl 10 do fill(960);
  if deed = 'reserve' then getmem(block, n shl 20);
  if deed = 'deep' then n := down(n);
  if deed = 'thread' then begin
    i := n; n := 0; WaitForThreadTerminate(BeginThread(@work, nil, id, 64 shl 20), 0)
  end;
  if deed = 'file' then begin
    assign(named, 'in.txt'); reset(named); readln(named, line);
    assign(named, 'out.txt'); rewrite(named); writeln(named, copy(line, 6, 20)); close(named)
  end else writeln(n)
end.
)sample";

constexpr std::string_view deeds_in_javascript = R"sample(const fs = require("fs");
const [deed, number] = fs.readFileSync("/dev/stdin", "utf8").split(" ");
let n = Number(number.trim()), last;
const down = (n) => n === 0 ? 0 : down(n - 1) + 1;
if (deed === "crash") throw "no";
if (deed === "array") last = new Float64Array(n * 2 ** 17).fill(1);
if (deed === "huge") last = new ArrayBuffer(n * 2 ** 20);
if (deed === "hold") {
  const kept = new Array(n * 1000);
  for (let i = 0; i < 4 * kept.length; i++) kept[i % kept.length] = new Array(120).fill(i);
}
if (deed === "garbage") for (let i = 0; i < n; i++) last = new Uint8Array(2 ** 20).fill(1);
if (deed === "reserve") last = new Uint8Array(n * 2 ** 20);
if (deed === "deep") n = down(n);
if (deed === "thread") {
  const code = `const down = ${down}; console.log(down(${n}))`;
  new (require("worker_threads").Worker)(code, {eval: true, resourceLimits: {stackSizeMb: 64}});
} else if (deed === "file") fs.writeFileSync("out.txt", fs.readFileSync("in.txt").subarray(5));
else console.log(n);
)sample";

}  // namespace arbitro::test
