"""The module that a worker starts from. It lends mapdoc's PyYAML to an interpreter without one.

A worker reads no YAML, but the code that writes calls for a release imports the records' reader.
"""

import sys
from importlib.util import find_spec, module_from_spec, spec_from_file_location

if not find_spec("yaml"):
    spec = spec_from_file_location("yaml", sys.modules["mapdoc"].pyyaml)
    assert spec and spec.loader
    sys.modules["yaml"] = module_from_spec(spec)
    spec.loader.exec_module(sys.modules["yaml"])

from mapdoc.trace.worker import run_job

__all__ = ["run_job"]
