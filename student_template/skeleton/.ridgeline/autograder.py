"""Classroom 50's entry point. It runs in a student's checkout and writes result.json.

Copy this file to <classroom>/autograders/<assignment>/autograder.py in the classroom50 repository.
The student controls that checkout, so the score is feedback, not a grade.
"""

import json
import os
import secrets
import shutil
import subprocess
import sys
from dataclasses import dataclass
from datetime import datetime, timezone
from decimal import Decimal
from pathlib import Path
from xml.etree import ElementTree

REPORTS = Path("build/reports")
EDITED_HEADER = "differs from the course's header"
# Files through which a process can steer the rest of the job.
RUNNER_FILES = {"GITHUB_ENV", "GITHUB_OUTPUT", "GITHUB_PATH", "GITHUB_STATE", "GITHUB_STEP_SUMMARY"}


@dataclass
class Check:
    name: str
    passed: bool
    score: Decimal
    max_score: Decimal


def run_checks() -> str:
    """Builds and checks, and returns the log, after printing it where it cannot issue workflow commands."""
    environment = {name: value for name, value in os.environ.items() if name not in RUNNER_FILES}
    finished = subprocess.run(
        ["cmake", "-P", "check.cmake"], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, env=environment, check=False
    )
    token = secrets.token_hex(16).encode()
    sys.stdout.buffer.write(b"::stop-commands::%s\n%s\n::%s::\n" % (token, finished.stdout, token))
    sys.stdout.buffer.flush()
    return finished.stdout.decode(errors="replace")


def read_checks() -> list[Check]:
    checks = []
    for case in ElementTree.parse(REPORTS / "junit.xml").iter("testcase"):
        facts = {fact.attrib["name"]: fact.attrib["value"] for fact in case.iter("property")}
        passed = case.find("failure") is None
        checks.append(Check(facts["check"], passed, Decimal(facts["score"]), Decimal(facts["max_score"])))
    return checks


def result_of(checks: list[Check]) -> dict[str, object]:
    """Classroom 50 takes only integers. Points are scaled until every maximum is whole, then rounded down."""
    scale = next(s for s in (1, 10, 100, 1000) if all(check.max_score * s % 1 == 0 for check in checks))
    scores = [(int(check.score * scale), int(check.max_score * scale)) for check in checks]
    return {
        "schema": "classroom50/result/v1",
        "classroom": os.environ["CLASSROOM"],
        "assignment": os.environ["ASSIGNMENT"],
        "assignment_type": os.environ.get("ASSIGNMENT_TYPE") or "individual",
        "owner": os.environ.get("OWNER") or os.environ["USERNAME"],
        "submission": os.environ["SUBMISSION_TAG"],
        "commit": os.environ["COMMIT_URL"],
        "release": os.environ["RELEASE_URL"],
        "review": os.environ.get("REVIEW_URL") or os.environ["COMMIT_URL"],
        "datetime": datetime.now(timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ"),
        "score": sum(score for score, _ in scores),
        "max-score": sum(most for _, most in scores),
        "tests": [
            {"test-name": check.name, "passed": check.passed, "score": score, "max-score": most}
            for check, (score, most) in zip(checks, scores, strict=True)
        ],
    }


def main() -> int:
    log = run_checks()
    if (REPORTS / "junit.xml").exists():
        checks = read_checks()
        shutil.copyfile(REPORTS / "summary.md", "release-body.md")
    elif EDITED_HEADER in log:
        checks = [Check("the course's header is unchanged", False, Decimal(0), Decimal(1))]
    else:
        return 1  # the machine could not build: an infrastructure error, and never a student's zero
    Path("result.json").write_text(json.dumps(result_of(checks), indent=2) + "\n", encoding="utf-8")
    return 0


if __name__ == "__main__":
    sys.exit(main())
