"""Binary search: guess the middle of the range that can still contain the secret number.

Each guess halves the range. 2^20 is more than a million, so 20 guesses are enough.
"""

low, high = 1, int(input())
while True:
    guess = (low + high) // 2
    print(guess, flush=True)
    reply = input()
    if reply == "right":
        break
    if reply == "higher":
        low = guess + 1
    else:
        high = guess - 1
