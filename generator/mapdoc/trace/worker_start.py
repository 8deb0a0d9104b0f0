"""The module that a worker starts from. It leaves out the code that reads a project's files.

The code that writes calls for a release imports those readers, which need PyYAML and Python 3.11.
A worker's interpreter may have neither, and its jobs hold all that it needs of the project.
"""

import sys
from unittest.mock import NonCallableMock

_READERS = ("mapdoc.records.project", "mapdoc.catalogue.names", "mapdoc.core.json_file")
sys.modules.update({name: NonCallableMock() for name in _READERS if name not in sys.modules})

from mapdoc.trace.worker import run_job  # noqa: E402

__all__ = ["run_job"]
