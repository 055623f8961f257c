"""Records a release's fixtures: record.py BUILD FOLDER, where FOLDER already holds inputs/."""

import json
import sys
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.append(str(Path(__file__).resolve().parents[1] / "site"))


def main(build, folder):
    from recording import api, commands, flags, problems, sites

    release = Path(folder).resolve()
    for part in (problems, sites, api, commands, flags):
        for name, value in part.record(build, release).items():
            text = json.dumps(value, indent=1, ensure_ascii=False) + "\n"
            (release / name).write_text(text, encoding="utf-8")
            print("recorded", name)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
