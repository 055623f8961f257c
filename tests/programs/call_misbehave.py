"""Calls `misbehave` within a process from a fork server, with the words in the file `arguments`."""

import ctypes
import os
import signal

if os.getpid() != 3:
    raise SystemExit("this process does not come from a fork server")
for ignored in (signal.SIGPIPE, signal.SIGXFSZ):
    signal.signal(ignored, signal.SIG_DFL)
with open("arguments", "rb") as file:
    words = [b"misbehave", *file.read().split(b"\n")]
SET_NAME = 15
ctypes.CDLL(None).prctl(SET_NAME, words[0])
ctypes.CDLL("./misbehave.so").main(len(words), (ctypes.c_char_p * len(words))(*words))
