"""compare_verdicts.py JUNIT JSON: prints where a handout's report and `ridgeline check --format json` differ."""

import json
import sys
from pathlib import Path
from xml.etree import ElementTree

Verdicts = dict[str, tuple[str, float, str]]


def local_verdicts(path: Path) -> Verdicts:
    verdicts = {}
    for case in ElementTree.parse(path).iter("testcase"):
        facts = {fact.attrib["name"]: fact.attrib["value"] for fact in case.iter("property")}
        verdicts[facts["check"]] = (facts["verdict"], float(facts["score"]), facts["mistakes"])
    return verdicts


def graders_verdicts(path: Path) -> Verdicts:
    return {
        check["id"]: (check["status"], check["score"], " ".join(mistake["id"] for mistake in check["mistakes"]))
        for check in json.loads(path.read_text(encoding="utf-8"))["checks"]
    }


def main(junit: Path, result: Path) -> int:
    if not junit.exists():
        print("the handout wrote no report")
        return 1
    local, graders = local_verdicts(junit), graders_verdicts(result)
    for check in sorted(local.keys() | graders.keys()):
        if local.get(check) != graders.get(check):
            print(f"{check}: {local.get(check)} in the handout, {graders.get(check)} from ridgeline check")
    return int(local != graders)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), Path(sys.argv[2])))
