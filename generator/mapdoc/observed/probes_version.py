"""The version of the probes. Evidence from any other is labelled as such, and is run again.

After a change to them, run `python generator/tests/verify/test_probes_version.py`.
"""

FIRST_PROBES = 1
"""Those that wrote evidence of format 1."""
SECOND_PROBES = 2
"""Those by which any caveat whose condition held explained a difference."""
PROBES = 3
WORKER_DIGEST = "bcdd7fe717cbfb35"
