"""The version of the probes. Evidence from any other is labelled as such, and is run again.

After a change to verify/worker/, run `python generator/tests/verify/test_probes_version.py`.
"""

FIRST_PROBES = 1
"""Those that wrote evidence of format 1."""
PROBES = 2
WORKER_DIGEST = "bcdd7fe717cbfb35"
