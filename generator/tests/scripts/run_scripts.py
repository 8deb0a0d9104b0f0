"""Runs scripts with one framework and without the other: `run_scripts.py paddle torch`.

It reads a JSON list of lists of scripts, and prints what each script raised, or null. Each inner
list gets one fork of this warm process, since a fork takes longer than most scripts do.
"""

import json
import os
import signal
import sys
import tempfile
import traceback

SECONDS_FOR_A_SCRIPT = 60


def failure_of(script):
    try:
        exec(compile(script, "<script>", "exec"), {"__name__": "__main__"})
    except BaseException as error:
        frames = traceback.extract_tb(error.__traceback__)
        line = next((frame.lineno for frame in frames if frame.filename == "<script>"), 0)
        return {"error": type(error).__name__, "message": str(error)[:300], "line": line}
    return None


def run_in_a_fork(scripts):
    """The results of those that ended, and of one that ended the process."""
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile("w+") as results:
        if (child := os.fork()) == 0:
            os.chdir(folder)
            for script in scripts:
                signal.alarm(SECONDS_FOR_A_SCRIPT)
                print(json.dumps(failure_of(script)), file=results, flush=True)
            os._exit(0)
        status = os.waitpid(child, 0)[1]
        results.seek(0)
        ended = [json.loads(line) for line in results]
    crash = {"error": "crash", "message": f"status {status}", "line": None}
    return ended if len(ended) == len(scripts) else [*ended, crash]


def run_batch(scripts):
    results = []
    while len(results) < len(scripts):
        results += run_in_a_fork(scripts[len(results) :])
    return results


def main(framework, *absent):
    sys.modules.update(dict.fromkeys(absent))
    batches = json.load(sys.stdin)
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    __import__(framework)
    if framework == "torch":
        # torch imports this with its first optimizer, which takes a second in each fork.
        __import__("torch._dynamo")
    with answers:
        json.dump([result for batch in batches for result in run_batch(batch)], answers)


if __name__ == "__main__":
    main(*sys.argv[1:])
