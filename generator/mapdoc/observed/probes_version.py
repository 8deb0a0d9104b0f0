"""The version of the probes. Evidence from any other is labelled as such, and is run again.

After a change to them, run `python generator/tests/verify/test_probes_version.py`.
"""

from functools import cache
from hashlib import sha256
from pathlib import Path

_CONVERSION = (
    *("calls/*.py", "conversion/*.py"),
    *("catalogue/defaults.py", "catalogue/mapping.py", "records/signature.py"),
)


@cache
def conversion_digest() -> str:
    """Of the code that converts calls. What other code gave says nothing of the calls shown now."""
    package = Path(__file__).parents[1]
    files = sorted(file for pattern in _CONVERSION for file in package.glob(pattern))
    return sha256(b"".join(map(Path.read_bytes, files)).replace(b"\r", b"")).hexdigest()[:8]


FIRST_PROBES = 1
"""Those that wrote evidence of format 1."""
SECOND_PROBES = 2
"""Those by which any caveat whose condition held explained a difference."""
PROBES = 3
WORKER_DIGEST = "969593f14997ba6a"
