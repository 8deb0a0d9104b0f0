"""The version of the probes. Evidence from another version is labelled as older, and run again.

After a change to the probes, run `python generator/tests/verify/test_probes_version.py`.
"""

from functools import cache
from hashlib import sha256
from pathlib import Path

_CONVERSION = (
    *("calls/*.py", "conversion/*.py"),
    *("catalogue/defaults.py", "catalogue/mapping.py", "records/signature.py"),
)
# These take no part in a call for the catalogue's own Paddle.
_FOR_OTHER_RELEASES = ("features.py", "releases.py")


@cache
def conversion_digest() -> str:
    """A digest of the code that converts calls. Evidence holds only for the code that made it."""
    package = Path(__file__).parents[1]
    files = sorted(file for pattern in _CONVERSION for file in package.glob(pattern))
    files = [file for file in files if file.name not in _FOR_OTHER_RELEASES]
    return sha256(b"".join(map(Path.read_bytes, files)).replace(b"\r", b"")).hexdigest()[:8]


FIRST_PROBES = 1
"""The version of the probes that wrote evidence of format 1."""
SECOND_PROBES = 2
"""The version of the probes in which a caveat explained any difference that met its condition."""
PROBES = 5
WORKER_DIGEST = "5b1484050b164d7d"
